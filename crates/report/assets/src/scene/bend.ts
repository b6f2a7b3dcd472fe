// The part as it is distorted.

import { type BufferAttribute, type InterleavedBufferAttribute, Vector3 } from "three";
import type { Piece } from "../data.ts";
import type { Base } from "./base.ts";
import type { Point } from "./picture.ts";

/** Each piece starts where the one before it ends. Without shifts, they stay in place. */
export function bentPieces(pieces: Piece[], shifts?: Point[]): Piece[] {
  if (!shifts) return pieces;
  const moved = (place: Point, { point }: Piece) => new Vector3(...place).add(new Vector3(...shifts[point])).toArray();
  return pieces.map((piece, index) => {
    return { ...piece, from: moved(piece.from, piece.strikes ? piece : pieces[index - 1]), to: moved(piece.to, piece) };
  });
}

/** Moves each of the base's vertices from its place in `flat`, by the mean shift of its points. */
export function bendBase(base: Base, flat: BufferAttribute | InterleavedBufferAttribute, shifts?: Point[]): void {
  const { position } = base.geometry.attributes;
  base.points.forEach((points, vertex) => {
    const place = new Vector3().fromBufferAttribute(flat, vertex);
    if (shifts) for (const point of points) place.addScaledVector(new Vector3(...shifts[point]), 1 / points.length);
    position.setXYZ(vertex, place.x, place.y, place.z);
  });
  position.needsUpdate = true;
  base.geometry.computeBoundingSphere();
}
