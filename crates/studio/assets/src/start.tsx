// The first page: a place to drop a part, the user's projects, and the examples.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { MESHES, PATHS, startProject } from "./bringing.ts";
import type { Contents } from "./data.ts";
import { useDrop } from "./dropping.ts";
import { FilePicker } from "./forms/inputs.tsx";
import { titleOf } from "./paths.ts";
import { linkTo, open } from "./route.ts";
import { ask, attempt, refreshContents } from "./server.ts";

async function openExample(example: string): Promise<void> {
  open({ job: await ask<string>("project", { folder: example, example }) });
}

export function Start({ folder, version, projects, examples }: Contents): JSX.Element {
  const isOver = useDrop();
  useEffect(() => {
    document.title = "Interpass Studio";
    attempt(refreshContents());
  }, []);
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <main class="start">
      <h1>
        <img src="icon.svg" alt="" /> Interpass Studio
      </h1>
      <div class={isOver ? "drop over" : "drop"}>
        <p>Drop a part here, and see it built</p>
        <FilePicker accepts={[...MESHES, ...PATHS, ".toml"]} isMultiple isMain onFiles={startProject}>
          Choose a file
        </FilePicker>
        <p class="note">STL, 3MF, OBJ, STEP or G-code. It stays on this computer.</p>
      </div>
      {projects.length > 0 && <h2>Your projects</h2>}
      <ul class="projects">
        {projects.map(({ path, changed_s }) => (
          <li key={path}>
            <a href={linkTo({ job: path })}>
              {titleOf(path)} <span class="note">{when.format(1000 * changed_s)}</span>
            </a>
          </li>
        ))}
      </ul>
      <h2>Examples</h2>
      <div class="examples">
        {examples.map(({ name, about }) => (
          <button key={name} onClick={() => attempt(openExample(name))}>
            <img src={`examples/${name}.webp`} alt="" />
            <b>{name}</b>
            <span class="note">{about}</span>
          </button>
        ))}
      </div>
      <p class="note">
        Interpass {version}. Projects are kept in {folder}.
      </p>
    </main>
  );
}
