// A scene as three.js objects, which WebGL draws and a click is tested against.

import * as THREE from "three";
import type { Piece } from "../data.ts";
import { baseOf, meanColour } from "./base.ts";
import { bendBase, bentPieces } from "./bend.ts";
import type { Rgb } from "./colours.ts";
import { countUpTo } from "./search.ts";
import { withWire } from "./torch.ts";
import { SUNK, tubesOf } from "./tubes.ts";
import type { Scene } from "./unpack.ts";
import { paintOf, paletteOf, SHARED } from "./paint.ts";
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
  models: THREE.Mesh[];
  /** The light comes from the viewer's side of the part, as shade would falsify the colours. */
  draw(renderer: THREE.WebGLRenderer, camera: THREE.Camera, isFromBelow: boolean): void;
  hit(ray: THREE.Raycaster): Hit | undefined;
  /** Frees its memory on the graphics card. */
  dispose(): void;
}

/** Beads only roughly follow a model's surface. */
const DEPTH_MM = { base: 0.1, model: 1 };

// They outlive a scene, so that their shader is compiled once.
const PAINTS = {
  metal: paintOf(),
  model: paintOf(MODEL_COLOUR, { side: THREE.DoubleSide }),
  edge: paintOf([28, 74, 107], { shading: 0 }),
  torch: paintOf(TORCH_COLOUR, { opacity: 0.75 }),
  clamp: paintOf(CLAMP_COLOUR, { opacity: 0.6 }),
  marker: paintOf(MARK_COLOUR, { shading: 0, depthTest: false }),
};

/** A mesh whose vertices take their colours from `paint`. It shows its facets, unless it is given normals. */
function metalOf(geometry: THREE.BufferGeometry) {
  // The fourth byte keeps each colour aligned, which some drivers need for speed.
  const rgb = new THREE.BufferAttribute(new Uint8Array(4 * geometry.attributes.position.count), 4, true);
  const paint = (colourOf: (vertex: number) => Rgb) => {
    for (let vertex = 0; vertex < rgb.count; vertex++) {
      [rgb.array[4 * vertex], rgb.array[4 * vertex + 1], rgb.array[4 * vertex + 2]] = colourOf(vertex);
    }
    rgb.needsUpdate = true;
  };
  return { mesh: new THREE.Mesh(geometry.setAttribute("rgb", rgb), PAINTS.metal), paint };
}

function beadsOf(pieces: Piece[]) {
  const tubes = tubesOf(pieces);
  return { pieces, ...tubes, mesh: new THREE.Mesh(tubes.geometry, PAINTS.metal) };
}

function topNear({ from, to }: Piece, place: THREE.Vector3): THREE.Vector3 {
  const top = new THREE.Line3(new THREE.Vector3(...from), new THREE.Vector3(...to));
  return top.closestPointToPoint(place, true, new THREE.Vector3());
}

/** Closes the open end of a bead that is being laid. */
function placeHead(head: THREE.Object3D, { to, axis, width, height }: Piece): void {
  head.position.set(...to).addScaledVector(new THREE.Vector3(...axis), -SUNK * height);
  head.quaternion.setFromUnitVectors(new THREE.Vector3(0, 0, 1), new THREE.Vector3(...axis));
  head.scale.set(width / 2, width / 2, SUNK * height);
}

/** It stands along Z on the wire's tip. It is clear enough to show the metal behind it. */
function torchOf({ torch }: Scene): THREE.Group {
  const meshes = withWire(torch).map(([from, to, radius]) => {
    const shape = new THREE.CylinderGeometry(radius, radius, to - from, 24).rotateX(Math.PI / 2);
    return new THREE.Mesh(shape.translate(0, 0, (from + to) / 2), PAINTS.torch);
  });
  return new THREE.Group().add(...meshes);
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
  if (object instanceof THREE.Mesh || object instanceof THREE.Line) (object.geometry as THREE.BufferGeometry).dispose();
}

