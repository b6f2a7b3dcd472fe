// Aims a camera at the part, and opens the best view that the browser can draw.

import { Box3, PerspectiveCamera, Sphere, Vector3 } from "three";
import { flatView } from "./flat.ts";
import { labelsOver } from "./labels.ts";
import type { Spot } from "./marks.ts";
import { solidView } from "./solid.ts";
import type { Scene } from "./unpack.ts";
import type { View } from "./view.ts";

/** A pointer that moves further than this while it is pressed is dragging, and picks nothing. */
const DRAG_PX = 4;
/** This much of the torch is always in the picture. */
const TORCH_SHOWN_MM = 22;

/** A camera that has backed away until it sees the whole box, and the sphere round that box. */
function cameraFor(low: Vector3, high: Vector3, aspect: number): [PerspectiveCamera, Sphere] {
  const bounds = new Sphere(low.clone().lerp(high, 0.5), low.distanceTo(high) / 2);
  const camera = new PerspectiveCamera(20, aspect, bounds.radius / 10, bounds.radius * 100);
  camera.up.set(0, 0, 1);
  const ends = [low, high];
  const corners = ends.flatMap(({ x }) => ends.flatMap(({ y }) => ends.map(({ z }) => new Vector3(x, y, z))));
  const isOutside = (corner: Vector3) => {
    const { x, y } = corner.clone().project(camera);
    return Math.max(Math.abs(x), Math.abs(y)) > 0.86;
  };
  let distance = 2 * bounds.radius;
  do {
    distance *= 1.03;
    camera.position.set(0.45, -0.75, 0.5).setLength(distance).add(bounds.center);
    camera.lookAt(bounds.center);
    camera.updateMatrixWorld();
  } while (corners.some(isOutside) && distance < 90 * bounds.radius);
  return [camera, bounds];
}

/** Fills `holder` with a picture of the part. A click calls `pick` with the index of a point, or `visit` with a mark. */
export function openView(
  holder: HTMLElement,
  scene: Scene,
  pick: (point: number) => void,
  spots: Spot[],
  visit: (spot: Spot) => void,
): View {
  const canvas = holder.appendChild(document.createElement("canvas"));
  const context = canvas.getContext("webgl2", { antialias: true, preserveDrawingBuffer: true });
  const [low, high] = scene.plate_mm.map((corner) => new Vector3(...corner));
  const metal = new Box3(low.clone(), high.clone());
  for (const { to, axis } of scene.pieces) {
    metal.expandByPoint(new Vector3(...to));
    const nozzle = new Vector3(...axis).multiplyScalar(TORCH_SHOWN_MM).add(new Vector3(...to));
    low.min(nozzle);
    high.max(nozzle);
  }
  const [camera, bounds] = cameraFor(low, high, holder.clientWidth / holder.clientHeight);
  const drawLabels = labelsOver(holder, scene, metal, spots, visit);
  const view = context
    ? solidView(canvas, context, scene, camera, bounds, () => drawLabels(camera))
    : flatView(canvas, scene, camera);

  new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = holder;
    camera.aspect = width / height;
    camera.updateProjectionMatrix();
    view.resize(Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio));
    drawLabels(camera);
  }).observe(holder);

  let pressed: PointerEvent | undefined;
  canvas.addEventListener("pointerdown", (event) => (pressed = event));
  canvas.addEventListener("click", ({ clientX, clientY, offsetX, offsetY }) => {
    if (pressed && Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) > DRAG_PX) return;
    const point = view.pointAt((2 * offsetX) / canvas.clientWidth - 1, 1 - (2 * offsetY) / canvas.clientHeight);
    if (point !== undefined) pick(point);
  });
  return view;
}
