// The scene's data, and the controls that choose what is shown of it.
"use strict";

// Plasma, whose lightness rises evenly, so that it reads in grey and to colour-blind readers.
const RAMP = [[13, 8, 135], [84, 2, 163], [139, 10, 165], [185, 50, 137], [219, 92, 104], [244, 136, 73], [254, 188, 43], [240, 249, 33]];
const UNKNOWN = [170, 176, 186];
const PLAY_S = 24;

const byId = (id) => document.getElementById(id);

function unpack(text, Type = Float32Array) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new Type(bytes.buffer);
}

function records(text, names) {
  const values = unpack(text);
  return Array.from({ length: values.length / names.length }, (_, row) => Object.fromEntries(names.map((name, column) => [name, values[row * names.length + column]])));
}

// How many of the first `count` values are at most `limit`.
function countUpTo(limit, count, value) {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (value(middle) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

function readScene() {
  const raw = JSON.parse(byId("scene").textContent);
  const [ends, rows] = [unpack(raw.history_ends, Uint32Array), unpack(raw.history_rows, Uint16Array)];
  const column = (value) => new Float32Array(rows.length / 2).map((_, row) => value(rows[2 * row], rows[2 * row + 1]));
  const [times, temperatures] = [column((share) => (share / 65535) * raw.duration_s), column((_, quarters) => quarters / 4 - 273)];
  const histories = Array.from(ends, (end, point) => [times, temperatures].map((all) => all.subarray(ends[point - 1] ?? 0, end)));
  return {
    ...raw,
    histories,
    pieces: records(raw.pieces, ["x0", "y0", "z0", "x1", "y1", "z1", "width", "height", "time", "point", "layer", "strikes"]),
    travels: records(raw.travels, ["x0", "y0", "x1", "y1", "layer"]),
    points: records(raw.points, ["x", "y", "z"]),
    outlines: raw.outlines.map((rings) => rings?.map((ring) => records(ring, ["x", "y"]))),
    fields: raw.fields.map(([label, values]) => ({ label, values: unpack(values) })),
  };
}

function temperatureAt([times, values], time) {
  const next = Math.min(countUpTo(time, times.length, (row) => times[row]), times.length - 1);
  if (next < 1) return values[0] ?? NaN;
  const share = Math.min(1, (time - times[next - 1]) / (times[next] - times[next - 1] || 1));
  return values[next - 1] + share * (values[next] - values[next - 1]);
}

function rampAt(share) {
  if (Number.isNaN(share)) return UNKNOWN;
  const place = Math.min(Math.max(share, 0), 0.9999) * (RAMP.length - 1);
  const [low, high] = RAMP.slice(Math.floor(place));
  return low.map((value, channel) => value + (high[channel] - value) * (place % 1));
}

// Temperatures go by their square root, which shows the interpass range beside the melt.
function scaleOf(scene, field) {
  if (!field) {
    const [low, high] = scene.range_c;
    const ticks = [Math.round(low), 100, 200, 400, 600, 800, 1000, 1500, 2000].filter((tick, rank) => !rank || (tick > low + 30 && tick < 0.93 * high));
    return { label: "Temperature (°C)", share: (value) => Math.sqrt(Math.max(0, value - low) / (high - low)), ticks: [...ticks, Math.round(high)] };
  }
  const known = field.values.filter(Number.isFinite).sort();
  const [least, most] = [known[0] ?? 0, known[Math.floor(0.99 * known.length)] ?? 1];
  const rough = known.every(Number.isInteger) ? Math.max(1, (most - least) / 6) : (most - least) / 6 || 1;
  const step = [1, 2, 5, 10].map((digit) => digit * 10 ** Math.floor(Math.log10(rough))).find((step) => step >= rough);
  const [first, last] = [Math.floor(least / step), Math.max(Math.ceil(most / step), Math.floor(least / step) + 1)];
  const ticks = Array.from({ length: last - first + 1 }, (_, rank) => Number(((first + rank) * step).toPrecision(6)));
  return { label: field.label, share: (value) => (value / step - first) / (last - first), ticks };
}

function showLegend(scale) {
  const [label, bar] = byId("legend").children;
  label.textContent = scale.label;
  bar.style.background = `linear-gradient(to top, ${RAMP.map((colour) => `rgb(${colour})`)})`;
  bar.replaceChildren(...scale.ticks.map((tick) => Object.assign(document.createElement("span"), { textContent: tick, style: `bottom: ${100 * scale.share(tick)}%` })));
}

const clock = (seconds) => [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, Math.floor(seconds) % 60].map((part, rank) => String(part).padStart(rank ? 2 : 1, "0")).join(":");

function showHistory(scene, point) {
  const [{ x, y, z }, [times, values]] = [scene.points[point], scene.histories[point]];
  byId("picked").querySelector("h2").textContent = `History at ${[x, y, z].map((mm) => (Math.round(10 * mm) / 10).toString()).join(", ")} mm`;
  const known = scene.fields.filter((field) => Number.isFinite(field.values[point]));
  const name = known.map((field) => `${field.label}: ${Number(field.values[point].toFixed(field.values[point] < 100 ? 1 : 0))}`).join("; ");
  const series = [{ name, style: "line", x: Array.from(times, (time) => Number(time.toFixed(2))), y: Array.from(values) }];
  draw(byId("picked").querySelector(".chart"), { series, x_range: [times[0] - 0.02 * scene.duration_s, scene.duration_s], x_label: "Time (s)", y_label: "Temperature (°C)" });
}

function showScene(scene) {
  const [slider, choice, play] = ["time", "field", "play"].map(byId);
  const hasHeat = scene.histories.length > 0;
  byId("picked").hidden = byId("legend").hidden = choice.parentElement.hidden = !hasHeat;
  const pick = (point) => {
    if (!hasHeat) return;
    view.mark(scene.points[point]);
    showHistory(scene, point);
  };
  const view = partView(byId("view"), scene, pick);
  const size = scene.plate_mm[1].map((high, axis) => Math.round(high - scene.plate_mm[0][axis])).join(" × ");
  byId("hint").textContent = `${view.hint} ${hasHeat ? "Click a point for its history. " : ""}The plate is ${size} mm.`;
  let scale, frame;
  const refresh = () => {
    const [time, field] = [Number(slider.value), scene.fields[choice.selectedIndex - 1]];
    const laid = countUpTo(time, scene.pieces.length, (piece) => scene.pieces[piece].time);
    const value = (point) => (field ? field.values[point] : hasHeat ? temperatureAt(scene.histories[point], time) : NaN);
    view.show(laid, scene.points.map((_, point) => rampAt(scale.share(value(point)))));
    byId("clock").textContent = `${clock(time)} of ${clock(scene.duration_s)}, layer ${(scene.pieces[laid - 1]?.layer ?? 0) + 1}`;
  };
  const stop = () => {
    frame = cancelAnimationFrame(frame);
    play.textContent = "Play";
  };
  play.onclick = () => {
    if (frame) return stop();
    const [began, from] = [performance.now(), Number(slider.value) < 0.99 * scene.pieces.at(-1)?.time ? Number(slider.value) : 0];
    const advance = () => {
      const time = from + ((performance.now() - began) / 1000) * Math.max(1, scene.duration_s / PLAY_S);
      slider.value = time;
      refresh();
      frame = time < scene.duration_s ? requestAnimationFrame(advance) : stop();
    };
    play.textContent = "Pause";
    advance();
  };
  slider.oninput = () => (stop(), refresh());
  choice.append(...["Temperature (°C)", ...scene.fields.map((field) => field.label)].map((label) => new Option(label)));
  choice.onchange = () => {
    showLegend((scale = scaleOf(scene, scene.fields[choice.selectedIndex - 1])));
    refresh();
  };
  slider.max = scene.duration_s;
  slider.value = (scene.pieces.at(-1)?.time ?? scene.duration_s) + 0.5;
  choice.onchange();
  pick(scene.pieces[scene.pieces.length >> 1]?.point ?? 0);
  showLayers(byId("layers"), scene);
}

showScene(readScene());
