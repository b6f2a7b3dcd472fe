// The inputs that fields are made of.

import type { ComponentChildren, JSX } from "preact";
import { attempt } from "../server.ts";
import { useDraft } from "./draft.ts";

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

/** Passes its text on at Enter, and on leaving it. */
export function Typed({ id, name, value, placeholder, isNumber, isInvalid, onCommit }: TypedProps): JSX.Element {
  const { text, type, commit } = useDraft(value, onCommit);
  return (
    <input
      type="text"
      id={id}
      class={isNumber ? "number" : ""}
      aria-label={name}
      aria-invalid={isInvalid}
      autocomplete="off"
      spellcheck={false}
      value={text}
      placeholder={placeholder}
      onInput={({ currentTarget }) => type(currentTarget.value)}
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
