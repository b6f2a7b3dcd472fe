// Saves the program and the report, as the command does.

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Order, Saving } from "./data.ts";
import { Dialog } from "./dialog.tsx";
import type { Forms } from "./forms/index.tsx";
import { Row } from "./forms/row.tsx";
import { join, stemOf } from "./paths.ts";
import type { Project } from "./project.ts";
import { at } from "./server.ts";
import { stored } from "./stored.ts";
import { Warnings } from "./views/figures.tsx";
import { Failure, Progress } from "./views/status.tsx";
import { Work } from "./work.ts";

const OUT = {
  key: "out",
  label: "Folder",
  kind: "text",
  help: "It holds one run, so saving replaces the last.",
} as const;

const DRY_RUN = {
  key: "dry_run",
  label: "A dry run",
  kind: "switch",
  help: "Every move with the arc off, in a folder that ends in -dry. Run it first on a new cell.",
} as const;

function quoted(path: string): string {
  return /^\w[\w./-]*$/.test(path) ? path : `'./${path.replaceAll("'", `'\\''`)}'`;
}

/** A cell's own program comes before the plain G-code. */
function rankOf(file: string): number {
  return [/^program.*\.(?:mod|src)$/, /^program/, /^report/, /./].findIndex((pattern) => pattern.test(file));
}

function firstFolder({ path, folder }: Project): string {
  return join(folder, stemOf(path) === "job" ? "out" : `${stemOf(path)}-out`);
}

/** Where a project's program is saved. */
export function outputFolder(project: Project): Signal<string> {
  return stored(localStorage, `output folder of ${project.path}`, firstFolder(project));
}

export function SaveDialog({ forms, onClose }: { forms: Forms; onClose: () => void }): JSX.Element {
  const { session } = forms;
  const { project, build } = session;
  const out = useMemo(() => outputFolder(project), [project]);
  const [[isDry, setDry], [isAsked, setAsked]] = [useState(false), useState(false)];
  const work = useMemo(() => new Work(), []);
  const save: Saving = { out: isDry ? `${out.value}-dry` : out.value, dry_run: isDry };
  // What is saved is what is on the screen, so its run must end first.
  const typo = session.mistyped.value.at(0);
  const isReady = build.state.value === "done" && !typo;
  useEffect(() => {
    if (isReady && isAsked) void work.start("run", { job: project.path, save } satisfies Order);
    return () => {
      work.cancel();
      work.outdate();
    };
  }, [isReady, isAsked]);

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
  const setDryRun = (isOn: unknown) => {
    setAsked(false);
    setDry(Boolean(isOn));
  };
  const setOut = (name: unknown) => {
    setAsked(false);
    out.value = (name as string) || firstFolder(project);
  };
  return (
    <Dialog title="Save" onClose={onClose}>
      {typo && <p class="failure">“{typo}” has text that cannot be used. Mend it first.</p>}
      <Failure work={build} forms={forms} isEditable={false} />
      <Warnings warnings={build.isStale.value ? [] : (build.shown.value?.warnings ?? [])} forms={forms} />
      {project.isBuilt && !project.cellPath.value && (
        <p class="caution">
          The job has no cell, so this is plain G-code with M3 and M5. For your controller's program, use the Cell form.
        </p>
      )}
      <Row field={OUT} value={out.value} folder="" set={setOut} error={failure?.text.replace("`out=`", "folder")} />
      {project.isBuilt && <Row field={DRY_RUN} value={isDry} folder="" set={setDryRun} />}
      <div class="buttons">
        <button
          class="main"
          autofocus
          disabled={isAsked || Boolean(typo ?? build.failure.value)}
          onClick={() => setAsked(true)}
        >
          Save
        </button>
        {isAsked && !saved && <Progress work={isReady ? work : build} onResume={() => void session.run()} />}
      </div>
      {isAsked && build.step.value === "distortion" && build.state.value === "busy" && (
        <p class="note">
          It is saved when this ends. To save sooner, switch off “Predict distortion” in the Plate form.
        </p>
      )}
      {saved && (
        <>
          <p class="in-use">Saved in {saved.folder}</p>
          <ul class="saved">{saved.files.toSorted((a, b) => rankOf(a) - rankOf(b)).map(link)}</ul>
          <p class="note">In the studio's folder, this command writes the same:</p>
          <code>{[...command, ...(isDry ? ["--dry-run"] : [])].join(" ")}</code>
        </>
      )}
    </Dialog>
  );
}
