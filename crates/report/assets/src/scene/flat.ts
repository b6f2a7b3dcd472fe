// The part as a fixed picture from one side, for a browser without WebGL.

import { type PerspectiveCamera, Triangle, Vector3 } from "three";
import type { Pose } from "../data.ts";
import { baseOf } from "./base.ts";
import { bendBase, bentPieces } from "./bend.ts";
import { cssColour, type Rgb } from "./colours.ts";
import { withWire } from "./torch.ts";
import type { Scene } from "./unpack.ts";
import { CLAMP_COLOUR, MARK_COLOUR, MODEL_COLOUR, type Picture, type Point, TORCH_COLOUR } from "./picture.ts";

export interface Flat extends Picture {
  draw(): void;
}

/** A triangle or a piece of a bead, as the camera sees it. */
interface Shape {
  colour: string;
  widthPx: number;
  corners: Vector3[];
}

function shaded(rgb: Rgb, brightness: number): string {
  return cssColour(rgb.map((channel) => brightness * channel));
}

function farFirst(shapes: Shape[]): Shape[] {
  return shapes.toSorted((a, b) => b.corners[0].z - a.corners[0].z);
}

function modelShapes({ corners, triangles }: Scene["models"][number], camera: PerspectiveCamera): Shape[] {
  const corner = (rank: number) => new Vector3().fromArray(corners, 3 * triangles[rank]);
  return Array.from({ length: triangles.length / 3 }, (_, face) => {
    const own = [corner(3 * face), corner(3 * face + 1), corner(3 * face + 2)] as const;
    const { x, z } = new Triangle(...own).getNormal(new Vector3());
    const colour = shaded(MODEL_COLOUR, 0.7 + 0.3 * Math.abs(z) + 0.15 * x);
    return { colour, widthPx: 1, corners: own.map((at) => at.project(camera)) };
  });
}

export function flatOf(canvas: HTMLCanvasElement, scene: Scene, camera: PerspectiveCamera): Flat {
  const pen = canvas.getContext("2d");
  const [base, high] = [baseOf(scene), scene.plate_mm[1]];
  const projected = (point: Point) => new Vector3(...point).project(camera);
  const flat = base.geometry.attributes.position.clone();
  let { pieces } = scene;
  let laid = 0;
  let colours: Rgb[] = [];
  let pose: Pose | undefined;
  let marked: Point | undefined;

  function paint(corners: Vector3[], colour: string, lineWidth: number, lineCap = "round"): void {
    if (!pen) return;
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth, lineCap, lineJoin: "round" }).beginPath();
    for (const { x, y } of corners) pen.lineTo(((x + 1) * canvas.width) / 2, ((1 - y) * canvas.height) / 2);
    pen.fill();
    pen.stroke();
  }

  function draw(): void {
    const { index, attributes } = base.geometry;
    const tiles = Array.from({ length: (index?.count ?? 0) / 3 }).flatMap((_, face) => {
      const corner = (rank: number) =>
        new Vector3().fromBufferAttribute(attributes.position, index?.getX(3 * face + rank) ?? 0);
      const triangle = new Triangle(corner(0), corner(1), corner(2));
      const middle = triangle.getMidpoint(new Vector3());
      if (!triangle.isFrontFacing(middle.clone().sub(camera.position))) return [];
      const corners = [triangle.a, triangle.b, triangle.c].map((own) => own.project(camera));
      return { colour: shaded(colours[base.pointAt(face, middle)], 0.75), widthPx: 1, corners };
    });
    const distance = camera.position.distanceTo(new Vector3(...high));
    const pixelsPerMm = canvas.height / 2 / Math.tan((camera.fov * Math.PI) / 360) / distance;
    const beads = pieces.slice(0, laid).map(({ from, to, width, point }) => {
      return {
        colour: cssColour(colours[point]),
        widthPx: width * pixelsPerMm,
        corners: [projected(from), projected(to)],
      };
    });
    const models = farFirst(scene.models.flatMap((model) => modelShapes(model, camera)));
    const shapes = [...tiles, ...beads, ...models];
    pen?.clearRect(0, 0, canvas.width, canvas.height);
    // Beads on a plate's top hide it and each other in the order of laying. Anything else needs the far ones first.
    for (const { colour, widthPx, corners } of scene.facets.length > 0 ? farFirst(shapes) : shapes) {
      paint(corners, colour, widthPx);
    }
    for (const [[left, near], [right, far, top]] of scene.clamps) {
      const lid: Point[] = [
        [left, near, top],
        [right, near, top],
        [right, far, top],
        [left, far, top],
      ];
      paint(lid.map(projected), cssColour(CLAMP_COLOUR), 1);
    }
    if (pose) {
      const { tip, axis } = pose;
      const back = (mm: number) => new Vector3(...tip).addScaledVector(new Vector3(...axis), mm).project(camera);
      for (const [from, to, radius] of withWire(scene.torch)) {
        paint([back(from), back(to)], cssColour([...TORCH_COLOUR, 0.75]), 2 * radius * pixelsPerMm, "butt");
      }
    }
    if (marked) paint([projected(marked), projected(marked)], cssColour(MARK_COLOUR), 12);
  }

  return {
    draw,
    show(...shown) {
      [laid, colours, pose] = shown;
    },
    bend(shifts) {
      bendBase(base, flat, shifts);
      pieces = bentPieces(scene.pieces, shifts);
    },
    mark(point) {
      marked = point;
    },
  };
}
