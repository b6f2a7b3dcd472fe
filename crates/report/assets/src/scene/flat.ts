// The part as a fixed picture from one side, for a browser without WebGL.

import { type PerspectiveCamera, Triangle, Vector3 } from "three";
import type { Pose } from "../data.ts";
import { baseOf } from "./base.ts";
import { bendBase, bentPieces } from "./bend.ts";
import { cssColour, type Rgb } from "./colours.ts";
import { withWire } from "./torch.ts";
import type { Scene } from "./unpack.ts";
import { MARK_COLOUR, type Point, TORCH_COLOUR, type View } from "./view.ts";

/** A triangle of the base or a piece of a bead, as the camera sees it. */
interface Shape {
  /** The index of the point whose colour it takes. */
  point: number;
  brightness: number;
  widthPx: number;
  corners: Vector3[];
}

export function flatView(canvas: HTMLCanvasElement, scene: Scene, camera: PerspectiveCamera): View {
  const pen = canvas.getContext("2d");
  const [base, high] = [baseOf(scene), scene.plate_mm[1]];
  const projected = (point: Point) => new Vector3(...point).project(camera);
  const flat = base.geometry.attributes.position.clone();
  let { pieces } = scene;
  let laid = 0;
  let colours: Rgb[] = [];
  let pose: Pose | undefined;
  let marked: Vector3 | undefined;
  let shapes: Shape[] = [];

  function paint(corners: Vector3[], colour: string, lineWidth: number, lineCap = "round"): void {
    if (!pen) return;
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth, lineCap, lineJoin: "round" }).beginPath();
    for (const { x, y } of corners) pen.lineTo(((x + 1) * canvas.width) / 2, ((1 - y) * canvas.height) / 2);
    pen.fill();
    pen.stroke();
  }

  function render(): void {
    const { index, attributes } = base.geometry;
    const tiles = Array.from({ length: (index?.count ?? 0) / 3 }).flatMap((_, face) => {
      const corner = (rank: number) =>
        new Vector3().fromBufferAttribute(attributes.position, index?.getX(3 * face + rank) ?? 0);
      const triangle = new Triangle(corner(0), corner(1), corner(2));
      const middle = triangle.getMidpoint(new Vector3());
      if (!triangle.isFrontFacing(middle.clone().sub(camera.position))) return [];
      const corners = [triangle.a, triangle.b, triangle.c].map((own) => own.project(camera));
      return { point: base.pointAt(face, middle), brightness: 0.75, widthPx: 1, corners };
    });
    const distance = camera.position.distanceTo(new Vector3(...high));
    const pixelsPerMm = canvas.height / 2 / Math.tan((camera.fov * Math.PI) / 360) / distance;
    const beads = pieces.slice(0, laid).map(({ from, to, width, point }) => {
      return { point, brightness: 1, widthPx: width * pixelsPerMm, corners: [projected(from), projected(to)] };
    });
    shapes = [...tiles, ...beads];
    // Beads on a plate's top hide it and each other in the order of laying. Anything else needs the far ones first.
    if (scene.facets.length > 0) shapes.sort((a, b) => b.corners[0].z - a.corners[0].z);
    pen?.clearRect(0, 0, canvas.width, canvas.height);
    for (const { point, brightness, widthPx, corners } of shapes) {
      paint(corners, cssColour(colours[point].map((channel) => brightness * channel)), widthPx);
    }
    if (pose) {
      const { tip, axis } = pose;
      const back = (mm: number) => new Vector3(...tip).addScaledVector(new Vector3(...axis), mm).project(camera);
      for (const [from, to, radius] of withWire(scene.torch)) {
        paint([back(from), back(to)], `${TORCH_COLOUR}c0`, 2 * radius * pixelsPerMm, "butt");
      }
    }
    if (marked) paint([marked, marked], MARK_COLOUR, 12);
  }

  return {
    hint: "This browser has no WebGL, so the view is fixed.",
    show(...shown) {
      [laid, colours, pose] = shown;
      render();
    },
    bend(shifts) {
      bendBase(base, flat, shifts);
      pieces = bentPieces(scene.pieces, shifts);
    },
    mark(point) {
      marked = projected(point);
      render();
    },
    look() {
      // The view is fixed.
    },
    resize(width, height) {
      Object.assign(canvas, { width, height });
      render();
    },
    pointAt(x, y) {
      const isNear = ({ corners: [from, to] }: Shape) =>
        Math.hypot((from.x + to.x) / 2 - x, (from.y + to.y) / 2 - y) < 0.04;
      return shapes.findLast(isNear)?.point;
    },
  };
}
