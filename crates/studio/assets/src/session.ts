// An open project, and the work that follows each change to it.

import { computed, effect, signal, untracked } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Order } from "./data.ts";
import { textAt, valueAt } from "./keys.ts";
import { Project } from "./project.ts";
import { Work } from "./work.ts";

/** What a click or a drag on the part does. */
export type Tool = "look" | "move" | "probe" | "clamp";

/** The keys that the picture of the parts rests on. */
const PLACING = ["file", "units", "up", "turn_deg", "at_mm", "other"].map((name) => `part.${name}`);

export class Session {
  readonly project: Project;
  readonly parts = new Work();
  readonly build = new Work();
  readonly fit = new Work();
  readonly tool = signal<Tool>("look");
  /** The labels of fields whose text could not be used, so that the job has another value than they show. */
  readonly mistyped = signal<string[]>([]);
  readonly #ends: (() => void)[];

  constructor(path: string) {
    const project = (this.project = new Project(path));
    // It holds its last value while a change is on its way, as most changes leave the parts where they are.
    let placing: string | undefined;
    const layout = computed(() => {
      const job = project.documentOf(path);
      if (!job || !textAt(job.keys, "part.file")) return (placing = undefined);
      const values = [...PLACING, "plate", "clamp", "probe"].map((key) => valueAt(job.keys, key));
      return (placing = project.isSaved ? JSON.stringify([values, job.stamp]) : placing);
    });
    const follow = (work: Work, source: { value: string | undefined }, start: () => Promise<void>) =>
      effect(() => {
        const isReady = source.value !== undefined;
        untracked(() => (isReady ? void start() : work.outdate()));
        return () => work.cancel();
      });
    const refresh = () => void project.refresh();
    addEventListener("focus", refresh);
    this.#ends = [
      follow(this.parts, layout, () => this.parts.start("parts", path)),
      follow(this.build, project.revision, () => this.run()),
      () => removeEventListener("focus", refresh),
      () => this.fit.cancel(),
    ];
  }

  get hasParts(): boolean {
    return textAt(this.project.keys.value, "part.file") !== undefined;
  }

  run(): Promise<void> {
    return this.build.start("run", { job: this.project.path, save: null } satisfies Order);
  }

  close(): void {
    for (const end of this.#ends) end();
  }
}

/** One that lasts as long as the component shows this job. */
export function useSession(path: string): Session {
  const session = useMemo(() => new Session(path), [path]);
  useEffect(() => () => session.close(), [session]);
  return session;
}
