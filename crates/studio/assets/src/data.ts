// Written from the Rust types by `cargo test -p interpass-studio`.

import type { Content } from "../../../report/assets/src/data.ts";

export type Contents = { folder: string, version: string,
/**
 * The latest first.
 */
projects: Array<Project>, examples: Array<Choice>, cells: Array<Choice>, alloys: Array<Choice>, max_file_bytes: number, };

export type Project = { path: string,
/**
 * Since 1970.
 */
changed_s: number, };

export type Choice = { name: string, about: string, };

export type Document = { text: string,
/**
 * Null if the text is not TOML.
 */
keys: unknown,
/**
 * It changes whenever a file does that the keys name.
 */
stamp: string, };

export type Edit = { path: string,
/**
 * What the app last saw. If the file has another text by now, nothing is changed.
 */
seen: string,
/**
 * A whole new text.
 */
text: string | null, changes: Array<Change>, };

export type Change = {
/**
 * Such as `probe.0.name`. The index after the last adds a table.
 */
key: string,
/**
 * Null removes the key. An object changes only the keys that it has.
 */
value: unknown, };

export type Order = { job: string,
/**
 * With this, nothing is shown.
 */
save: Saving | null, };

export type Saving = { out: string, dry_run: boolean, };

export type Event = { "kind": "began", step: Step, } | { "kind": "progress", stage: string, share: number, } | { "kind": "shown", shown: Shown, } | { "kind": "saved", folder: string, files: Array<string>, } | { "kind": "fitted", changes: Array<Change>, warnings: Array<Notice>, } | { "kind": "failed", notice: Notice, } | { "kind": "done" };

export type Step = "parts" | "beads" | "heat" | "distortion" | "fit" | "twin";

export type Shown = { step: Step, title: string, verdict: string | null,
/**
 * Each one's label and value.
 */
facts: Array<[string, string]>, warnings: Array<Notice>,
/**
 * As in `summary.json`.
 */
summary: unknown,
/**
 * The job's keys with every default written out.
 */
resolved: unknown, content: Content, };

export type Notice = {
/**
 * Without the file and the line.
 */
message: string,
/**
 * With them, as a mark on the part has it.
 */
text: string, key: string | null, file: string | null, line: number | null, place_mm: [number, number, number] | null,
/**
 * It is about how the file is written, which no field can mend.
 */
is_of_text: boolean, };

export type Following = { job: string, out: string, machine: string | null, replay: string | null, speed: number | null, resume: boolean, };

export type Followed = { job: string, out: string, is_replay: boolean, is_running: boolean,
/**
 * Whether the next bead may start.
 */
may_weld: boolean,
/**
 * Counts the pages.
 */
count: number,
/**
 * The latest page or, at the end, the as-built report.
 */
shown: Shown | null, failure: Notice | null, };
