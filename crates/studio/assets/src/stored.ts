// State that the browser keeps over a reload.

import { type Signal, signal } from "@preact/signals";
import { contents } from "./server.ts";

/** Each folder and each release has its own. */
export function stored<T>(storage: Storage, name: string, first: T): Signal<T> {
  const key = JSON.stringify([contents.peek()?.version, contents.peek()?.folder, name]);
  const state = signal((JSON.parse(storage.getItem(key) ?? "null") as T | null) ?? first);
  state.subscribe((value) => {
    try {
      storage.setItem(key, JSON.stringify(value));
    } catch {
      // The storage is full. An older value must not come back, and the job itself is in its file.
      storage.removeItem(key);
    }
  });
  return state;
}
