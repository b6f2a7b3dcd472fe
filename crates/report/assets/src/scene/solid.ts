// The part in 3D, through WebGL.

import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Piece } from "../data.ts";
import { baseOf, meanColour } from "./base.ts";
import { bendBase, bentPieces } from "./bend.ts";
import type { Rgb } from "./colours.ts";
import { countUpTo } from "./search.ts";
import { withWire } from "./torch.ts";
import type { Scene } from "./unpack.ts";
import { MARK_COLOUR, TORCH_COLOUR, type Point, type View } from "./view.ts";

/** A place is looked at from this share of the distance for the whole part. */
const NEARER = 0.5;

/** Copies of one shape, and for each copy the index of its piece. */
interface Instances {
  mesh: THREE.InstancedMesh;
  pieces: number[];
}

function colourOf([r, g, b]: Rgb): THREE.Color {
  return new THREE.Color().setRGB(r / 255, g / 255, b / 255, THREE.SRGBColorSpace);
}

/** A bead is an elliptic tube that sinks into the bead below, with a round joint at each end and bend. */
function beadsOf(pieces: Piece[]): Instances[] {
  const [placer, material] = [new THREE.Object3D(), new THREE.MeshLambertMaterial()];
  const matrixAt = (piece: Piece, share: number, length?: number) => {
    const up = placer.up.set(...piece.axis);
    const sunk = (top: Point) => new THREE.Vector3(...top).addScaledVector(up, -0.85 * piece.height);
    const [from, to] = [sunk(piece.from), sunk(piece.to)];
    placer.position.copy(from).lerp(to, share);
    placer.lookAt(to.clone().sub(from).add(placer.position));
    placer.scale.set(piece.width, 1.7 * piece.height, length ?? from.distanceTo(to) + 0.05 * piece.width);
    placer.updateMatrix();
    return placer.matrix;
  };
  const heading = ({ from, to }: Piece) => new THREE.Vector3(...to).sub(new THREE.Vector3(...from)).normalize();
  const joints: { index: number; share: number }[] = [];
  pieces.forEach((piece, index) => {
    const next = pieces.at(index + 1);
    if (piece.strikes) joints.push({ index, share: 0 });
    if (!next || next.strikes || heading(next).dot(heading(piece)) < 0.995) joints.push({ index, share: 1 });
  });

  const tube = new THREE.CylinderGeometry(0.5, 0.5, 1, 12).rotateX(Math.PI / 2);
  const tubes = new THREE.InstancedMesh(tube, material, pieces.length);
  pieces.forEach((piece, index) => tubes.setMatrixAt(index, matrixAt(piece, 0.5)));
  tubes.computeBoundingSphere();
  const balls = new THREE.InstancedMesh(new THREE.SphereGeometry(0.5, 12, 6), material, joints.length);
  joints.forEach(({ index, share }, rank) => {
    balls.setMatrixAt(rank, matrixAt(pieces[index], share, pieces[index].width));
  });
  balls.computeBoundingSphere();
  return [
    { mesh: tubes, pieces: [...pieces.keys()] },
    { mesh: balls, pieces: joints.map(({ index }) => index) },
  ];
}

/** It stands along Z on the wire's tip. It is clear enough to show the metal behind it. */
function torchOf({ torch }: Scene): THREE.Group {
  const material = new THREE.MeshLambertMaterial({ color: TORCH_COLOUR, transparent: true, opacity: 0.75 });
  const meshes = withWire(torch).map(([from, to, radius]) => {
    const shape = new THREE.CylinderGeometry(radius, radius, to - from, 24).rotateX(Math.PI / 2);
    return new THREE.Mesh(shape.translate(0, 0, (from + to) / 2), material);
  });
  return new THREE.Group().add(...meshes);
}

function lights(): THREE.Light[] {
  const [sky, sun] = [new THREE.HemisphereLight("#ffffff", "#888888", 2.0), new THREE.DirectionalLight("#ffffff", 1.4)];
  sky.position.set(0, 0, 1);
  sun.position.set(0.3, -0.6, 1);
  return [sky, sun];
}

