// A job or a cell as text, for the keys that no form has.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Project } from "../project.ts";
import { stored } from "../stored.ts";

export function Editor({ project, path }: { project: Project; path: string }): JSX.Element {
  const draft = useMemo(() => stored<string | null>(sessionStorage, `draft of ${path}`, null), [path]);
  // A text area gives every line's end as a line feed.
  const text = project.documentOf(path)?.text.replaceAll("\r\n", "\n") ?? "";
  const isChanged = (draft.value ?? text) !== text;
  const lines = (draft.value ?? text).split("\n");
  const apply = () => {
    project.write(path, draft.value ?? text);
    void project.refresh().then(() => {
      if (project.documentOf(path)?.text === draft.value) draft.value = null;
    });
  };
  return (
    <div class="editor">
      <div>
        <pre aria-hidden="true">{lines.map((_, rank) => rank + 1).join("\n")}</pre>
        <textarea
          aria-label={path}
          rows={lines.length + 1}
          spellcheck={false}
          value={draft.value ?? text}
          onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
        />
      </div>
      <button class="main" disabled={!isChanged} onClick={apply}>
        Apply
      </button>
      <button disabled={!isChanged} onClick={() => (draft.value = null)}>
        Discard
      </button>
    </div>
  );
}
