// The form for what is built: parts, or someone's own path.

import { bring, MESHES, PATHS } from "../bringing.ts";
import { countAt, valueAt } from "../keys.ts";
import { addPart, boxOf, placeOf, removePart, tableOf, tenths } from "../placing.ts";
import { attempt } from "../server.ts";
import type { Session } from "../session.ts";
import type { Field, Group, Option } from "./field.ts";
import { FilePicker } from "./inputs.tsx";

export function unitsField(key: string, usual = "As stated, or mm"): Field {
  const options: Option[] = [
    ["", usual],
    ["mm", "Millimetres"],
    ["cm", "Centimetres"],
    ["m", "Metres"],
    ["in", "Inches"],
    ["um", "Micrometres"],
  ];
  return { key, label: "Units", kind: { options } };
}

export function upField(key: string): Field {
  const options: Option[] = [
    ["", "+Z"],
    ["-z", "−Z"],
    ["y", "+Y"],
    ["-y", "−Y"],
    ["x", "+X"],
    ["-x", "−X"],
  ];
  return { key, label: "Up side", kind: { options } };
}

function partGroup(session: Session, part: number, count: number): Group {
  const [{ project, parts }, table] = [session, tableOf(part)];
  const model = parts.scene.value?.models.at(part);
  const box = model && boxOf(model);
  const onFirst = (help: string) => (part === 0 ? { help } : {});
  return {
    title: count > 1 ? `Part ${part + 1}` : "Part",
    note: box && `${box.size.map(tenths).join(" × ")} mm`,
    fields: [
      { key: `${table}.file`, label: "File", kind: { accepts: MESHES, isOptional: false } },
      unitsField(`${table}.units`),
      { ...upField(`${table}.up`), ...onFirst("The file's axis that points away from the plate.") },
      { key: `${table}.turn_deg`, label: "Turn", unit: "°", usual: "0", ...onFirst("About Z, anticlockwise.") },
      {
        key: `${table}.at_mm`,
        label: "Middle",
        unit: "mm",
        kind: "XY",
        usual: box?.middle.slice(0, 2).map(tenths),
        ...onFirst("In the program's coordinates. The Move tool sets it by dragging."),
      },
    ],
    after: (
      <>
        {part === count - 1 && (
          <FilePicker accepts={MESHES} isMultiple onFiles={(files) => bring(files, session)}>
            Add a part
          </FilePicker>
        )}
        <button onClick={() => attempt(addPart(session, placeOf(project, part)))}>Copy</button>
        {count > 1 && <button onClick={() => removePart(project, part)}>Remove</button>}
      </>
    ),
  };
}

const STOCK: Group = {
  title: "Stock to machine",
  fields: [
    {
      key: "part.allowance_mm",
      label: "On every side",
      unit: "mm",
      usual: "none",
      help: "Metal added all round, so that the part cleans up.",
    },
    { key: "part.top_allowance_mm", label: "On top", unit: "mm", usual: "the same" },
    {
      key: "part.fill_holes_mm",
      label: "Fill holes up to",
      unit: "mm",
      usual: "none",
      help: "They are drilled afterwards.",
    },
  ],
};

const DIALECTS: Option[] = [
  ["", "LinuxCNC"],
  ["wolf", "Wolf: M101 and M103"],
  ["duet", "Duet: M42"],
  ["extrusion", "A printer's E axis"],
  ["abaqus", "Abaqus event series"],
  ["adamantine", "adamantine"],
  ["3dthesis", "3DThesis"],
];

function pathGroups({ project }: Session): Group[] {
  const path: Field[] = [
    { key: "path.file", label: "File", kind: { accepts: [...PATHS, ".txt", ".csv"], isOptional: false } },
    { key: "path.dialect", label: "Dialect", kind: { options: DIALECTS }, help: "It says how the arc is switched." },
    {
      key: "path.feed_unit",
      label: "F is in",
      kind: {
        options: [
          ["", "mm/min"],
          ["mm_s", "mm/s"],
        ],
      },
    },
    {
      key: "path.torch_gap_mm",
      label: "Torch gap",
      unit: "mm",
      usual: "0",
      help: "How far the programmed Z lies above the bead.",
    },
    { key: "path.travel_mm_s", label: "Travel speed", unit: "mm/s", usual: "as written" },
    {
      key: "part",
      label: "Plan new waits",
      kind: "switch",
      apply: (isOn) => project.set({ part: isOn ? {} : undefined }),
      help: "Keeps the beads, sets the waits for the interpass limit, and writes a program. Unticking it also drops the cell.",
    },
  ];
  const beads: Field[] = [
    { key: "path.power_w", label: "Arc power", unit: "W", help: "Voltage times current." },
    { key: "path.bead_width_mm", label: "Bead width", unit: "mm" },
    { key: "path.bead_height_mm", label: "Bead height", unit: "mm" },
    { key: "path.wfs_m_min", label: "Wire feed", unit: "m/min", help: "Only a new program needs it." },
  ];
  return [
    { title: "Path", fields: path },
    { title: "Its beads", note: "For moves that do not state these themselves.", fields: beads },
  ];
}

export function partsGroups(session: Session): Group[] {
  const keys = session.project.keys.value;
  if (!session.hasParts && valueAt(keys, "path")) return pathGroups(session);
  const count = countAt(keys, "part.other") + 1;
  return [...Array.from({ length: count }, (_, part) => partGroup(session, part, count)), STOCK];
}
