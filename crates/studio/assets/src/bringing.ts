// What becomes of files that are dropped or chosen.

import { folderOf, stemOf } from "./paths.ts";
import { addPart } from "./placing.ts";
import { editOnce } from "./project.ts";
import { adjust, open } from "./route.ts";
import { ask, Refusal, upload } from "./server.ts";
import type { Session } from "./session.ts";

export const MESHES = [".stl", ".3mf", ".obj", ".step", ".stp", ".p21"];
export const PATHS = [".ngc", ".gcode", ".gco", ".g", ".nc", ".tap", ".cnc", ".inp"];
export const TABLES = [".csv", ".tsv", ".txt", ".xlsx"];

function is(extensions: string[]): (file: File) => boolean {
  return ({ name }) => extensions.some((extension) => name.toLowerCase().endsWith(extension));
}

async function isTomlWith(line: RegExp, file: File): Promise<boolean> {
  return is([".toml"])(file) && line.test(await file.slice(0, 1e6).text());
}

const isJob = (file: File) => isTomlWith(/^\s*\[(?:part|path)\]/m, file);
const isCell = (file: File) => isTomlWith(/^\s*(?:controller\s*=|\[arc\])/m, file);

/** Several meshes keep their places, as they come from one assembly. A job comes with the files that it names. */
export async function startProject(files: File[]): Promise<void> {
  const job = files[(await Promise.all(files.map(isJob))).indexOf(true)] as File | undefined;
  const meshes = files.filter(is(MESHES));
  const main = job ?? meshes.at(0) ?? files.find(is(PATHS));
  const stray = job ? undefined : files.find((file) => file !== main && !meshes.includes(file));
  if (!main || stray) {
    throw new Refusal(
      `${(stray ?? files[0]).name} cannot start a project. Bring parts as STL, 3MF, OBJ or STEP, or one file of G-code, ` +
        "or a job with its files. Bead tables, scans and logs go in a project's Data form.",
    );
  }
  const path = await ask<string>("project", { folder: stemOf(main.name).replaceAll(".", "-") || "project" });
  const names = await Promise.all(files.filter((file) => file !== job).map((file) => upload(folderOf(path), file)));
  const other = names.length > 1 ? names.slice(1).map((file) => ({ file })) : undefined;
  const values = meshes.length > 0 ? { "part.file": names[0], "part.other": other } : { "path.file": names[0] };
  await editOnce(path, values, await job?.text());
  open({ job: path });
}

/** Meshes join the open project's parts, and a cell file becomes its cell. Anything else starts a project. */
export async function bring(files: File[], session?: Session): Promise<void> {
  const [first] = files;
  if (session?.project.isBuilt && files.length === 1 && (await isCell(first))) {
    session.project.set({ "part.machine": await upload(session.project.folder, first) });
    adjust({ form: "Cell" });
  } else if (session?.hasParts && files.every(is(MESHES))) {
    for (const file of files) await addPart(session, { file: await upload(session.project.folder, file) });
  } else if (first) await startProject(files);
}
