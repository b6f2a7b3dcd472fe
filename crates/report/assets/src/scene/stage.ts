// A canvas and its camera. They stay while scenes come and go, so a new result is seen as the last one was.

import { Box3, PerspectiveCamera, Plane, Raycaster, Vector2, Vector3, WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { type Flat, flatOf } from "./flat.ts";
import { boxesOf, difference, frame } from "./framing.ts";
import { labelsOver } from "./labels.ts";
import type { Spot } from "./marks.ts";
import type { Picture, Point } from "./picture.ts";
import type { Scene } from "./unpack.ts";
import { type Hit, type World, worldOf } from "./world.ts";

/** A pointer that moves further than this while it is pressed is dragging, and picks nothing. */
const DRAG_PX = 4;
/** A place is looked at from this share of the distance for the whole part. */
const NEARER = 0.5;
/** A new scene is framed anew if its box differs by more than this share: the first if the user has moved the camera. */
const REFRAME = { moved: 0.6, still: 0.08 };

/** Is told how far a model has been dragged in X and Y. */
export type Mover = (model: number, byMm: [number, number]) => void;

export class Stage {
  readonly hint: string;
  onClick: ((hit: Hit) => void) | undefined;
  #mover: Mover | undefined;
  readonly #holder: HTMLElement;
  readonly #canvas = document.createElement("canvas");
  readonly #camera = new PerspectiveCamera(20);
  readonly #renderer: WebGLRenderer | undefined;
  readonly #controls: OrbitControls;
  readonly #observer = new ResizeObserver(() => this.#resize());
  #loaded: { world: World; flat: Flat | undefined; labels: ReturnType<typeof labelsOver>; seen: Box3 } | undefined;
  #framed = new Box3();
  #size = "";
  #isMoved = false;
  #isDue = false;

  /** On a page that scrolls, the wheel zooms only with Ctrl. */
  constructor(holder: HTMLElement, isPageScrolled: boolean) {
    const canvas = holder.appendChild(this.#canvas);
    const context = canvas.getContext("webgl2", { antialias: true, preserveDrawingBuffer: true });
    this.#holder = holder;
    this.#renderer = context ? new WebGLRenderer({ canvas, context }) : undefined;
    this.#renderer?.setClearColor("#ffffff");
    this.#camera.up.set(0, 0, 1);
    this.#controls = Object.assign(new OrbitControls(this.#camera, canvas), { zoomToCursor: true });
    this.#controls.enabled = Boolean(context);
    this.#controls.addEventListener("start", () => (this.#isMoved = true));
    this.#controls.addEventListener("change", () => this.#draw());
    this.mover = undefined;
    const zoom = isPageScrolled ? "Ctrl and scroll" : "scroll";
    this.hint = context
      ? `Drag to turn, ${zoom} to zoom, right-drag to move.`
      : "This browser has no WebGL, so the view is fixed.";
    const scrollPageUnlessCtrl = (event: WheelEvent) => event.ctrlKey || event.stopPropagation();
    if (isPageScrolled) holder.addEventListener("wheel", scrollPageUnlessCtrl, { capture: true, passive: true });

    let pressed: PointerEvent | undefined;
    holder.addEventListener("pointerdown", (event) => this.#grab((pressed = event)), { capture: true });
    canvas.addEventListener("click", (event) => {
      if (pressed && Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > DRAG_PX) return;
      const hit = this.#loaded?.world.hit(this.#rayAt(event));
      if (hit) this.onClick?.(hit);
    });
    this.#resize();
    this.#observer.observe(holder);
  }

  /** While there is one, dragging a model moves it. */
  set mover(mover: Mover | undefined) {
    this.#mover = mover;
    // Otherwise an upright swipe scrolls the page, and a sideways one turns the part.
    this.#canvas.style.touchAction = mover ? "none" : "pan-y";
  }

  /** Takes the place of the last scene. `visit` is called with a mark that is clicked. */
  load(scene: Scene, spots: Spot[], visit: (spot: Spot) => void): Picture {
    this.#unload();
    const { metal, seen } = boxesOf(scene);
    const world = worldOf(scene, seen.min.distanceTo(seen.max) / 2);
    const flat = this.#renderer ? undefined : flatOf(this.#canvas, scene, this.#camera);
    this.#loaded = { world, flat, seen, labels: labelsOver(this.#holder, scene, metal, spots, visit) };
    // Where only the plate's top is traced, the view stays above it.
    this.#controls.maxPolarAngle = scene.facets.length === 0 ? Math.PI / 2 : Math.PI;
    if (!(difference(this.#framed, seen) < REFRAME[this.#isMoved ? "moved" : "still"])) this.look();
    const change = (act: (picture: Picture) => void) => {
      (flat ? [world, flat] : [world]).forEach(act);
      this.#draw();
    };
    return {
      show: (...shown) => change((own) => own.show(...shown)),
      bend: (shifts) => change((own) => own.bend(shifts)),
      mark: (point) => change((own) => own.mark(point)),
    };
  }

  /** Goes nearer to a place, or back to the first view of the whole part. */
  look(place?: Point): void {
    if (!this.#loaded) return;
    const [{ position }, { target }] = [this.#camera, this.#controls];
    const from = position.clone().sub(target);
    this.#framed = this.#loaded.seen;
    frame(this.#camera, this.#framed);
    this.#framed.getCenter(target);
    this.#isMoved = Boolean(place && this.#renderer);
    if (place && this.#isMoved) {
      from.setLength(NEARER * position.distanceTo(target));
      position.copy(target.set(...place)).add(from);
    }
    this.#controls.update();
    this.#draw();
  }

  /** A browser keeps only a few WebGL contexts. */
  dispose(): void {
    this.#unload();
    this.#observer.disconnect();
    this.#controls.dispose();
    this.#renderer?.dispose();
    this.#renderer?.forceContextLoss();
  }

  #unload(): void {
    this.#loaded?.world.dispose();
    this.#loaded?.labels.sheet.remove();
    this.#loaded = undefined;
  }

  #rayAt({ clientX, clientY }: MouseEvent): Raycaster {
    const [{ left, top, width, height }, ray] = [this.#canvas.getBoundingClientRect(), new Raycaster()];
    ray.setFromCamera(
      new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height),
      this.#camera,
    );
    return ray;
  }

  #grab(event: PointerEvent): void {
    const [mover, world] = [this.#mover, this.#loaded?.world];
    const hit = mover && event.button === 0 && event.isPrimary ? world?.hit(this.#rayAt(event)) : undefined;
    if (!mover || !world || hit?.model === undefined) return;
    // The camera's controls must not see this press.
    event.stopPropagation();
    const { model, place } = hit;
    const [shift, level] = [world.models[model].position, new Plane(new Vector3(0, 0, 1), -place[2])];
    const dragging = new AbortController();
    const on = (kind: `pointer${"move" | "up" | "cancel"}`, act: (own: PointerEvent) => void) =>
      addEventListener(kind, act, { signal: dragging.signal });
    on("pointermove", (own) => {
      const at = this.#rayAt(own).ray.intersectPlane(level, new Vector3());
      if (at)
        shift.copy(
          at
            .sub(new Vector3(...place))
            .round()
            .setZ(0),
        );
      this.#draw();
    });
    on("pointerup", () => {
      dragging.abort();
      if (shift.length() > 0) mover(model, [shift.x, shift.y]);
    });
    on("pointercancel", () => {
      dragging.abort();
      shift.set(0, 0, 0);
      this.#draw();
    });
  }

  #resize(): void {
    const { clientWidth: width, clientHeight: height } = this.#holder;
    const [before, size] = [this.#size, [width, height, devicePixelRatio].join()];
    this.#size = size;
    if (width * height === 0 || size === before) return;
    const pixels = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)] as const;
    if (this.#renderer) this.#renderer.setSize(...pixels, false);
    else [this.#canvas.width, this.#canvas.height] = pixels;
    this.#camera.aspect = width / height;
    this.#camera.updateProjectionMatrix();
    if (this.#isMoved) this.#draw();
    else this.look();
  }

  /** All changes of one task are drawn together. */
  #draw(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      // Its holder may have changed with its scene, and the observer would say so only after this picture.
      this.#resize();
      this.#isDue = false;
      if (!this.#loaded || this.#holder.clientWidth === 0) return;
      const { world, flat, labels } = this.#loaded;
      const isFromBelow = this.#camera.position.z < this.#controls.target.z - 1e-6;
      this.#camera.updateMatrixWorld();
      if (this.#renderer) world.draw(this.#renderer, this.#camera, isFromBelow);
      flat?.draw();
      labels.draw(this.#camera);
    });
  }
}
