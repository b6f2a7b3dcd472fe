// What is written over the picture of the part: its axes, its probes and its marks.

import { type Box3, type Camera, Vector3 } from "three";
import { roundStep } from "./colours.ts";
import type { Spot } from "./marks.ts";
import type { Scene } from "./unpack.ts";
import type { Point } from "./picture.ts";

const TICKS_APART_PX = 55;
const PIN = "M0 0L-8 -14A10 10 0 1 1 8 -14Z";

function svg(tag: string, attributes: Record<string, string | number>, ...content: (Node | string)[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...content);
  return element;
}

/** From a place on the part to pixels. Z is under 1 for what is in front of the camera. */
type Projection = (place: Vector3) => Vector3;

/** A scale along the edge of the box that is lowest on the screen, or for Z the furthest left. */
function axisOf(axis: number, { min, max }: Box3, onScreen: Projection): SVGElement[] {
  const corners = [min.x, max.x].flatMap((x) => [min.y, max.y].map((y) => new Vector3(x, y, min.z)));
  const at = (corner: Vector3, mm: number) => onScreen(corner.clone().setComponent(axis, mm));
  const [low, high] = [min.getComponent(axis), max.getComponent(axis)];
  const rank = (corner: Vector3) => (axis === 2 ? -onScreen(corner).x : at(corner, (low + high) / 2).y);
  const corner = corners.reduce((best, own) => (rank(own) > rank(best) ? own : best));
  const [from, to] = [at(corner, low), at(corner, high)];
  const lengthPx = Math.hypot(to.x - from.x, to.y - from.y);
  if (lengthPx < 20 || Math.max(from.z, to.z) > 1) return [];

  const out = new Vector3(to.y - from.y, from.x - to.x, 0).normalize();
  if (out.dot(from.clone().sub(onScreen(min.clone().lerp(max, 0.5)))) < 0) out.negate();
  const beside = (mm: number, px: number) => at(corner, mm).addScaledVector(out, px);
  const line = (a: Vector3, b: Vector3) => svg("line", { x1: a.x, y1: a.y, x2: b.x, y2: b.y });
  const text = ({ x, y }: Vector3, words: string, kind: string) => svg("text", { x, y, class: kind }, words);
  const step = roundStep(((high - low) * (axis === 2 ? 0.4 : 1) * TICKS_APART_PX) / Math.min(lengthPx, 2000));
  const first = Math.ceil(low / step);
  const ticks = Array.from({ length: Math.floor(high / step) - first + 1 }, (_, own) => (first + own) * step);
  return [
    line(from, to),
    ...ticks.flatMap((mm) => [
      line(beside(mm, 0), beside(mm, 4)),
      text(beside(mm, 15), String(Number(mm.toPrecision(6))), "tick"),
    ]),
    text(beside((low + high) / 2, 34), "XYZ"[axis], "axis"),
  ];
}

/** Moves each element to its place, and tells `settle` how many earlier ones lie within so many pixels of it. */
function pin(
  pinned: { place: Point; element: SVGElement }[],
  onScreen: Projection,
  [wide, high]: [number, number],
  settle: (element: SVGElement, under: number) => void,
): void {
  const taken: Vector3[] = [];
  for (const { place, element } of pinned) {
    const at = onScreen(new Vector3(...place));
    Object.assign(element.style, { translate: `${at.x}px ${at.y}px`, display: at.z > 1 ? "none" : "" });
    settle(element, taken.filter(({ x, y }) => Math.abs(x - at.x) < wide && Math.abs(y - at.y) < high).length);
    taken.push(at);
  }
}

/** Gives their element, and the function that draws them anew. */
export function labelsOver(holder: HTMLElement, scene: Scene, box: Box3, spots: Spot[], visit: (spot: Spot) => void) {
  const axes = svg("g", {});
  const probes = scene.probes.map(([name, place]) => {
    const parts = [svg("title", {}, name), svg("circle", { r: 3 }), svg("text", { x: 7 }, name)];
    return { place, element: svg("g", { class: "probe" }, ...parts) };
  });
  const marks = spots.map((spot) => {
    const parts = [svg("title", {}, spot.about), svg("path", { d: PIN }), svg("text", { y: -20 }, String(spot.number))];
    const element = svg("g", { class: "mark" }, ...parts);
    element.addEventListener("click", () => visit(spot));
    return { place: spot.place, element };
  });
  // Paper has another shape than the screen, and the picture is fitted into it in the same way.
  const sheet = svg("svg", { preserveAspectRatio: "xMidYMid meet" }, axes);
  sheet.append(...[...probes, ...marks].map(({ element }) => element));
  holder.append(sheet);

  const draw = (camera: Camera): void => {
    const { clientWidth: width, clientHeight: height } = holder;
    sheet.setAttribute("viewBox", `0 0 ${width} ${height}`);
    const onScreen: Projection = (place) => {
      const { x, y, z } = place.clone().project(camera);
      return new Vector3(((x + 1) * width) / 2, ((1 - y) * height) / 2, z);
    };
    axes.replaceChildren(...[0, 1, 2].flatMap((axis) => axisOf(axis, box, onScreen)));
    // A name that would cover another is left to its tooltip.
    pin(probes, onScreen, [70, 12], (element, under) => element.classList.toggle("crowded", under > 0));
    // Marks at one place lean apart, so that each can be seen and clicked.
    pin(marks, onScreen, [14, 14], ({ style }, under) =>
      style.setProperty("transform", `rotate(${60 * Math.ceil(under / 2) * (-1) ** under}deg)`),
    );
  };
  return { sheet, draw };
}
