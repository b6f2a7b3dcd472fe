// The direction from which the layer view shows a layer.

import { Box3, Quaternion, Vector3 } from "three";
import type { Piece } from "../data.ts";
import { tiltOf } from "./torch.ts";
import type { Point } from "./picture.ts";

export type Labels = Record<"x_label" | "y_label", string>;

export interface Sight {
  labels: Labels;
  /** How a layer that is not level lies, and is seen. */
  note: string;
  /** The layer has one height, and an upright torch. */
  isLevel: boolean;
  /** A piece with the line of sight as its Z. */
  seen: (piece: Piece) => Piece;
}

export const PLAN_LABELS: Labels = { x_label: "X (mm)", y_label: "Y (mm)" };
const TURNED_LABELS: Labels = { x_label: "Along the layer (mm)", y_label: "Across it (mm)" };
/** A layer that faces within 10° of Z is shown in plan, where places can be read off. */
const PLAN_COSINE = 0.985;

/** One number, or the two ends of their range. */
function spanOf(values: number[], digits: number, unit = ""): string {
  const ends = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)).toFixed(digits) + unit);
  return [...new Set(ends)].join(" to ");
}

/** The torch's mean axis. Where that cancels, as round a pipe, the axis along which the layer is thinnest. */
function facing(pieces: Piece[]): Vector3 {
  const [sum, box] = [new Vector3(), new Box3()];
  let lengthMm = 0;
  for (const { from, to, axis } of pieces) {
    const mm = new Vector3(...from).distanceTo(new Vector3(...to));
    sum.addScaledVector(new Vector3(...axis), mm);
    lengthMm += mm;
    box.expandByPoint(new Vector3(...to));
  }
  if (sum.length() > 0.2 * lengthMm) return sum.normalize();
  const size = box.getSize(new Vector3()).toArray();
  return new Vector3().setComponent(size.lastIndexOf(Math.min(...size)), 1);
}

export function sightOf(pieces: Piece[]): Sight {
  const plan = { labels: PLAN_LABELS, seen: (piece: Piece) => piece };
  if (pieces.length === 0) return { ...plan, note: "", isLevel: true };
  const [heights, tilts] = [pieces.map(({ to }) => to[2]), pieces.map(({ axis }) => tiltOf(axis))];
  const isUpright = tilts.every((tilt) => tilt === 0);
  const isLevel = isUpright && heights.every((z) => z === heights[0]);
  const note = isLevel ? "" : `Z ${spanOf(heights, 2)} mm, with the torch ${spanOf(tilts, 0, "°")} from Z.`;
  const towards = facing(pieces);
  if (Math.abs(towards.z) > PLAN_COSINE) return { ...plan, note, isLevel };

  const turn = new Quaternion().setFromUnitVectors(towards, new Vector3(0, 0, 1));
  const turned = (point: Point) => new Vector3(...point).applyQuaternion(turn).toArray();
  const seen = (own: Piece) => ({ ...own, from: turned(own.from), to: turned(own.to), axis: turned(own.axis) });
  const direction = towards.toArray().map((share) => Number(share.toFixed(2)));
  return { labels: TURNED_LABELS, note: `${note} Seen from (${direction.join(", ")}).`, isLevel, seen };
}
