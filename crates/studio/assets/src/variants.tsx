// Chooses what to compare a job with.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Dialog } from "./dialog.tsx";
import { textAt } from "./keys.ts";
import { folderOf, join, nameOf, stemOf, titleOf } from "./paths.ts";
import { editOnce, type Project } from "./project.ts";
import { linkTo, open, route } from "./route.ts";
import { attempt, contents, refreshContents, upload } from "./server.ts";

/** The copy lies beside the job and shares its files, but for the cell, as the forms can change that. */
async function openVariant(project: Project): Promise<void> {
  await project.refresh();
  const copy = (path: string, name: string) =>
    upload(folderOf(path), new File([project.documentOf(path)?.text ?? ""], name));
  const stem = stemOf(project.path);
  const path = join(project.folder, await copy(project.path, stem === "job" ? "variant.toml" : `${stem}.toml`));
  const cell = project.cellPath.value;
  if (cell && project.documentOf(cell)) {
    const machine = join(folderOf(textAt(project.keys.value, "part.machine") ?? ""), await copy(cell, nameOf(cell)));
    await editOnce(path, { "part.machine": machine });
  }
  open({ ...route.value, job: path, other: project.path });
}

export function CompareDialog({ project, onClose }: { project: Project; onClose: () => void }): JSX.Element {
  useEffect(() => attempt(refreshContents()), []);
  const others = contents.value?.projects.filter(({ path }) => path !== project.path) ?? [];
  return (
    <Dialog title="Compare" onClose={onClose}>
      <p>A variant is a copy of this job. Change it, and see both side by side.</p>
      <button class="main" onClick={() => attempt(openVariant(project))}>
        New variant
      </button>
      {others.length > 0 && <p>Or compare with:</p>}
      <ul class="projects">
        {others.map(({ path }) => (
          <li key={path}>
            <a href={linkTo({ ...route.value, other: path })} onClick={onClose}>
              {titleOf(path)}
            </a>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
