// One layer as the torch sees it. Beads have their true width over the part, so whatever shows of that is a gap.

import type { Layout, PlotlyHTMLElement, ScatterData } from "plotly.js";
import { addCsvButton, CONFIG, layoutOf, Plotly, setCsvData } from "../charts/index.ts";
import type { Piece } from "../data.ts";
import { find } from "../dom.ts";
import { beadAt, type Clock } from "./clock.ts";
import { guideTraces, pathTraces, polylineOf, type Ring } from "./courses.ts";
import markup from "./layers.html";
import { type Labels, PLAN_LABELS, sightOf } from "./sight.ts";
import type { Scene } from "./unpack.ts";

/** Plotly has no public way to ask where an axis lies in pixels. */
type DrawnAxis = { _offset: number; _length: number; range: [number, number] };
type DrawnChart = PlotlyHTMLElement & { _fullLayout: Record<"xaxis" | "yaxis", DrawnAxis> };

const BEAD_COLOUR = "#b5dcf4";
const GAP_COLOUR = "#d55e00";

/** The range of an axis that holds every bead, so that the view stays still from layer to layer. */
function rangeOf(pieces: Piece[], axis: 0 | 1): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (const { from, to, width } of pieces) {
    low = Math.min(low, from[axis] - width, to[axis] - width);
    high = Math.max(high, from[axis] + width, to[axis] + width);
  }
  return [low, high];
}

function beadTrace(pieces: Piece[], widthMm: number): ScatterData {
  const line = { color: BEAD_COLOUR, width: 1, simplify: false };
  return { ...polylineOf(pieces), mode: "lines", showlegend: false, hoverinfo: "name", name: `${widthMm} mm`, line };
}

function legendEntry(name: string, color: string): ScatterData {
  return { name, x: [null], y: [null], mode: "markers", marker: { symbol: "square", size: 12, color } };
}

/** The inside of the closed rings, to be drawn under the beads. */
function sectionShapes(rings: Ring[]): NonNullable<Layout["shapes"]> {
  const closed = rings.filter((ring) => ring[0].every((mm, axis) => mm === ring.at(-1)?.[axis]));
  const path = closed.map((ring) => `M${ring.join("L")}Z`).join("");
  if (!path) return [];
  return [{ type: "path", path, fillrule: "evenodd", fillcolor: GAP_COLOUR, line: { width: 0 }, layer: "below" }];
}

/** Gives the first traces these widths. Plotly takes widths in pixels, so this follows every zoom. */
function setTrueWidths(chart: DrawnChart, widthsMm: number[]): void {
  const { _length: pixels, range } = chart._fullLayout.xaxis;
  const wanted = widthsMm.map((mm) => (mm * pixels) / (range[1] - range[0]));
  const drawn = (chart.data as ScatterData[]).map((trace) => trace.line?.width ?? 0);
  if (wanted.some((width, rank) => Math.abs(width - drawn[rank]) > 0.01)) {
    void Plotly.restyle(chart, { "line.width": wanted }, [...wanted.keys()]);
  }
}

/** Puts the dot for the wire's tip on the chart, which is far quicker than drawing that again. */
function placeTip(tip: HTMLElement, chart: DrawnChart, [x, y]: number[]): void {
  const along = (mm: number, { _offset: start, _length: pixels, range }: DrawnAxis, isDown: boolean) => {
    const share = (mm - range[0]) / (range[1] - range[0]);
    return { px: start + (isDown ? 1 - share : share) * pixels, isOutside: share < 0 || share > 1 };
  };
  const [left, top] = [along(x, chart._fullLayout.xaxis, false), along(y, chart._fullLayout.yaxis, true)];
  tip.hidden = left.isOutside || top.isOutside;
  Object.assign(tip.style, { left: `${left.px}px`, top: `${top.px}px` });
}

/** Fills `section`, until `signal` aborts. */
export async function showLayers(section: HTMLElement, scene: Scene, clock: Clock, signal: AbortSignal): Promise<void> {
  const last = scene.pieces.at(-1);
  section.hidden = !last;
  if (!last) return;
  section.innerHTML = markup;
  addCsvButton(section);
  const slider = find("input", HTMLInputElement, section);
  const chart = find(".chart", HTMLElement, section) as DrawnChart;
  signal.addEventListener("abort", () => Plotly.purge(chart));
  const ranges = [rangeOf(scene.pieces, 0), rangeOf(scene.pieces, 1)];
  const layers = Map.groupBy(scene.pieces, (piece) => piece.layer);
  // One layout for all layers that are seen along Z keeps the reader's zoom.
  const layoutFor = (labels: Labels, [x, y]: [number, number][]) => {
    const own = layoutOf({ ...labels, series: [], is_to_scale: true });
    [own.xaxis.range, own.yaxis.range] = [x, y];
    return own;
  };
  const planLayout = layoutFor(PLAN_LABELS, ranges);
  let widthsMm: number[] = [];

  let [layer, sight] = [clock.layer, sightOf([])];

  const show = async () => {
    sight = sightOf(layers.get(layer) ?? []);
    slider.valueAsNumber = layer + 1;
    const { labels, note, isLevel, seen } = sight;
    const [pieces, before] = [layer, layer - 1].map((own) => (layers.get(own) ?? []).map(seen));
    const isPlan = labels === PLAN_LABELS;
    const layout = isPlan ? planLayout : layoutFor(labels, [rangeOf(pieces, 0), rangeOf(pieces, 1)]);
    const travels = scene.travels.filter((travel) => isPlan && travel.layer === layer);
    const rings = scene.outlines.findLast((own, rank) => own && rank <= layer) ?? [];
    // A trace has one width, so there is one for each 0.05 mm.
    const byWidth = Map.groupBy(pieces, (piece) => Math.round(20 * piece.width) / 20);
    widthsMm = [...byWidth.keys()];
    const beads = Array.from(byWidth, ([mm, own]) => beadTrace(own, mm));
    const byBead = Map.groupBy(pieces, (piece) => beadAt(scene, piece.time_s));
    const series = [...pathTraces(byBead, travels, rings), ...(isLevel ? [] : guideTraces(pieces, before))];
    layout.shapes = scene.is_surface ? [] : sectionShapes(rings);
    const legend = [legendEntry("Bead", BEAD_COLOUR), ...layout.shapes.map(() => legendEntry("Gap", GAP_COLOUR))];
    const height = isLevel && pieces.length > 0 ? `, Z ${pieces[0].from[2].toFixed(2)} mm` : "";
    find("output", HTMLElement, section).textContent = `Layer ${layer + 1} of ${slider.max}${height}`;
    find(".layer-sight", HTMLElement, section).textContent = note;
    setCsvData(chart, { ...labels, series });
    await Plotly.react(chart, [...beads, ...legend, ...series], layout, CONFIG);
    if (!signal.aborted) setTrueWidths(chart, widthsMm);
  };
  slider.max = String(last.layer + 1);
  await show();
  if (signal.aborted) return;
  const tip = Object.assign(document.createElement("div"), { className: "tip" });
  const showTip = () => placeTip(tip, chart, sight.seen({ ...last, to: clock.pose.tip }).to);
  chart.append(tip);
  chart.on("plotly_afterplot", () => {
    setTrueWidths(chart, widthsMm);
    showTip();
  });
  clock.follow(() => {
    const isNew = layer !== clock.layer;
    layer = clock.layer;
    if (isNew) void show();
    showTip();
  }, signal);
  slider.addEventListener("input", () => {
    const end = scene.pieces.findLast((piece) => piece.layer < slider.valueAsNumber) ?? scene.pieces[0];
    clock.set(end.time_s);
  });
}
