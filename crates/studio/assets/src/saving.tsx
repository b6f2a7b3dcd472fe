// Saves the program and the report, as the command does.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Order, Saving } from "./data.ts";
import { Dialog } from "./dialog.tsx";
import type { Forms } from "./forms/index.tsx";
import { Row } from "./forms/row.tsx";
import { join, stemOf } from "./paths.ts";
import { at } from "./server.ts";
import { Warnings } from "./views/figures.tsx";
import { Failure, Progress } from "./views/status.tsx";
import { Work } from "./work.ts";

const OUT = {
  key: "out",
  label: "Folder",
  kind: "text",
  help: "It holds one run, so saving replaces the last.",
} as const;

function quoted(path: string): string {
  return /^\w[\w./-]*$/.test(path) ? path : `'./${path.replaceAll("'", `'\\''`)}'`;
}

/** A cell's own program comes before the plain G-code. */
function rankOf(file: string): number {
  return [/^program.*\.(?:mod|src)$/, /^program/, /^report/, /./].findIndex((pattern) => pattern.test(file));
}

export function SaveDialog({ forms, onClose }: { forms: Forms; onClose: () => void }): JSX.Element {
  const { session } = forms;
  const { project, build } = session;
  const stem = stemOf(project.path);
  const [out, setOut] = useState(join(project.folder, stem === "job" ? "out" : `${stem}-out`));
  const [isDry, setDry] = useState(false);
  const work = useMemo(() => new Work(), []);
  const save: Saving = { out: isDry ? `${out}-dry` : out, dry_run: isDry };
  // What is saved is what is on the screen, so its run must end first.
  const isReady = build.state.value === "done";
  useEffect(() => {
    if (isReady) void work.start("run", { job: project.path, save } satisfies Order);
    return () => {
      work.cancel();
      work.outdate();
    };
  }, [isReady, out, isDry]);

  const [saved, failure] = [work.saved.value, work.failure.value];
  const link = (file: string) => {
    const href = `api/file${at(join(save.out, file))}`;
    return (
      <li key={file}>
        <a href={href} download={file}>
          {file}
        </a>
        {file === "report.html" && (
          <a class="button" href={href} target="_blank">
            Open
          </a>
        )}
      </li>
    );
  };
  const command = [
    "interpass",
    project.isBuilt ? "build" : "simulate",
    quoted(project.path),
    "--out",
    quoted(save.out),
  ];
  return (
    <Dialog title={isDry ? "Save a dry run" : "Save"} onClose={onClose}>
      {!isReady && <Progress work={build} onResume={() => void session.run()} />}
      {build.step.value === "distortion" && build.state.value === "busy" && (
        <p class="note">
          It is saved when this ends. To save sooner, switch off “Predict distortion” in the Plate form.
        </p>
      )}
      <Failure work={build} forms={forms} isEditable={false} />
      {work.state.value === "busy" && <Progress work={work} />}
      {saved && (
        <>
          <p class="in-use">Saved in {saved.folder}</p>
          <ul class="saved">{saved.files.toSorted((a, b) => rankOf(a) - rankOf(b)).map(link)}</ul>
          <Warnings warnings={build.shown.value?.warnings ?? []} forms={forms} />
          <p class="note">In the studio's folder, this command writes the same:</p>
          <code>{[...command, ...(isDry ? ["--dry-run"] : [])].join(" ")}</code>
        </>
      )}
      <Row
        field={OUT}
        value={out}
        folder=""
        set={(name) => name && setOut(name as string)}
        error={failure?.text.replace("`out=`", "folder")}
      />
      {project.isBuilt && (
        <Row
          field={{
            key: "dry_run",
            label: "A dry run",
            kind: "switch",
            help: "Every move with the arc off, in a folder of its own. Run it first on a new cell.",
          }}
          value={isDry}
          folder=""
          set={(isOn) => setDry(Boolean(isOn))}
        />
      )}
    </Dialog>
  );
}
