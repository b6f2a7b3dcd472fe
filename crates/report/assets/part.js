// The part in 3D or, without WebGL, as a flat picture from one side. Both can `show` and `mark`.
"use strict";

function partView(holder, scene, pick) {
  const canvas = holder.appendChild(document.createElement("canvas"));
  const context = canvas.getContext("webgl2", { antialias: true, preserveDrawingBuffer: true });
  const [low, high] = scene.plate_mm.map((corner) => new THREE.Vector3(...corner));
  const top = high.clone().setZ(scene.pieces.reduce((z, piece) => Math.max(z, piece.z1), high.z));
  const [centre, radius] = [low.clone().lerp(top, 0.5), low.distanceTo(top) / 2];
  const camera = new THREE.PerspectiveCamera(20, holder.clientWidth / holder.clientHeight, radius / 10, radius * 100);
  camera.up.set(0, 0, 1);
  const look = (distance) => {
    camera.position.set(0.45, -0.75, 0.5).setLength(distance).add(centre);
    camera.lookAt(centre);
    camera.updateMatrixWorld();
  };
  // It backs away until the whole box is in view.
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => new THREE.Vector3(...["x", "y", "z"].map((axis, bit) => [low, top][(bits >> bit) & 1][axis])));
  const isOutside = (corner) => corner.clone().project(camera).toArray().slice(0, 2).some((share) => Math.abs(share) > 0.98);
  let distance = 2 * radius;
  do look((distance *= 1.03));
  while (corners.some(isOutside) && distance < 90 * radius);

  const view = context ? solidView(canvas, context, scene, camera, centre, radius) : flatView(canvas, scene, camera);
  new ResizeObserver(() => {
    camera.aspect = holder.clientWidth / holder.clientHeight;
    camera.updateProjectionMatrix();
    view.resize(...[holder.clientWidth, holder.clientHeight].map((size) => Math.round(size * devicePixelRatio)));
  }).observe(holder);
  let pressed;
  canvas.addEventListener("pointerdown", (event) => (pressed = event));
  canvas.addEventListener("click", (event) => {
    if (pressed && Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > 4) return;
    const point = view.pointAt((2 * event.offsetX) / canvas.clientWidth - 1, 1 - (2 * event.offsetY) / canvas.clientHeight);
    if (point !== undefined) pick(point);
  });
  return view;
}

// The plate's points come first, in rows along X.
function platePoint({ plate_mm: [low, high], plate_points: counts }, place) {
  const [column, row] = [place.x, place.y].map((mm, axis) => Math.round(((mm - low[axis]) / (high[axis] - low[axis])) * (counts[axis] - 1)));
  return row * counts[0] + column;
}

function beadMeshes(pieces) {
  const [placer, material] = [new THREE.Object3D(), new THREE.MeshLambertMaterial()];
  placer.up.set(0, 0, 1);
  const heading = (piece) => Math.atan2(piece.y1 - piece.y0, piece.x1 - piece.x0);
  // A bead is drawn as an ellipse that sinks into the one below, with a round joint at each end and bend.
  const joints = pieces.flatMap((piece, index) => {
    const next = pieces[index + 1];
    const bends = !next || next.strikes || Math.cos(heading(next) - heading(piece)) < 0.995;
    return [piece.strikes && { index, end: 0 }, bends && { index, end: 1 }].filter(Boolean);
  });
  const place = (piece, share, length) => {
    const [from, to] = [0, 1].map((end) => new THREE.Vector3(piece[`x${end}`], piece[`y${end}`], piece[`z${end}`] - 0.85 * piece.height));
    placer.position.copy(from).lerp(to, share);
    placer.lookAt(to.clone().sub(from).add(placer.position));
    placer.scale.set(piece.width, 1.7 * piece.height, length ?? from.distanceTo(to) + 0.05 * piece.width);
    placer.updateMatrix();
    return placer.matrix;
  };
  const runs = new THREE.InstancedMesh(new THREE.CylinderGeometry(0.5, 0.5, 1, 12).rotateX(Math.PI / 2), material, pieces.length);
  const ends = new THREE.InstancedMesh(new THREE.SphereGeometry(0.5, 12, 6), material, joints.length);
  pieces.forEach((piece, index) => runs.setMatrixAt(index, place(piece, 0.5)));
  joints.forEach(({ index, end }, rank) => ends.setMatrixAt(rank, place(pieces[index], end, pieces[index].width)));
  runs.userData.pieces = pieces.map((_, index) => index);
  ends.userData.pieces = joints.map((joint) => joint.index);
  [runs, ends].forEach((mesh) => mesh.computeBoundingSphere());
  return [runs, ends];
}

