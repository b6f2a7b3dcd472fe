// Where the camera stands to see a whole scene.

import { Box3, type PerspectiveCamera, Sphere, Vector3 } from "three";
import type { Scene } from "./unpack.ts";

/** This much of the torch is always in the picture. */
const TORCH_SHOWN_MM = 22;

/** The box round the metal, and the one that also holds the torch's tip. */
export function boxesOf(scene: Scene): Record<"metal" | "seen", Box3> {
  const metal = new Box3().setFromArray(scene.plate_mm.flat());
  for (const { corners } of scene.models) metal.union(new Box3().setFromArray(corners));
  const seen = metal.clone();
  // Models get the same room, so that the view stays still when their beads come.
  if (scene.models.length > 0) seen.max.z += TORCH_SHOWN_MM;
  const [tip, towards] = [new Vector3(), new Vector3()];
  for (const { to, axis } of scene.pieces) {
    metal.expandByPoint(tip.set(...to));
    seen.expandByPoint(tip.addScaledVector(towards.set(...axis), TORCH_SHOWN_MM));
  }
  return { metal, seen };
}

/** Backs the camera away until it sees the whole box. */
export function frame(camera: PerspectiveCamera, box: Box3): void {
  const { center, radius } = box.getBoundingSphere(new Sphere());
  Object.assign(camera, { near: radius / 10, far: radius * 100 }).updateProjectionMatrix();
  const ends = [box.min, box.max];
  const corners = ends.flatMap(({ x }) => ends.flatMap(({ y }) => ends.map(({ z }) => new Vector3(x, y, z))));
  const isOutside = (corner: Vector3) => {
    const { x, y } = corner.clone().project(camera);
    return Math.max(Math.abs(x), Math.abs(y)) > 0.86;
  };
  let distance = 2 * radius;
  do {
    distance *= 1.03;
    camera.position.set(0.45, -0.75, 0.5).setLength(distance).add(center);
    camera.lookAt(center);
    camera.updateMatrixWorld();
  } while (corners.some(isOutside) && distance < 90 * radius);
}

/** How far two boxes' corners lie apart, as a share of the first one's size. */
export function difference(box: Box3, other: Box3): number {
  return Math.max(box.min.distanceTo(other.min), box.max.distanceTo(other.max)) / box.min.distanceTo(box.max);
}
