// The form for what the beads are laid on, and what holds it.

import { MESHES } from "../bringing.ts";
import type { Notice } from "../data.ts";
import { countAt, numberAt, valueAt } from "../keys.ts";
import { addClamp, tenths } from "../placing.ts";
import type { Project } from "../project.ts";
import type { Session } from "../session.ts";
import type { Field, Group } from "./field.ts";
import { unitsField, upField } from "./parts.tsx";
import { alloyOptions } from "./weld.ts";

function cornersOf(table: string): Field[] {
  return [
    { key: `${table}.min_mm`, label: "Lowest corner", unit: "mm", kind: "XYZ" },
    { key: `${table}.max_mm`, label: "Highest corner", unit: "mm", kind: "XYZ" },
  ];
}

/** The key of the clamp that the torch would run into. Messages count the cell's clamps too, so this goes by the place. */
export function clampAt({ keys }: Project, { message, place_mm: place }: Notice): string | null {
  if (!place || !message.includes("hit clamp")) return null;
  const gapsMm = Array.from({ length: countAt(keys.value, "clamp") }, (_, clamp) => {
    const at = (corner: string, axis: number) => numberAt(keys.value, `clamp.${clamp}.${corner}.${axis}`) ?? 0;
    return Math.hypot(...place.map((mm, axis) => Math.max(at("min_mm", axis) - mm, 0, mm - at("max_mm", axis))));
  });
  return gapsMm.length > 0 ? `clamp.${gapsMm.indexOf(Math.min(...gapsMm))}.min_mm` : null;
}

/** The plate of the build, which leaves room for stock, or else that of the bare parts. */
export function plateOf({ build, parts }: Session): number[][] {
  const shown = ((build.isStale.value ? undefined : build.scene.value) ?? parts.scene.value ?? build.scene.value)
    ?.plate_mm;
  return (
    shown?.map((corner) => corner.map(tenths)) ?? [
      [-100, -100, -10],
      [100, 100, 0],
    ]
  );
}

function shapeFields(session: Session): Field[] {
  const { project } = session;
  const has = (key: string) => valueAt(project.keys.value, key) !== undefined;
  const unsized = { "plate.min_mm": undefined, "plate.max_mm": undefined, "plate.thickness_mm": undefined };
  const substrate: Field = {
    key: "plate.file",
    label: "Substrate",
    kind: { accepts: MESHES, isOptional: true },
    usual: "None: a flat plate",
    apply: (file) => project.set({ ...unsized, "plate.file": file, "plate.units": undefined, "plate.up": undefined }),
    help: "A solid to build on, drawn in the part's frame. It takes the place of the plate's size.",
  };
  if (has("plate.file")) return [substrate, unitsField("plate.units"), upField("plate.up")];
  const [[low, high], isSized] = [plateOf(session), has("plate.min_mm") || has("plate.max_mm")];
  const [sized, fitted] = [
    { "plate.min_mm": low, "plate.max_mm": high },
    { "plate.thickness_mm": tenths(high[2] - low[2]) },
  ];
  const size: Field = {
    key: "plate.size",
    isOn: isSized,
    label: "Give it a size",
    kind: "switch",
    apply: (isOn) => project.set({ ...unsized, ...(isOn ? sized : fitted) }),
    help: "Otherwise it reaches 30 mm beyond the beads.",
  };
  const thickness = { key: "plate.thickness_mm", label: "Thickness", unit: "mm", usual: "10", option: "plate_mm" };
  return [size, ...(isSized ? cornersOf("plate") : [thickness]), substrate];
}

function clampGroup({ project }: Session, clamp: number): Group {
  const table = `clamp.${clamp}`;
  return {
    title: `Clamp ${clamp + 1}`,
    fields: [
      {
        key: `${table}.kind`,
        label: "Kind",
        kind: {
          options: [
            ["toe", "Toe: the plate slides"],
            ["bolted", "Bolted: it cannot move"],
          ],
        },
      },
      ...cornersOf(table),
    ],
    after: <button onClick={() => project.set({ [table]: undefined })}>Remove</button>,
  };
}

export function plateGroups(session: Session): Group[] {
  const { project, tool } = session;
  const count = countAt(project.keys.value, "clamp");
  const [low, high] = plateOf(session);
  const isSubstrate = valueAt(project.keys.value, "plate.file") !== undefined;
  const distortion: Field[] = [
    {
      key: "output.stress",
      label: "Predict distortion",
      kind: "switch",
      help: "And residual stress. It takes longer than the heat.",
    },
    {
      key: "part.compensate",
      label: "Compensate it",
      kind: "switch",
      help: "Moves the beads, so that the part springs to its shape on release.",
    },
  ];
  return [
    {
      title: "Plate",
      fields: [
        {
          key: "plate.material",
          label: "Alloy",
          option: "plate_material",
          kind: { options: [["", "The wire's"], ...alloyOptions()] },
        },
        { key: "plate.preheat_c", label: "Preheat", unit: "°C", usual: "none" },
        ...shapeFields(session),
      ],
    },
    { title: "Distortion", fields: project.isBuilt ? distortion : distortion.slice(0, 1) },
    {
      title: "Clamps",
      note:
        count > 0
          ? "They hold the plate until it is cold, and draw heat. The torch keeps clear of toes."
          : project.isBuilt
            ? "With none of your own, distortion takes the cell's clamps, or else usual ones."
            : "With none, the plate is free to bend.",
      fields: [],
      after: (
        <>
          <button onClick={() => (tool.value = "clamp")}>Place by clicking</button>
          <button onClick={() => project.set(addClamp(project, [low[0] + 10, low[1] + 10, high[2]], isSubstrate))}>
            Add by coordinates
          </button>
        </>
      ),
    },
    ...Array.from({ length: count }, (_, clamp) => clampGroup(session, clamp)),
  ];
}