export function solidView(
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
  scene: Scene,
  camera: THREE.PerspectiveCamera,
  bounds: THREE.Sphere,
  onMove: () => void,
): View {
  const [base, torch, lamps] = [baseOf(scene), torchOf(scene), lights()];
  const flat = base.geometry.attributes.position.clone();
  let beads = beadsOf(scene.pieces);
  const baseColours = new THREE.BufferAttribute(new Float32Array(3 * base.points.length), 3);
  base.geometry.setAttribute("color", baseColours);
  const basePaint = new THREE.MeshLambertMaterial({ vertexColors: true, flatShading: true });
  const plate = new THREE.Mesh(base.geometry, basePaint);
  const metal = new THREE.Group().add(plate, ...beads.map(({ mesh }) => mesh));
  const paint = new THREE.MeshBasicMaterial({ color: MARK_COLOUR, depthTest: false });
  const marker = new THREE.Mesh(new THREE.SphereGeometry(bounds.radius / 70), paint);
  marker.visible = false;
  marker.renderOrder = 1;
  const world = new THREE.Scene().add(metal, marker, torch, ...lamps);
  const renderer = new THREE.WebGLRenderer({ canvas, context });
  renderer.setClearColor("#ffffff");
  const render = () => {
    // The light comes from the viewer's side of the part, as shade would falsify the colours.
    const side = camera.position.z < controls.target.z - 1e-6 ? -1 : 1;
    for (const { position } of lamps) position.z = side;
    renderer.render(world, camera);
  };

  const controls = new OrbitControls(camera, canvas);
  controls.target.copy(bounds.center);
  controls.saveState();
  // An upright swipe scrolls the page, and a sideways one turns the part.
  canvas.style.touchAction = "pan-y";
  controls.zoomToCursor = true;
  // Where only the plate's top is traced, the view stays above it.
  if (scene.facets.length === 0) controls.maxPolarAngle = Math.PI / 2;
  controls.update();
  controls.addEventListener("change", render);
  controls.addEventListener("change", onMove);
  const scrollPageUnlessCtrl = (event: WheelEvent) => event.ctrlKey || event.stopPropagation();
  canvas.parentElement?.addEventListener("wheel", scrollPageUnlessCtrl, { capture: true, passive: true });

  return {
    hint: "Drag to turn, Ctrl and scroll to zoom, right-drag to move.",
    show(laid, rgbs, { tip, axis }) {
      const colours = rgbs.map(colourOf);
      base.points.forEach((points, vertex) =>
        colourOf(meanColour(points, rgbs)).toArray(baseColours.array, 3 * vertex),
      );
      baseColours.needsUpdate = true;
      torch.position.set(...tip);
      torch.quaternion.setFromUnitVectors(new THREE.Vector3(0, 0, 1), new THREE.Vector3(...axis));
      for (const { mesh, pieces } of beads) {
        pieces.forEach((piece, rank) => mesh.setColorAt(rank, colours[scene.pieces[piece].point]));
        mesh.count = countUpTo(laid - 1, pieces.length, (rank) => pieces[rank]);
        if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
      }
      render();
    },
    bend(shifts) {
      bendBase(base, flat, shifts);
      for (const { mesh } of beads) mesh.dispose();
      beads = beadsOf(bentPieces(scene.pieces, shifts));
      metal.clear().add(plate, ...beads.map(({ mesh }) => mesh));
      torch.visible = !shifts;
    },
    mark(point) {
      marker.position.set(...point);
      marker.visible = true;
      render();
    },
    look(place) {
      const from = camera.position.clone().sub(controls.target);
      controls.reset();
      if (!place) return;
      from.setLength(NEARER * camera.position.distanceTo(controls.target));
      camera.position.copy(controls.target.set(...place)).add(from);
      controls.update();
    },
    resize(width, height) {
      renderer.setSize(width, height, false);
      render();
    },
    pointAt(x, y) {
      const ray = new THREE.Raycaster();
      ray.setFromCamera(new THREE.Vector2(x, y), camera);
      const hit = ray.intersectObject(metal).at(0);
      if (!hit) return undefined;
      const bead = beads.find(({ mesh }) => mesh === hit.object);
      return bead ? scene.pieces[bead.pieces[hit.instanceId ?? 0]].point : base.pointAt(hit.faceIndex ?? 0, hit.point);
    },
  };
}
