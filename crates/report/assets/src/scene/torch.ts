// Where the torch is at any time, and its shape.

import { Vector3 } from "three";
import type { Pose } from "../data.ts";
import { countUpTo } from "./search.ts";
import type { Scene } from "./unpack.ts";
import type { Point } from "./picture.ts";

const WIRE_RADIUS_MM = 0.6;

/** The wire, and then the torch's own cylinders. */
export function withWire(torch: Scene["torch"]): Scene["torch"] {
  return [[0, torch.at(0)?.[0] ?? 0, WIRE_RADIUS_MM], ...torch];
}

/** In degrees from Z. */
export function tiltOf([x, y, z]: Point): number {
  return (Math.atan2(Math.hypot(x, y), z) * 180) / Math.PI;
}

function between(from: Point, to: Point, share: number): Vector3 {
  return new Vector3(...from).lerp(new Vector3(...to), share);
}

/** The torch passes the middle of each piece at that piece's time. */
export function torchAt(scene: Scene): (time: number) => Pose {
  const welding = scene.pieces.map(({ from, to, axis, time_s }): Pose => {
    return { time_s, axis, tip: between(from, to, 0.5).toArray() };
  });
  const poses = [...scene.poses, ...welding].toSorted((a, b) => a.time_s - b.time_s);
  return (time_s) => {
    const passed = countUpTo(time_s, poses.length, (rank) => poses[rank].time_s);
    const [last, next] = [poses[Math.max(passed - 1, 0)], poses[Math.min(passed, poses.length - 1)]];
    const share = last === next ? 0 : (time_s - last.time_s) / (next.time_s - last.time_s);
    const axis = between(last.axis, next.axis, share).normalize().toArray();
    return { time_s, axis, tip: between(last.tip, next.tip, share).toArray() };
  };
}
