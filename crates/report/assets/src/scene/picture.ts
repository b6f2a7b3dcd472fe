// What the two pictures of the part, in 3D and flat, have in common.

import type { Pose } from "../data.ts";
import type { Rgb } from "./colours.ts";

/** X, Y and Z in millimetres. */
export type Point = [number, number, number];

export const MARK_COLOUR: Rgb = [95, 242, 208];
export const MODEL_COLOUR: Rgb = [86, 160, 214];
export const CLAMP_COLOUR: Rgb = [230, 159, 0];
export const TORCH_COLOUR: Rgb = [150, 159, 170];

export interface Picture {
  /** Takes the base, the first `laid` pieces and any torch, given a colour for each of the scene's points. */
  show(laid: number, colours: Rgb[], torch?: Pose): void;
  /** From the next `show` on, each point lies so far from its place, or in it. */
  bend(shifts?: Point[]): void;
  /** Moves the dot that marks the picked point. */
  mark(point: Point): void;
}
