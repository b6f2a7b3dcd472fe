// The inputs that fields are made of.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt } from "../server.ts";

interface TypedProps {
  id?: string | undefined;
  /** For an input that has no label of its own. */
  name?: string | undefined;
  value: string;
  placeholder?: string | undefined;
  isNumber: boolean;
  isInvalid?: boolean;
  onCommit: (text: string) => void;
}

/** Passes its text on at Enter, on leaving it, and before the page goes. Until then, no result disturbs the typing. */
export function Typed({ id, name, value, placeholder, isNumber, isInvalid, onCommit }: TypedProps): JSX.Element {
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
  return (
    <input
      type="text"
      id={id}
      class={isNumber ? "number" : ""}
      aria-label={name}
      aria-invalid={isInvalid}
      autocomplete="off"
      spellcheck={false}
      value={draft ?? value}
      placeholder={placeholder}
      onInput={({ currentTarget }) => {
        unsent.current = currentTarget.value;
        setDraft(currentTarget.value);
      }}
      onKeyDown={({ key }) => key === "Enter" && commit()}
      onBlur={commit}
    />
  );
}

interface PickerProps {
  accepts: string[];
  isMultiple?: boolean;
  isMain?: boolean;
  onFiles: (files: File[]) => Promise<unknown>;
  children: ComponentChildren;
}

/** A button that opens the browser's choice of files. */
export function FilePicker({ accepts, isMultiple, isMain, onFiles, children }: PickerProps): JSX.Element {
  const take = (input: HTMLInputElement) => {
    const files = Array.from(input.files ?? []);
    if (files.length > 0) attempt(onFiles(files));
    // Otherwise the same file could not be chosen again.
    input.value = "";
  };
  return (
    <label class={isMain ? "button main" : "button"}>
      {children}
      <input
        type="file"
        accept={accepts.join()}
        multiple={isMultiple}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}
