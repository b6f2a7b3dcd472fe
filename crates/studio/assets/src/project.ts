// A job file and its cell file. Each change goes to the file at once, in order, and can be undone.

import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Change, Document, Edit, Notice } from "./data.ts";
import { changesOf, textAt, withChange } from "./keys.ts";
import { folderOf, join } from "./paths.ts";
import { ask, at, mishap, noticeOf } from "./server.ts";
import { stored } from "./stored.ts";

const MOST_STEPS = 200;

/** A file's text before a step. */
type Step = Record<"path" | "text", string>;
type Direction = "undo" | "redo";

/** `seen` is set when it is first sent, so that sending it again after a reload changes nothing twice. */
type Waiting = { seen?: string } & (
  { path: string; changes: Change[]; text: string | null; isSequel: boolean } | { direction: Direction }
);

/** For a file that is new, and so has nothing to undo. `text` takes the place of all that it has. */
export async function editOnce(path: string, values: Record<string, unknown>, text?: string): Promise<void> {
  const { text: seen } = await ask<Document>(`document${at(path)}`);
  await ask("document", { path, seen, text: text ?? null, changes: changesOf(values) } satisfies Edit);
}

export class Project {
  readonly path: string;
  readonly folder: string;
  /** Why the job's file cannot be opened. */
  readonly failure = signal<Notice>();
  readonly steps: Signal<Record<Direction, Step[]>>;
  readonly #documents = signal<Record<string, Document | undefined>>({});
  readonly #waiting: Signal<Waiting[]>;
  readonly #lastSeen: Signal<Record<string, string | undefined>>;
  #sent: Promise<void>;

  /** The job's keys, with the changes that are on their way. */
  readonly keys = computed(() => this.keysOf(this.path));
  readonly cellPath = computed(() => {
    const name = textAt(this.keys.value, "part.machine");
    return name && join(this.folder, name);
  });
  /** Equal ones give equal results. There is none while a change is on its way. */
  readonly revision = computed(() => {
    const job = this.documentOf(this.path);
    return job && this.isSaved ? job.text + job.stamp : undefined;
  });

  constructor(path: string) {
    [this.path, this.folder] = [path, folderOf(path)];
    this.steps = stored(localStorage, `steps of ${path}`, { undo: [], redo: [] });
    this.#lastSeen = stored(localStorage, `texts of ${path}`, {});
    this.#waiting = stored(sessionStorage, `changes to ${path}`, []);
    this.#sent = this.#read().then(() => this.#sendAll());
  }

  get isSaved(): boolean {
    return this.#waiting.value.length === 0;
  }

  /** A path without a `[part]` is simulated as it is written. */
  get isBuilt(): boolean {
    const { part, path } = (this.keys.value ?? {}) as Record<string, unknown>;
    return Boolean(part) || !path;
  }

  documentOf(path: string): Document | undefined {
    return this.#documents.value[path];
  }

  keysOf(path: string): unknown {
    const changes = this.#waiting.value.flatMap((own) => ("path" in own && own.path === path ? own.changes : []));
    return changes.reduce(withChange, this.documentOf(path)?.keys);
  }

  /** An undefined value removes its key. A sequel is undone with the step before it. */
  set(values: Record<string, unknown>, { path = this.path, isSequel = false } = {}): void {
    this.#queue({ path, changes: changesOf(values), text: null, isSequel });
  }

  write(path: string, text: string): void {
    this.#queue({ path, changes: [], text, isSequel: false });
  }

  step(direction: Direction): void {
    this.#queue({ direction });
  }

  /** Takes in what other programs have done to the files. It ends once all earlier changes are in them. */
  refresh(): Promise<void> {
    return (this.#sent = this.#sent.then(() => this.#read()));
  }

  #queue(edit: Waiting): void {
    this.#waiting.value = [...this.#waiting.value, edit];
    this.#sent = this.#sent.then(() => this.#sendAll());
  }

  async #read(): Promise<void> {
    const read = async (path: string) => {
      const [document, text] = [await ask<Document>(`document${at(path)}`), this.#lastSeen.value[path]];
      // What another program has changed is a step of its own, or undoing ours would take it away too.
      if (text !== undefined && text !== document.text && this.isSaved) this.#addStep({ path, text });
      this.#keep(path, document);
    };
    this.failure.value = await read(this.path).then(() => undefined, noticeOf);
    // The run says what is wrong with a cell that cannot be read.
    if (this.cellPath.value) await read(this.cellPath.value).catch(() => undefined);
  }

  #addStep(step: Step): void {
    this.steps.value = { undo: [...this.steps.value.undo, step].slice(-MOST_STEPS), redo: [] };
  }

  #keep(path: string, document: Document): void {
    this.#lastSeen.value = { ...this.#lastSeen.value, [path]: document.text };
    const known = this.documentOf(path);
    if (known?.text === document.text && known.stamp === document.stamp) return;
    this.#documents.value = { ...this.#documents.value, [path]: document };
  }

  async #sendAll(): Promise<void> {
    const first = this.#waiting.value.at(0);
    if (!first) return;
    const record = await this.#send(first).catch((error: unknown) => () => (mishap.value = noticeOf(error).text));
    batch(() => {
      record();
      this.#waiting.value = this.#waiting.value.slice(1);
    });
    await this.#read();
    return this.#sendAll();
  }

  /** Gives the function that notes its outcome. */
  async #send(edit: Waiting): Promise<() => unknown> {
    const { undo, redo } = this.steps.value;
    const target = "direction" in edit ? this.steps.value[edit.direction].at(-1) : edit;
    if (!target) return () => undefined;
    const { path, text } = target;
    const seen = edit.seen ?? (this.documentOf(path) ?? (await ask<Document>(`document${at(path)}`))).text;
    this.#waiting.value = this.#waiting.value.with(0, { ...edit, seen });
    const changes = "changes" in edit ? edit.changes : [];
    const document = await ask<Document>("document", { path, seen, text, changes } satisfies Edit);
    const before = { path, text: seen };
    return () => {
      this.#keep(path, document);
      if ("direction" in edit) {
        const isUndo = edit.direction === "undo";
        this.steps.value = isUndo
          ? { undo: undo.slice(0, -1), redo: [...redo, before] }
          : { undo: [...undo, before], redo: redo.slice(0, -1) };
      } else if (document.text !== seen && !edit.isSequel) {
        this.#addStep(before);
      }
    };
  }
}
