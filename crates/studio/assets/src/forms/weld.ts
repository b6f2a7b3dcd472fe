// The form for the wire and the beads.

import { TABLES } from "../bringing.ts";
import { contents } from "../server.ts";
import type { Session } from "../session.ts";
import type { Field, Group, Option } from "./field.ts";

export function alloyOptions(): Option[] {
  return contents.value?.alloys.map(({ name, about }) => [name, about]) ?? [];
}

const BEADS: Field[] = [
  {
    key: "part.aim",
    label: "Aim",
    kind: {
      options: [
        ["", "Least energy"],
        ["time", "Least time"],
      ],
    },
    help: "The wire feed and the speed are chosen for this, waits included.",
  },
  {
    key: "part.bead_width_mm",
    label: "Bead width",
    unit: "mm",
    option: "width_mm",
    figure: "bead_width_mm",
    help: "By default, it suits the part's walls.",
  },
  {
    key: "part.bead_height_mm",
    label: "Bead height",
    unit: "mm",
    option: "height_mm",
    figure: "bead_height_mm",
    help: "That of a single bead on a plate.",
  },
  {
    key: "part.layer_height_mm",
    label: "Layer height",
    unit: "mm",
    figure: "layer_height_mm",
    help: "Give it once you have measured it on a wall.",
  },
  {
    key: "part.beads",
    label: "Trial beads",
    kind: { accepts: [...TABLES, ".json"], isOptional: true },
    usual: "The cell's jobs, or published trials",
    help: "Your own table or bead model. The Data form makes one from scans.",
  },
];

const SETTING: Field[] = [
  {
    key: "part.wfs_m_min",
    label: "Wire feed",
    unit: "m/min",
    figure: "wfs_m_min",
    help: "Give it together with the speed.",
  },
  { key: "part.ws_mm_s", label: "Welding speed", unit: "mm/s", figure: "ws_mm_s" },
  {
    key: "part.power_w",
    label: "Arc power",
    unit: "W",
    figure: "power_w",
    help: "By default, it follows from the wire feed.",
  },
];

const LAYERS: Field[] = [
  {
    key: "part.layers",
    label: "Layers",
    kind: {
      options: [
        ["", "Flat where they will do"],
        ["flat", "Flat"],
        ["helix", "A helix"],
        ["follow", "Following the part"],
      ],
    },
    help: "Layers that follow need a cell with a positioner.",
  },
  {
    key: "part.overlap_percent",
    label: "Overlap",
    unit: "%",
    usual: "a flat top",
    help: "The share of a bead that its neighbour covers.",
  },
  {
    key: "part.weave",
    label: "Weave",
    kind: "switch",
    help: "For walls of up to three beads, in place of passes side by side.",
  },
  {
    key: "part.measure_every",
    label: "Measure every",
    unit: "layers",
    usual: "as needed",
    help: "The program stops for you to check the height. 0 means never.",
  },
  {
    key: "part.rise",
    label: "Rise model",
    kind: { accepts: [".json"], isOptional: true },
    usual: "None",
    help: "One that was fitted to built walls.",
  },
  {
    key: "part.allow_unsupported",
    label: "Allow beads over air",
    kind: "switch",
    help: "Only where you provide the support yourself.",
  },
];

export function weldGroups({ hasParts }: Session): Group[] {
  const alloy: Field = { key: "material", label: "Alloy", kind: { options: alloyOptions() } };
  if (!hasParts) return [{ title: "Wire", note: "The path has its beads already.", fields: [alloy] }];
  return [
    { title: "Wire", fields: [alloy, { key: "part.wire_mm", label: "Wire diameter", unit: "mm", figure: "wire_mm" }] },
    { title: "Beads", note: "Grey values are chosen for you.", fields: BEADS },
    { title: "A fixed setting", fields: SETTING, isRare: true },
    { title: "Layers and passes", fields: LAYERS, isRare: true },
  ];
}
