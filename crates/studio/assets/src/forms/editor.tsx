// A job or a cell as text, for the keys that no form has.

import type { JSX } from "preact";
import type { Project } from "../project.ts";
import { useDraft } from "./draft.ts";

/** As with any field, leaving it applies it. So no program is saved from other text than the screen's. */
export function Editor({ project, path }: { project: Project; path: string }): JSX.Element {
  // A text area gives every line's end as a line feed.
  const saved = project.documentOf(path)?.text.replaceAll("\r\n", "\n") ?? "";
  const { text, type, commit } = useDraft(saved, (own) => project.write(path, own));
  const lines = text.split("\n");
  return (
    <div class="editor">
      <div>
        <pre aria-hidden="true">{lines.map((_, rank) => rank + 1).join("\n")}</pre>
        <textarea
          aria-label={path}
          rows={lines.length + 1}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onBlur={commit}
        />
      </div>
      <button class="main" disabled={text === saved} onClick={commit}>
        Apply
      </button>
    </div>
  );
}
