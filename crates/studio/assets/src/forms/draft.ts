// Text that is being typed.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Draft {
  text: string;
  type: (text: string) => void;
  commit: () => void;
}

/** No result disturbs the typing. The text is passed on at `commit`, or before the page goes. */
export function useDraft(value: string, onCommit: (text: string) => void): Draft {
  const [draft, setDraft] = useState<string>();
  const unsent = useRef<string>(null);
  const commit = () => {
    const text = unsent.current;
    unsent.current = null;
    if (text !== null) onCommit(text);
  };
  useLayoutEffect(() => {
    if (unsent.current === null) setDraft(undefined);
  }, [value]);
  useLayoutEffect(() => {
    addEventListener("pagehide", commit);
    return () => removeEventListener("pagehide", commit);
  });
  return { text: draft ?? value, type: (text) => setDraft((unsent.current = text)), commit };
}