export function worldOf(scene: Scene, radiusMm: number): World {
  const [base, torch, models] = [baseOf(scene), torchOf(scene), scene.models.map(modelOf)];
  const flat = base.geometry.attributes.position.clone();
  const [plate, head] = [base.geometry, new THREE.SphereGeometry(1, 12, 8)].map((shape) =>
    metalOf(shape.deleteAttribute("normal")),
  );
  const [palette, bytes] = paletteOf(scene.points.length);
  let [beads, laidTo] = [beadsOf(scene.pieces), 0];
  const marker = new THREE.Mesh(new THREE.SphereGeometry(radiusMm / 70), PAINTS.marker);
  marker.visible = false;
  marker.renderOrder = 1;
  const fittings = new THREE.Group().add(torch, ...scene.clamps.map(clampOf));
  const root = new THREE.Scene().add(plate.mesh, beads.mesh, head.mesh, fittings, marker, ...models);

  return {
    models,
    draw(renderer, camera, isFromBelow) {
      [SHARED.side.value, SHARED.laid.value, SHARED.palette.value] = [isFromBelow ? -1 : 1, laidTo, palette];
      renderer.render(root, camera);
    },
    show(laid, colours, pose) {
      const last = laid > 0 ? beads.pieces[laid - 1] : undefined;
      plate.paint((vertex) => meanColour(base.points[vertex], colours));
      colours.forEach((rgb, point) => bytes.set(rgb, 4 * point));
      palette.needsUpdate = true;
      laidTo = last ? beads.alongs[laid - 1] + 0.01 : 0;
      beads.geometry.setDrawRange(0, 3 * beads.ends[laid - 1]);
      beads.mesh.visible = laid > 0;
      head.mesh.visible = laid > 0 && beads.pieces.at(laid)?.strikes === 0;
      if (last) {
        head.paint(() => colours[last.point]);
        placeHead(head.mesh, last);
      }
      torch.visible = Boolean(pose);
      if (pose) {
        torch.position.set(...pose.tip);
        torch.quaternion.setFromUnitVectors(new THREE.Vector3(0, 0, 1), new THREE.Vector3(...pose.axis));
      }
    },
    bend(shifts) {
      bendBase(base, flat, shifts);
      free(beads.mesh.removeFromParent());
      beads = beadsOf(bentPieces(scene.pieces, shifts));
      root.add(beads.mesh);
      fittings.visible = !shifts;
    },
    mark(point) {
      marker.position.set(...point);
      marker.visible = true;
    },
    hit(ray) {
      root.updateMatrixWorld();
      const solids = [plate.mesh, beads.mesh, ...models].filter(({ visible }) => visible);
      const hit = ray.intersectObjects(solids, false).at(0);
      if (!hit) return undefined;
      const place = hit.point.toArray();
      if (hit.object === beads.mesh) {
        const upTo = (triangles: number) => countUpTo(triangles, beads.ends.length, (rank) => beads.ends[rank]);
        const first = upTo(hit.faceIndex ?? 0);
        const offsets = beads.pieces
          .slice(first, upTo(beads.ends[first]))
          .map((own) => topNear(own, hit.point).distanceTo(hit.point));
        const piece = scene.pieces[first + offsets.indexOf(offsets.reduce((a, b) => Math.min(a, b)))];
        const { point, axis, height } = piece;
        const inside = topNear(piece, hit.point).addScaledVector(new THREE.Vector3(...axis), -height / 2);
        return { place, inside: inside.toArray(), point, isOnBase: false };
      }
      const under = (mm: number) =>
        hit.point
          .clone()
          .addScaledVector(hit.face?.normal ?? new THREE.Vector3(), -mm)
          .toArray();
      if (hit.object !== plate.mesh) {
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
    dispose() {
      root.traverse(free);
      palette.dispose();
    },
  };
}
