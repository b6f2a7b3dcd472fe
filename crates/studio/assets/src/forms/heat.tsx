// The form for the interpass limits, the cooling and the probes.

import { countAt, valueAt } from "../keys.ts";
import { addProbe } from "../placing.ts";
import type { Project } from "../project.ts";
import type { Session } from "../session.ts";
import type { Field, Group } from "./field.ts";
import { plateOf } from "./plate.tsx";

const LIMITS: Field[] = [
  {
    key: "interpass.limit_c",
    label: "Interpass limit",
    unit: "°C",
    option: "interpass_c",
    help: "The hottest metal that a pass may be laid on. By default, the alloy's.",
  },
  {
    key: "interpass.rule",
    label: "It holds for",
    option: "interpass_rule",
    kind: {
      options: [
        ["pass", "Every pass"],
        ["layer", "Each layer's start"],
      ],
    },
    help: "By the layer, fills stay unbroken but get hotter.",
  },
  {
    key: "interpass.min_c",
    label: "Interpass minimum",
    unit: "°C",
    option: "min_interpass_c",
    usual: "none",
    help: "You are warned where the arc strikes on colder metal.",
  },
];
const DWELL: Field = {
  key: "part.dwell_s",
  label: "Fixed wait",
  unit: "s",
  usual: "planned",
  help: "Between layers, in place of the waits that keep the limit.",
};

const COOLING: Field[] = [
  { key: "source.efficiency", label: "Arc efficiency", help: "The share of the arc's power that enters the metal." },
  { key: "cooling.ambient_c", label: "Ambient", unit: "°C" },
  { key: "cooling.convection_w_m2k", label: "Convection", unit: "W/m²K" },
  { key: "cooling.emissivity", label: "Emissivity" },
  {
    key: "cooling.underside_w_m2k",
    label: "Underside",
    unit: "W/m²K",
    help: "From the plate's bottom, where there is no table.",
  },
];

const TABLE: Field[] = [
  { key: "table", label: "A steel table", kind: "switch", help: "It lies under the plate, and warms up." },
  { key: "table.thickness_mm", label: "Table thickness", unit: "mm", usual: "25" },
  { key: "table.contact_w_m2k", label: "Contact", unit: "W/m²K" },
  { key: "table.water_w_m2k", label: "Cooling water", unit: "W/m²K", usual: "dry" },
];

const JET: Field[] = [
  { key: "jet", label: "A cooling jet", kind: "switch", help: "Air or gas that blows in the waits." },
  { key: "jet.convection_w_m2k", label: "Jet's convection", unit: "W/m²K" },
  { key: "jet.reach_mm", label: "Jet's reach", unit: "mm", help: "How far under the last bead it cools." },
];

const ACCURACY: Field = {
  key: "accuracy",
  label: "Accuracy",
  kind: {
    options: [
      ["", "Normal"],
      ["draft", "Draft"],
      ["fine", "Fine"],
    ],
  },
  help: "A draft is quicker, for trying things on a large part.",
};

/** The first field switches a whole table of the job, and the others are that table's keys. */
function switched(project: Project, [first, ...rest]: Field[]): Field[] {
  const toggle = { ...first, apply: (isOn: unknown) => project.set({ [first.key]: isOn ? {} : undefined }) };
  return valueAt(project.keys.value, first.key) ? [toggle, ...rest] : [toggle];
}

function probeGroup(project: Project, probe: number): Group {
  const table = `probe.${probe}`;
  return {
    title: `Probe ${probe + 1}`,
    fields: [
      { key: `${table}.name`, label: "Name", kind: "text" },
      { key: `${table}.at_mm`, label: "Place", unit: "mm", kind: "XYZ" },
    ],
    after: <button onClick={() => project.set({ [table]: undefined })}>Remove</button>,
  };
}

export function heatGroups(session: Session): Group[] {
  const { project, tool } = session;
  const count = countAt(project.keys.value, "probe");
  const [low, high] = plateOf(session);
  const middle = [(low[0] + high[0]) / 2, (low[1] + high[1]) / 2, high[2]];
  return [
    { title: "Limits", fields: project.isBuilt ? [...LIMITS, DWELL] : LIMITS },
    {
      title: "Arc and cooling",
      note: "The Data form fits these to a thermocouple log.",
      fields: [...COOLING, ACCURACY],
      isRare: true,
    },
    { title: "Table and jet", fields: [...switched(project, TABLE), ...switched(project, JET)], isRare: true },
    {
      title: "Probes",
      note: "Each records the temperature at one point. With none of your own, there is one in the plate and three in the part.",
      fields: [],
      after: (
        <>
          <button onClick={() => (tool.value = "probe")}>Place by clicking</button>
          <button onClick={() => project.set(addProbe(project, middle))}>Add by coordinates</button>
        </>
      ),
    },
    ...Array.from({ length: count }, (_, probe) => probeGroup(project, probe)),
  ];
}
