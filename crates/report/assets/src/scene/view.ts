// What the two pictures of the part, in 3D and flat, have in common.

import type { Pose } from "../data.ts";
import type { Rgb } from "./colours.ts";

/** X, Y and Z in millimetres. */
export type Point = [number, number, number];

export const MARK_COLOUR = "#5ff2d0";
export const TORCH_COLOUR = "#8a939e";

export interface View {
  /** Tells the reader how to work it. */
  hint: string;
  /** Draws the base, the first `laid` pieces and the torch, given a colour for each of the scene's points. */
  show(laid: number, colours: Rgb[], torch: Pose): void;
  /** From the next `show` on, draws each point so far from its place, or in it. */
  bend(shifts?: Point[]): void;
  /** Moves the dot that marks the picked point. */
  mark(point: Point): void;
  /** Goes nearer to a place, or back to the first view of the whole part. */
  look(place?: Point): void;
  /** In the device's pixels. */
  resize(width: number, height: number): void;
  /** The index of the point that is seen at a place. Both axes run from −1 to 1, and Y is up. */
  pointAt(x: number, y: number): number | undefined;
}
