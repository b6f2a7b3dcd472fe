// Chooses what to compare a job with.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Dialog } from "./dialog.tsx";
import { join, stemOf, titleOf } from "./paths.ts";
import type { Project } from "./project.ts";
import { linkTo, open, route } from "./route.ts";
import { attempt, contents, refreshContents, upload } from "./server.ts";

/** The copy lies beside the job, so it shares its files. */
async function openVariant(project: Project): Promise<void> {
  await project.refresh();
  const stem = stemOf(project.path);
  const copy = new File(
    [project.documentOf(project.path)?.text ?? ""],
    stem === "job" ? "variant.toml" : `${stem}.toml`,
  );
  open({ ...route.value, job: join(project.folder, await upload(project.folder, copy)), other: project.path });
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
