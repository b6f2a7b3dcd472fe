// Puts parts, probes and clamps on the plate.

import type { Point } from "../../../report/assets/src/scene/picture.ts";
import type { Scene } from "../../../report/assets/src/scene/unpack.ts";
import type { Hit } from "../../../report/assets/src/scene/world.ts";
import { countAt, textAt, valueAt } from "./keys.ts";
import type { Project } from "./project.ts";
import { mishap } from "./server.ts";
import type { Session } from "./session.ts";

/** The torch's nozzle passes between parts that stand this far apart. */
const GAP_MM = 25;
/** A new clamp's size, which its form can change. */
const CLAMP_MM: Point = [20, 20, 10];
const PLACE_KEYS = ["file", "units", "up", "turn_deg", "at_mm"];

export type Box = Record<"low" | "high" | "middle" | "size", Point>;

export function tenths(mm: number): number {
  return Math.round(10 * mm) / 10 + 0;
}

export function boxOf({ corners }: Scene["models"][number]): Box {
  const [low, high]: Point[] = [Infinity, -Infinity].map((mm) => [mm, mm, mm]);
  corners.forEach((mm, rank) => {
    low[rank % 3] = Math.min(low[rank % 3], mm);
    high[rank % 3] = Math.max(high[rank % 3], mm);
  });
  const each = (value: (axis: number) => number) => [0, 1, 2].map(value) as Point;
  return {
    low,
    high,
    middle: each((axis) => (low[axis] + high[axis]) / 2),
    size: each((axis) => high[axis] - low[axis]),
  };
}

/** The table that holds a part's keys. */
export function tableOf(part: number): string {
  return part === 0 ? "part" : `part.other.${part - 1}`;
}

export function placeOf(project: Project, part: number): Record<string, unknown> {
  return Object.fromEntries(PLACE_KEYS.map((name) => [name, valueAt(project.keys.value, `${tableOf(part)}.${name}`)]));
}

export function movePart({ project }: Session, scene: Scene, part: number, byMm: number[]): void {
  const key = `${tableOf(part)}.at_mm`;
  const from = (valueAt(project.keys.value, key) as number[] | undefined) ?? boxOf(scene.models[part]).middle;
  project.set({ [key]: byMm.map((mm, axis) => tenths(from[axis] + mm)) });
}

/** It keeps its own place, as a part of an assembly should, unless another part stands there. */
export async function addPart({ project, parts }: Session, entry: Record<string, unknown>): Promise<void> {
  const table = tableOf(countAt(project.keys.value, "part.other") + 1);
  project.set({ [table]: entry });
  await project.refresh();
  await parts.start("parts", project.path);
  const boxes = parts.isStale.value ? [] : (parts.scene.value?.models.map(boxOf) ?? []);
  const own = boxes.pop();
  const isInTheWay = (box: Box) =>
    [0, 1].every((axis) => own && box.low[axis] < own.high[axis] && own.low[axis] < box.high[axis]);
  if (!own || !boxes.some(isInTheWay)) return;
  const x = Math.max(...boxes.map(({ high }) => high[0])) + GAP_MM + own.size[0] / 2;
  project.set({ [`${table}.at_mm`]: [x, boxes[0].middle[1]].map(tenths) }, { isSequel: true });
}

/** The second part takes the place of a first one. */
export function removePart(project: Project, part: number): void {
  const heir = part === 0 ? Object.entries(placeOf(project, 1)).map(([name, value]) => [`part.${name}`, value]) : [];
  project.set({ ...(Object.fromEntries(heir) as object), [tableOf(Math.max(part, 1))]: undefined });
}

export function addProbe({ keys }: Project, place: number[]): Record<string, unknown> {
  const count = countAt(keys.value, "probe");
  const names = new Set(Array.from({ length: count }, (_, rank) => textAt(keys.value, `probe.${rank}.name`)));
  const name = Array.from({ length: count + 1 }, (_, rank) => `TC${rank + 1}`).find((own) => !names.has(own));
  return { [`probe.${count}`]: { name, at_mm: place.map(tenths) } };
}

/** A toe stands on the plate. A substrate has no table under it, so a clamp grips it instead. */
export function addClamp({ keys }: Project, place: number[], isOnSubstrate: boolean): Record<string, unknown> {
  const corner = (side: number) =>
    place.map((mm, axis) =>
      tenths(mm + CLAMP_MM[axis] * (axis < 2 ? side / 2 : isOnSubstrate ? side : Math.max(side, 0))),
    );
  const clamp = { kind: isOnSubstrate ? "bolted" : "toe", min_mm: corner(-1), max_mm: corner(1) };
  return { [`clamp.${countAt(keys.value, "clamp")}`]: clamp };
}

export function placeByClick({ project, tool }: Session, scene: Scene, hit: Hit): void {
  if (tool.value === "probe") project.set(addProbe(project, hit.inside));
  else if (hit.isOnBase) project.set(addClamp(project, hit.place, scene.is_substrate));
  else mishap.value = "A clamp holds the plate, so click on that.";
}
