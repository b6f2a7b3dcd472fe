// Takes files that are dropped anywhere on the page.

import { useEffect, useState } from "preact/hooks";
import { bring } from "./bringing.ts";
import { attempt } from "./server.ts";
import type { Session } from "./session.ts";

/** Gives whether files are being held over the page. */
export function useDrop(session?: Session): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const ended = new AbortController();
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      const files = Array.from(event.dataTransfer.files);
      if (event.type === "drop" && files.length > 0) attempt(bring(files, session));
    };
    for (const kind of ["dragover", "dragleave", "drop"] as const)
      addEventListener(kind, take, { signal: ended.signal });
    return () => ended.abort();
  }, [session]);
  return isOver;
}
