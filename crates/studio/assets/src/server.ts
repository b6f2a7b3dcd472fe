// Talks to the studio's server, and waits for it while it is stopped.

import { signal } from "@preact/signals";
import type { Contents, Event, Notice } from "./data.ts";
import { join } from "./paths.ts";

const RETRY_MS = 500;

export const isConnected = signal(true);
export const contents = signal<Contents>();
/** A refusal that belongs to no field and no run. */
export const mishap = signal<string>();

export class Refusal extends Error {
  readonly notice: Notice;

  constructor(notice: Notice | string) {
    const blank = { key: null, file: null, line: null, place_mm: null, is_of_text: false };
    const own = typeof notice === "string" ? { ...blank, message: notice, text: notice } : notice;
    super(own.text);
    this.notice = own;
  }
}

export function noticeOf(error: unknown): Notice {
  return (error instanceof Refusal ? error : new Refusal(String(error))).notice;
}

/** For what a click starts: any failure is shown. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => (mishap.value = noticeOf(error).text));
}

class Stopped extends Error {
  override message = "The studio has stopped.";
}

/** Browsers give a lost connection, and a request that a reload cuts off, under several names. */
function lost(): never {
  throw new Stopped();
}

async function send(address: string, options: RequestInit = {}): Promise<Response> {
  const response = await fetch(`api/${address}`, options).catch(() => options.signal?.throwIfAborted() ?? lost());
  isConnected.value = true;
  if (response.ok) return response;
  const isNotice = response.headers.get("content-type") === "application/json";
  throw new Refusal(isNotice ? ((await response.json()) as Notice) : await response.text());
}

function posting(body: unknown): RequestInit {
  return { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
}

/** Repeats `work` until the server is there to finish it. */
async function patiently<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    isConnected.value = false;
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    return patiently(work);
  }
}

export function ask<T>(address: string, body?: unknown): Promise<T> {
  return patiently(async () => (await (await send(address, body ? posting(body) : {})).json().catch(lost)) as T);
}

export function at(path: string): string {
  return `?${new URLSearchParams({ path }).toString()}`;
}

export async function refreshContents(): Promise<void> {
  contents.value = await ask<Contents>("folder");
}

/** Copies a file into a folder, and gives the name that it got there. */
export async function upload(folder: string, file: File): Promise<string> {
  const limit = contents.value?.max_file_bytes ?? Infinity;
  if (file.size > limit) throw new Refusal(`${file.name}: is over the limit of ${limit / 2 ** 30} GiB`);
  // Sending a dropped folder would fail just as sending to a stopped server does.
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => Promise.reject(new Refusal(`${file.name}: cannot be read`)));
  const options = { method: "PUT", body: file };
  return patiently(async () => (await (await send(`file${at(join(folder, file.name))}`, options)).json()) as string);
}

/** Starts work on the server, and passes on its events until the last. Aborting stops the work there too. */
export function follow(
  address: string,
  body: unknown,
  abort: AbortSignal,
  tell: (event: Event) => void,
): Promise<void> {
  return patiently(async () => {
    const response = await send(address, { ...posting(body), signal: abort });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let pieces: string[] = [];
    for (;;) {
      // Firefox names a broken stream as it does an aborted one.
      const chunk = await reader?.read().catch(() => undefined);
      abort.throwIfAborted();
      if (chunk?.value === undefined) throw new Stopped();
      const [first, ...rest] = chunk.value.split("\n");
      pieces.push(first);
      for (const next of rest) {
        const event = JSON.parse(pieces.join("")) as Event;
        pieces = [next];
        if (event.kind === "failed") throw new Refusal(event.notice);
        if (event.kind === "done") return;
        tell(event);
      }
    }
  });
}
