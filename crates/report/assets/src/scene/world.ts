// A scene as three.js objects, which WebGL draws and a click is tested against.

import * as THREE from "three";
import type { Piece } from "../data.ts";
import { baseOf, meanColour } from "./base.ts";
import { bendBase, bentPieces } from "./bend.ts";
import type { Rgb } from "./colours.ts";
import { countUpTo } from "./search.ts";
import { withWire } from "./torch.ts";
import type { Scene } from "./unpack.ts";
import { CLAMP_COLOUR, MARK_COLOUR, MODEL_COLOUR, type Picture, type Point, TORCH_COLOUR } from "./picture.ts";

/** What a ray meets first. */
export interface Hit {
  place: Point;
  /** A place in the metal just under it. */
  inside: Point;
  /** The scene's point that stands for it, unless it is on a model. */
  point?: number;
  /** The model's index. */
  model?: number;
  isOnBase: boolean;
}

export interface World extends Picture {
  root: THREE.Scene;
  models: THREE.Mesh[];
  lamps: THREE.Light[];
  hit(ray: THREE.Raycaster): Hit | undefined;
  /** Frees its memory on the graphics card. */
  dispose(): void;
}

/** Beyond this many pieces, each is a few pixels wide, and half the faces do. */
const MANY_PIECES = 8000;
/** Beads only roughly follow a model's surface. */
const DEPTH_MM = { base: 0.1, model: 1 };

// Materials outlive a scene, so that their shaders are compiled once.
const PAINTS = {
  bead: new THREE.MeshLambertMaterial(),
  base: new THREE.MeshLambertMaterial({ vertexColors: true, flatShading: true }),
  model: new THREE.MeshLambertMaterial({ color: colourOf(MODEL_COLOUR), flatShading: true, side: THREE.DoubleSide }),
  edge: new THREE.LineBasicMaterial({ color: "#1c4a6b" }),
  torch: new THREE.MeshLambertMaterial({ color: TORCH_COLOUR, transparent: true, opacity: 0.75 }),
  clamp: new THREE.MeshLambertMaterial({ color: CLAMP_COLOUR, transparent: true, opacity: 0.55 }),
  marker: new THREE.MeshBasicMaterial({ color: MARK_COLOUR, depthTest: false }),
};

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
  const [placer, sides] = [new THREE.Object3D(), pieces.length > MANY_PIECES ? 6 : 12];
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

  const tube = new THREE.CylinderGeometry(0.5, 0.5, 1, sides, 1, true).rotateX(Math.PI / 2);
  const tubes = new THREE.InstancedMesh(tube, PAINTS.bead, pieces.length);
  pieces.forEach((piece, index) => tubes.setMatrixAt(index, matrixAt(piece, 0.5)));
  tubes.computeBoundingSphere();
  const balls = new THREE.InstancedMesh(new THREE.SphereGeometry(0.5, sides, sides / 2), PAINTS.bead, joints.length);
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
  const meshes = withWire(torch).map(([from, to, radius]) => {
    const shape = new THREE.CylinderGeometry(radius, radius, to - from, 24).rotateX(Math.PI / 2);
    return new THREE.Mesh(shape.translate(0, 0, (from + to) / 2), PAINTS.torch);
  });
  return new THREE.Group().add(...meshes);
}

function lights(): THREE.Light[] {
  const [sky, sun] = [new THREE.HemisphereLight("#ffffff", "#888888", 2.0), new THREE.DirectionalLight("#ffffff", 1.4)];
  sky.position.set(0, 0, 1);
  sun.position.set(0.3, -0.6, 1);
  return [sky, sun];
}

/** Lines along its sharp edges show a model's shape where light alone does not. */
function modelOf({ corners, triangles }: Scene["models"][number]): THREE.Mesh {
  const shape = new THREE.BufferGeometry().setAttribute("position", new THREE.BufferAttribute(corners, 3));
  shape.setIndex(new THREE.BufferAttribute(triangles, 1));
  const mesh = new THREE.Mesh(shape, PAINTS.model);
  const isQuick = triangles.length < 60_000;
  return isQuick ? mesh.add(new THREE.LineSegments(new THREE.EdgesGeometry(shape, 35), PAINTS.edge)) : mesh;
}

