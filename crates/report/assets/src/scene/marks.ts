// Where and when each warning holds, and the buttons that lead there.

import { Line3, Vector3 } from "three";
import type { Mark, Piece } from "../data.ts";
import type { Scene } from "./unpack.ts";
import type { Point } from "./picture.ts";

export interface Spot {
  /** From 1. */
  number: number;
  about: string;
  place: Point;
  /** The piece of bead that is nearest, in the mark's layers. */
  piece: Piece | undefined;
}

function spotOf({ pieces }: Scene, { about, place_mm, layers }: Mark, rank: number): Spot[] {
  const wanted = new Set(layers);
  const among = pieces.filter(({ layer }) => wanted.size === 0 || wanted.has(layer + 1));
  const place = place_mm ?? among.at(0)?.from;
  if (!place) return [];
  const [at, line, near] = [new Vector3(...place), new Line3(), new Vector3()];
  let [piece, least] = [among.at(0), Infinity];
  for (const own of among) {
    line.start.set(...own.from);
    line.end.set(...own.to);
    const distance = line.closestPointToPoint(at, true, near).distanceTo(at);
    // Where a ring closes, its start is meant.
    if (distance < least - 0.01) [piece, least] = [own, distance];
  }
  return [{ number: rank + 1, about, place, piece }];
}

export function spotsOf(scene: Scene): Spot[] {
  return scene.marks.flatMap((mark, rank) => spotOf(scene, mark, rank));
}

/** Ends each marked warning and fact with a button. */
export function addButtons(spots: Spot[], visit: (spot: Spot) => void): void {
  const texts = [...document.querySelectorAll(".warnings li, .facts dt")];
  for (const spot of spots) {
    const look = {
      type: "button",
      className: "show",
      textContent: `Mark ${spot.number}`,
      title: "Show it on the part",
    };
    const button = Object.assign(document.createElement("button"), look);
    button.addEventListener("click", () => visit(spot));
    const text = texts.find((own) => own.textContent === spot.about);
    (text?.matches("dt") ? text.nextElementSibling : text)?.append(button);
  }
}
