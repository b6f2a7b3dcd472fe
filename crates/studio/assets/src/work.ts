// One kind of work on the server. Starting it again cancels the last run.

import { batch, computed, signal } from "@preact/signals";
import { unpackScene } from "../../../report/assets/src/scene/index.ts";
import type { Event, Notice, Shown, Step } from "./data.ts";
import { follow, noticeOf } from "./server.ts";

type Told<Kind> = Extract<Event, { kind: Kind }>;

export class Work {
  readonly state = signal<"idle" | "busy" | "done" | "failed">("idle");
  readonly step = signal<Step>();
  readonly progress = signal<Told<"progress">>();
  readonly failure = signal<Notice>();
  /** It stays until the next run has something to show, so that the picture does not blink. */
  readonly shown = signal<Shown>();
  /** Whether that is of an earlier run. */
  readonly isStale = signal(false);
  readonly saved = signal<Told<"saved">>();
  readonly fitted = signal<Told<"fitted">>();
  readonly scene = computed(() => {
    const packed = this.shown.value?.content.scene;
    return packed ? unpackScene(packed) : undefined;
  });
  #running = new AbortController();

  /** Ends when the work does, however that is. */
  async start(address: string, body: unknown): Promise<void> {
    this.cancel();
    const { signal: abort } = (this.#running = new AbortController());
    batch(() => {
      this.outdate();
      this.state.value = "busy";
    });
    const failure = await follow(address, body, abort, (event) => this.#take(event)).then(() => undefined, noticeOf);
    if (abort.aborted) return;
    batch(() => {
      this.failure.value = failure;
      this.state.value = failure ? "failed" : "done";
      if (this.isStale.peek()) this.shown.value = undefined;
    });
  }

  cancel(): void {
    this.#running.abort();
    if (this.state.peek() === "busy") this.state.value = "idle";
  }

  /** For when what it was made from has changed. */
  outdate(): void {
    batch(() => {
      for (const own of [this.step, this.progress, this.failure, this.saved, this.fitted]) own.value = undefined;
      this.isStale.value = true;
      this.state.value = "idle";
    });
  }

  #take(event: Event): void {
    batch(() => {
      if (event.kind === "began") [this.step.value, this.progress.value] = [event.step, undefined];
      if (event.kind === "progress") this.progress.value = event;
      if (event.kind === "shown") [this.shown.value, this.isStale.value] = [event.shown, false];
      if (event.kind === "saved") this.saved.value = event;
      if (event.kind === "fitted") this.fitted.value = event;
    });
  }
}
