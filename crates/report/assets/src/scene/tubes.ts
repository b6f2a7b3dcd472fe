// All beads as one mesh of tubes, with rings only where they bend. Few triangles keep it quick without a graphics card.

import { BufferAttribute, BufferGeometry, Vector3 } from "three";
import type { Piece } from "../data.ts";

export interface Tubes {
  /** Its attribute `along` counts the scene's points, whose colours the tubes take. */
  geometry: BufferGeometry;
  /** For each piece, `along` at its end. */
  alongs: Float32Array;
  /** For each piece, how many triangles it takes to draw it and all before it. */
  ends: Uint32Array;
}

/** Pieces that are drawn as one straight tube. */
interface Run {
  first: number;
  last: number;
  heading: Vector3;
  /** Whether the next one shares its last ring. */
  goesOn?: boolean;
}

/** A tube is an ellipse whose middle lies this share of the bead's height under its top, so it sinks into the last. */
export const SUNK = 0.85;
/** A run ends where a piece leaves its first line, or its first size, by this share of the bead's width. */
const STRAY = 0.06;
/** Beyond this many runs, each is a few pixels wide, and fewer sides do. */
const MANY_RUNS = 4000;
/** The cosine of the sharpest bend that a tube goes round. At a sharper one it ends, and another starts. */
const SMOOTH = 0.85;
/** The rings that round off an end, each as the sine of its latitude. */
const CAP = [0.7, 1];
/** Keeps a bead's ends from taking the colours of other beads. */
const INSIDE = 0.02;

function distance([x, y, z]: Piece["to"], other: Piece["to"]): number {
  return Math.sqrt((x - other[0]) ** 2 + (y - other[1]) ** 2 + (z - other[2]) ** 2);
}

/** Each point stands for one stretch of a bead, which may have several pieces. */
function alongsOf(pieces: Piece[]): Float32Array {
  const alongs = new Float32Array(pieces.length);
  for (let [first, end] = [0, 0]; first < pieces.length; first = end) {
    const { point } = pieces[first];
    let mm = 0;
    for (; pieces[end]?.point === point; end++) alongs[end] = mm += distance(pieces[end].from, pieces[end].to);
    for (let rank = first; rank < end; rank++) alongs[rank] = point + ((1 - INSIDE) * alongs[rank]) / mm;
  }
  return alongs;
}

function runsOf(pieces: Piece[]): Run[] {
  const [runs, start, line, reach]: [Run[], ...Vector3[]] = [[], new Vector3(), new Vector3(), new Vector3()];
  pieces.forEach(({ from, to, width, height, axis, strikes }, rank) => {
    const run = runs.at(-1);
    const [own, mm] = [pieces[run?.first ?? 0], reach.fromArray(to).sub(start).dot(line)];
    const sizes = Math.abs(width - own.width) + Math.abs(height - own.height) + height * distance(axis, own.axis);
    const isOnward = run && !strikes && mm > run.heading.dot(line);
    if (isOnward && sizes + Math.sqrt(Math.max(reach.lengthSq() - mm ** 2, 0)) < STRAY * width) {
      run.last = rank;
      run.heading.copy(reach);
    } else {
      runs.push({ first: rank, last: rank, heading: line.fromArray(to).sub(start.fromArray(from)).clone() });
      line.normalize();
    }
  });
  for (const { heading } of runs) heading.normalize();
  runs.forEach((run, rank) => {
    const next = runs.at(rank + 1);
    run.goesOn = next !== undefined && !pieces[next.first].strikes && run.heading.dot(next.heading) > SMOOTH;
  });
  return runs;
}

export function tubesOf(pieces: Piece[]): Tubes {
  const [runs, alongs, ends] = [runsOf(pieces), alongsOf(pieces), new Uint32Array(pieces.length)];
  const sides = runs.length > MANY_RUNS ? 6 : 8;
  const turns = Array.from({ length: sides }, (_, side) => (2 * Math.PI * side) / sides);
  const [cosines, sines] = [turns.map(Math.cos), turns.map(Math.sin)];
  const topmost = Math.max(...sines);
  const [facing, up, across, middle, at] = Array.from({ length: 5 }, () => new Vector3());
  const most = sides * (runs.length + (1 + 2 * CAP.length) * runs.filter(({ goesOn }) => !goesOn).length);
  const [places, normals, counts] = [3, 3, 1].map((size) => new Float32Array(size * most));
  const index = new Uint32Array(6 * most);
  let [vertices, corners] = [0, 0];

  /** Square to `facing`, and with a `rise` towards the tip of a cap. It is joined to the last unless it is a first. */
  const ring = (piece: Piece, top: Piece["to"], along: number, rise: number, isFirst: boolean) => {
    const [girth, halfWidth, halfHeight] = [Math.sqrt(1 - rise ** 2), piece.width / 2, SUNK * piece.height];
    middle.fromArray(top).addScaledVector(up.fromArray(piece.axis), -halfHeight);
    middle.addScaledVector(facing, rise * halfWidth);
    across.crossVectors(up, facing).normalize();
    for (let side = 0; side < sides; side++) {
      const wide = girth * cosines[side];
      const high = girth * sines[side];
      at.copy(middle)
        .addScaledVector(across, wide * halfWidth)
        .addScaledVector(up, (high * halfHeight) / topmost);
      at.toArray(places, 3 * (vertices + side));
      at.copy(facing).multiplyScalar(rise).addScaledVector(across, wide).addScaledVector(up, high);
      at.toArray(normals, 3 * (vertices + side));
      if (isFirst) continue;
      const own = vertices + side;
      const next = vertices + ((side + 1) % sides);
      index.set([own - sides, next - sides, next, own - sides, next, own], corners);
      corners += 6;
    }
    counts.fill(along, vertices, (vertices += sides));
  };
  runs.forEach(({ first, last, heading, goesOn }, rank) => {
    const [opening, closing] = [pieces[first], pieces[last]];
    facing.copy(heading);
    // At a sharp bend, the last run's cap covers this one's start.
    const starts = runs[rank - 1]?.goesOn ? [] : opening.strikes ? [...CAP.map((rise) => -rise).toReversed(), 0] : [0];
    const along = opening.strikes ? opening.point + INSIDE : alongs[first - 1];
    starts.forEach((rise, order) => ring(opening, opening.from, along, rise, order === 0));
    if (goesOn) facing.add(runs[rank + 1].heading).normalize();
    for (const rise of goesOn ? [0] : [0, ...CAP]) ring(closing, closing.to, alongs[last], rise, false);
    ends.fill(corners / 3, first, last + 1);
  });

  const geometry = new BufferGeometry().setIndex(new BufferAttribute(index.subarray(0, corners), 1));
  geometry.setAttribute("position", new BufferAttribute(places.subarray(0, 3 * vertices), 3));
  geometry.setAttribute("normal", new BufferAttribute(normals.subarray(0, 3 * vertices), 3));
  geometry.setAttribute("along", new BufferAttribute(counts.subarray(0, vertices), 1));
  return { geometry, alongs, ends };
}