function clampOf(corners: [Point, Point]): THREE.Mesh {
  const [low, high] = corners.map((corner) => new THREE.Vector3(...corner));
  // A little larger, as a face that is flush with the plate's would flicker.
  const shape = new THREE.BoxGeometry(...high.clone().sub(low).addScalar(0.2).toArray());
  return new THREE.Mesh(shape.translate(...low.lerp(high, 0.5).toArray()), PAINTS.clamp);
}

function free(object: THREE.Object3D): void {
  if (object instanceof THREE.InstancedMesh) object.dispose();
  if (object instanceof THREE.Mesh || object instanceof THREE.Line) (object.geometry as THREE.BufferGeometry).dispose();
}

export function worldOf(scene: Scene, radiusMm: number): World {
  const [base, torch, lamps, models] = [baseOf(scene), torchOf(scene), lights(), scene.models.map(modelOf)];
  const flat = base.geometry.attributes.position.clone();
  let beads = beadsOf(scene.pieces);
  const baseColours = new THREE.BufferAttribute(new Float32Array(3 * base.points.length), 3);
  base.geometry.setAttribute("color", baseColours);
  const plate = new THREE.Mesh(base.geometry, PAINTS.base);
  const laidBeads = new THREE.Group().add(...beads.map(({ mesh }) => mesh));
  const marker = new THREE.Mesh(new THREE.SphereGeometry(radiusMm / 70), PAINTS.marker);
  marker.visible = false;
  marker.renderOrder = 1;
  const fittings = new THREE.Group().add(torch, ...scene.clamps.map(clampOf));
  const root = new THREE.Scene().add(plate, laidBeads, fittings, marker, ...models, ...lamps);

  return {
    root,
    models,
    lamps,
    show(laid, rgbs, pose) {
      const colours = rgbs.map(colourOf);
      base.points.forEach((points, vertex) =>
        colourOf(meanColour(points, rgbs)).toArray(baseColours.array, 3 * vertex),
      );
      baseColours.needsUpdate = true;
      torch.visible = Boolean(pose);
      if (pose) {
        torch.position.set(...pose.tip);
        torch.quaternion.setFromUnitVectors(new THREE.Vector3(0, 0, 1), new THREE.Vector3(...pose.axis));
      }
      for (const { mesh, pieces } of beads) {
        pieces.forEach((piece, rank) => mesh.setColorAt(rank, colours[scene.pieces[piece].point]));
        mesh.count = countUpTo(laid - 1, pieces.length, (rank) => pieces[rank]);
        mesh.visible = mesh.count > 0;
        if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
      }
    },
    bend(shifts) {
      bendBase(base, flat, shifts);
      laidBeads.traverse(free);
      beads = beadsOf(bentPieces(scene.pieces, shifts));
      laidBeads.clear().add(...beads.map(({ mesh }) => mesh));
      fittings.visible = !shifts;
    },
    mark(point) {
      marker.position.set(...point);
      marker.visible = true;
    },
    hit(ray) {
      root.updateMatrixWorld();
      const hit = ray.intersectObjects([plate, ...laidBeads.children, ...models], false).at(0);
      if (!hit) return undefined;
      const place = hit.point.toArray();
      const bead = beads.find(({ mesh }) => mesh === hit.object);
      if (bead) {
        const { from, to, axis, height, point } = scene.pieces[bead.pieces[hit.instanceId ?? 0]];
        const top = new THREE.Line3(new THREE.Vector3(...from), new THREE.Vector3(...to));
        const inside = top.closestPointToPoint(hit.point, true, new THREE.Vector3());
        inside.addScaledVector(new THREE.Vector3(...axis), -height / 2);
        return { place, inside: inside.toArray(), point, isOnBase: false };
      }
      const under = (mm: number) =>
        hit.point
          .clone()
          .addScaledVector(hit.face?.normal ?? new THREE.Vector3(), -mm)
          .toArray();
      if (hit.object !== plate) {
        return {
          place,
          inside: under(DEPTH_MM.model),
          model: models.findIndex((own) => own === hit.object),
          isOnBase: false,
        };
      }
      return {
        place,
        inside: under(DEPTH_MM.base),
        point: base.pointAt(hit.faceIndex ?? 0, hit.point),
        isOnBase: true,
      };
    },
    dispose: () => root.traverse(free),
  };
}