function solidView(canvas, context, scene, camera, centre, radius) {
  const [renderer, world] = [new THREE.WebGLRenderer({ canvas, context }), new THREE.Scene()];
  renderer.setClearColor("#ffffff");
  const [[low, high], [columns, rows]] = [scene.plate_mm, scene.plate_points];
  const box = new THREE.BoxGeometry(...high.map((mm, axis) => mm - low[axis]), columns - 1, rows - 1).translate(...high.map((mm, axis) => (mm + low[axis]) / 2));
  const corners = box.attributes.position;
  const cornerPoints = Array.from({ length: corners.count }, (_, corner) => platePoint(scene, { x: corners.getX(corner), y: corners.getY(corner) }));
  box.setAttribute("color", new THREE.BufferAttribute(new Float32Array(3 * corners.count), 3));
  const plate = new THREE.Mesh(box, new THREE.MeshLambertMaterial({ vertexColors: true }));
  const beads = beadMeshes(scene.pieces);
  const marker = new THREE.Mesh(new THREE.SphereGeometry(radius / 70), new THREE.MeshBasicMaterial({ color: "#5ff2d0", depthTest: false }));
  const [sky, sun] = [new THREE.HemisphereLight("#ffffff", "#888888", 2.0), new THREE.DirectionalLight("#ffffff", 1.4)];
  [marker.visible, marker.renderOrder] = [false, 1];
  sky.position.set(0, 0, 1);
  sun.position.set(0.3, -0.6, 1);
  world.add(plate, ...beads, marker, sky, sun);
  const render = () => renderer.render(world, camera);
  // Only the plate's top is traced, so the view stays above it.
  const controls = Object.assign(new THREE.OrbitControls(camera, canvas), { target: centre, maxPolarAngle: Math.PI / 2, zoomToCursor: true });
  controls.update();
  controls.addEventListener("change", render);
  // The wheel scrolls the page unless Ctrl is held.
  canvas.parentElement.addEventListener("wheel", (event) => event.ctrlKey || event.stopPropagation(), { capture: true, passive: true });
  return {
    hint: "Drag to turn, Ctrl and scroll to zoom, right-drag to move.",
    show(laid, rgbs) {
      const colours = rgbs.map((rgb) => new THREE.Color().setRGB(...rgb.map((value) => value / 255), THREE.SRGBColorSpace));
      cornerPoints.forEach((point, corner) => colours[point].toArray(box.attributes.color.array, 3 * corner));
      box.attributes.color.needsUpdate = true;
      for (const mesh of beads) {
        const { pieces } = mesh.userData;
        pieces.forEach((piece, rank) => mesh.setColorAt(rank, colours[scene.pieces[piece].point]));
        mesh.count = countUpTo(laid - 1, pieces.length, (rank) => pieces[rank]);
        if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
      }
      render();
    },
    mark({ x, y, z }) {
      marker.position.set(x, y, z);
      marker.visible = true;
      render();
    },
    resize(width, height) {
      renderer.setSize(width, height, false);
      render();
    },
    pointAt(x, y) {
      const ray = new THREE.Raycaster();
      ray.setFromCamera(new THREE.Vector2(x, y), camera);
      const [hit] = ray.intersectObjects([plate, ...beads]);
      return hit && (hit.object === plate ? platePoint(scene, hit.point) : scene.pieces[hit.object.userData.pieces[hit.instanceId]].point);
    },
  };
}

function flatView(canvas, scene, camera) {
  const pen = canvas.getContext("2d");
  const [[low, high], [columns, rows]] = [scene.plate_mm, scene.plate_points];
  const seen = (x, y, z) => new THREE.Vector3(x, y, z).project(camera);
  const pixel = ({ x, y }) => [((x + 1) * canvas.width) / 2, ((1 - y) * canvas.height) / 2];
  let [laid, rgbs, marked, shapes] = [0, [], undefined, []];
  function render() {
    const [halfX, halfY] = [0, 1].map((axis) => (high[axis] - low[axis]) / ([columns, rows][axis] - 1) / 2);
    const tiles = scene.points.slice(0, columns * rows).map(({ x, y }, point) => {
      return { point, width: 1, line: [[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]].map(([i, j]) => seen(x + i * halfX, y + j * halfY, high[2])) };
    });
    const pixelsPerMm = canvas.height / 2 / Math.tan((camera.fov * Math.PI) / 360) / camera.position.distanceTo(new THREE.Vector3(...high));
    const beads = scene.pieces.slice(0, laid).map(({ x0, y0, z0, x1, y1, z1, width, point }) => ({ point, width: width * pixelsPerMm, line: [seen(x0, y0, z0), seen(x1, y1, z1)] }));
    shapes = [...tiles, ...beads];
    pen.clearRect(0, 0, canvas.width, canvas.height);
    const dot = marked ? [{ width: 12, line: [marked, marked] }] : [];
    for (const { point, width, line } of [...shapes, ...dot]) {
      const colour = point === undefined ? "#5ff2d0" : `rgb(${rgbs[point]?.map((value) => (line.length > 2 ? 0.75 * value : value))})`;
      Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: width, lineCap: "round" }).beginPath();
      line.forEach((corner) => pen.lineTo(...pixel(corner)));
      pen.fill();
      pen.stroke();
    }
  }
  return {
    hint: "This browser has no WebGL, so the view is fixed.",
    show: (...shown) => (([laid, rgbs] = shown), render()),
    mark: ({ x, y, z }) => ((marked = seen(x, y, z)), render()),
    resize: (width, height) => (Object.assign(canvas, { width, height }), render()),
    pointAt: (x, y) => shapes.findLast(({ line: [from, to] }) => Math.hypot((from.x + to.x) / 2 - x, (from.y + to.y) / 2 - y) < 0.04)?.point,
  };
}
