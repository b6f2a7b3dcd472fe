// The form for the welding cell, whose keys are in a file of its own.

import { ask, attempt, contents } from "../server.ts";
import type { Session } from "../session.ts";
import { Editor } from "./editor.tsx";
import type { Field, Group, Option } from "./field.ts";

const INTERLOCK: Field = {
  key: "arc.interlocked",
  label: "Every stop cuts the arc",
  kind: "switch",
  help: "Tick this only once you have tested that your cell does so by its own wiring. Some controllers need no tick.",
};

const TORCH: Field[] = [
  { key: "torch.clearance_mm", label: "Clearance", unit: "mm", help: "Travel keeps this far above the part." },
  { key: "torch.fixture_top_mm", label: "Top of fixtures", unit: "mm", help: "Travel clears this height too." },
  { key: "torch.travel_mm_s", label: "Travel speed", unit: "mm/s" },
  {
    key: "idle_w",
    label: "Idle power",
    unit: "W",
    option: "idle_power_w",
    help: "What the cell draws besides the welder.",
  },
];

export function cellGroups({ project }: Session): Group[] {
  if (!project.isBuilt) {
    return [{ title: "Cell", note: "A path that is simulated as it is written needs no cell.", fields: [] }];
  }
  const copy = async (example: unknown) =>
    project.set({ "part.machine": await ask<string>("cell", { folder: project.folder, example }) });
  const examples = contents.value?.cells.map(({ name, about }): Option => [name, about]) ?? [];
  const choice: Group = {
    title: "Cell",
    fields: [
      {
        key: "part.machine",
        label: "Cell file",
        kind: { accepts: [".toml"], isOptional: true },
        usual: "None: plain G-code",
        help: "It says which controller the program is for, and how that switches the arc.",
      },
      {
        key: "example",
        label: "Or start from",
        kind: { options: [["", "An example…"], ...examples] },
        apply: (example) => attempt(copy(example)),
        help: "Replace each of its values with your own before you weld.",
      },
    ],
  };
  const path = project.cellPath.value;
  if (!path || !project.documentOf(path)) return [choice];
  return [
    choice,
    { title: "Its values", fields: [INTERLOCK, ...TORCH].map((field) => ({ ...field, path })) },
    { title: "Its whole file", fields: [], after: <Editor key={path} project={project} path={path} /> },
  ];
}
