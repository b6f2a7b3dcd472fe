// The lines and the marks that lie over a layer's beads: where each starts, runs and ends, and in which order.

import type { ScatterData } from "plotly.js";
import type { Piece, Travel } from "../data.ts";

export type Ring = [number, number][];
/** A null lifts the pen. */
type Polyline = Record<"x" | "y", (number | null)[]>;
type Trace = ScatterData & Polyline & { name: string };

/** The torch's lean is marked at about this many places in a layer, and so is its direction. */
const MARKS = 24;
const PATH_COLOUR = "#0072b2";

export function polylineOf(strokes: (Piece | Travel)[]): Polyline {
  const [x, y]: Polyline["x"][] = [[], []];
  for (const { from, to } of strokes) {
    if (x.at(-1) !== from[0] || y.at(-1) !== from[1]) {
      x.push(null, from[0]);
      y.push(null, from[1]);
    }
    x.push(to[0]);
    y.push(to[1]);
  }
  return { x, y };
}

function placesOf(places: number[][]): Polyline {
  return { x: places.map((at) => at[0]), y: places.map((at) => at[1]) };
}

/** At least one for each bead. */
function arrowTrace(beads: Piece[][]): Trace {
  const apart = beads.flat().length / MARKS;
  const shown = beads.flatMap((bead) => {
    const count = Math.ceil(bead.length / Math.max(apart, 5));
    return Array.from({ length: count }, (_, rank) => bead[Math.floor(((rank + 0.5) * bead.length) / count)]);
  });
  const angle = shown.map(({ from, to }) => (Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI);
  const marker = { symbol: "arrow", size: 9, color: PATH_COLOUR, angle } as const;
  return { name: "Direction", ...placesOf(shown.map(({ to }) => to)), mode: "markers", marker };
}

/** `beads` has each one's pieces, by its number in the build. */
export function pathTraces(beads: Map<number, Piece[]>, travels: Travel[], rings: Ring[]): Trace[] {
  const [x, y] = [0, 1].map((axis) => rings.flatMap((ring) => [...ring.map((corner) => corner[axis]), null]));
  const all = [...beads.values()];
  const ends = placesOf(all.map((bead) => bead[bead.length - 1].to));
  const starts = {
    ...placesOf(all.map((bead) => bead[0].from)),
    text: Array.from(beads.keys(), String),
    textposition: "top right",
    marker: { color: "#ffffff", size: 8, line: { color: "#000", width: 2 } },
  } as const;
  return [
    { name: "Path", ...polylineOf(all.flat()), mode: "lines", line: { color: PATH_COLOUR, width: 1 } },
    { name: "Outline", x, y, mode: "lines", line: { color: "#000000", width: 1 } },
    { name: "Travel", ...polylineOf(travels), mode: "lines", line: { color: "#566173", width: 1.2, dash: "dash" } },
    arrowTrace(all),
    { name: "End", ...ends, mode: "markers", marker: { symbol: "square", color: "#000000", size: 7 } },
    { name: "Start", ...starts, mode: "text+markers" },
  ];
}

/** Where a layer is not level, the one before it and the way that the torch leans. */
export function guideTraces(pieces: Piece[], before: Piece[]): Trace[] {
  const shown = pieces.filter((_, rank) => rank % Math.ceil(pieces.length / MARKS) === 0);
  const leans = shown.map(({ from, axis, width }): Travel => {
    return { from: [from[0], from[1]], to: [from[0] + width * axis[0], from[1] + width * axis[1]], layer: 0 };
  });
  return [
    { name: "Layer before", ...polylineOf(before), mode: "lines", line: { color: "#8a939e", width: 1 } },
    { name: "To the torch", ...polylineOf(leans), mode: "lines", line: { color: "#009e73", width: 2 } },
  ];
}
