// Turns a chart into plotly's traces and layout.

import type { Config, Data, Layout, LayoutAxis, PlotlyHTMLElement, ScatterData } from "plotly.js";
import contour from "plotly.js/lib/contour";
import Plotly from "plotly.js/lib/core";
import heatmap from "plotly.js/lib/heatmap";
import type { Chart, ColourMap, Series, Style } from "../data.ts";
import { setCsvData } from "./csv.ts";

// The core draws lines and points. Any other kind of trace must be registered, and makes every report larger.
Plotly.register([contour, heatmap]);

export { Plotly };

/** A chart that the scripts make themselves may leave out the options. */
export type Plot = Pick<Chart, "series" | "x_label" | "y_label"> & Partial<Chart> & { x_range?: [number, number] };

// Okabe and Ito's palette, which colour-blind readers can tell apart. Dashes and symbols tell its repeats apart.
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];
const DASHES = ["solid", "dot", "dashdot", "longdash", "longdashdot"] as const;
const SYMBOLS = ["circle", "square", "diamond", "triangle-up", "triangle-down", "cross", "x"] as const;
const MODES: Partial<Record<Style, ScatterData["mode"]>> = {
  line: "lines",
  dashed: "lines",
  faint_line: "lines",
  bold: "lines",
  line_points: "lines+markers",
};
const MARKERS: Partial<Record<Style, ScatterData["marker"]>> = {
  faint: { size: 3, color: "#b8bfca" },
  crosses: { symbol: "x", size: 8, color: "#d55e00" },
  star: { symbol: "star", size: 18, color: "#e69f00", line: { width: 1, color: "#000" } },
};

const LINES: Partial<Record<Style, ScatterData["line"]>> = {
  dashed: { dash: "dash", width: 1.5, color: "#566173" },
  faint_line: { width: 0.6, color: "#b8bfca" },
  bold: { width: 3, color: "#000000" },
};
const LINES_OVER_MAP: typeof LINES = { line: { color: "#d55e00" }, bold: { color: "#e69f00" } };

export const CONFIG: Partial<Config> = {
  responsive: true,
  displaylogo: false,
  modeBarButtons: [["zoom2d", "pan2d", "resetScale2d", "toImage"]],
};

/** Plotly would read tags in its labels. */
function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

function axisOf(label: string): LayoutAxis {
  return {
    title: { text: escaped(label), standoff: 6 },
    automargin: true,
    zeroline: false,
    gridcolor: "#edf0f3",
    exponentformat: "none",
    ticklabelstandoff: 4,
  };
}

export function layoutOf(chart: Plot): Partial<Layout> & Record<"xaxis" | "yaxis", LayoutAxis> {
  const [xaxis, yaxis] = [axisOf(chart.x_label), axisOf(chart.y_label)];
  // An axis that counts a few things, such as layers, has no ticks between them.
  const isCount = (x: number | null) => x !== null && Number.isInteger(x) && Math.abs(x) <= 12;
  if (chart.series.length > 0 && !chart.map && chart.series.every(({ x }) => x.every(isCount))) xaxis.dtick = 1;
  if (chart.x_range) xaxis.range = chart.x_range;
  if (chart.is_logarithmic) [yaxis.type, yaxis.dtick] = ["log", 1];
  if (chart.is_to_scale) yaxis.scaleanchor = "x";
  return {
    font: { family: "system-ui, sans-serif", size: 12, color: "#1c2430" },
    margin: { t: 24, r: 8, b: 40, l: 44 },
    xaxis,
    yaxis,
    showlegend: true,
    // A swipe must scroll the page. The chart's own buttons still switch zooming on.
    dragmode: matchMedia("(any-pointer: coarse)").matches ? false : "zoom",
    legend: { orientation: "h", x: 0, yref: "container", y: 0, yanchor: "bottom" },
  };
}

function mapTrace({ label, x, y, values, has_contours }: ColourMap): Data {
  const colorbar = { title: { text: escaped(label), side: "right" }, thickness: 14, outlinewidth: 0 } as const;
  const grid = { x, y, z: values, name: "", colorscale: "Viridis", colorbar, hoverongaps: false };
  return has_contours ? { ...grid, type: "contour", line: { width: 0.5 } } : { ...grid, type: "heatmap" };
}

/** `rank` picks the colour, the symbol and the dash. Over a map, only colours that stand out from it are used. */
function seriesTrace({ name, style, x, y }: Series, rank: number, isOverMap: boolean): ScatterData {
  const colourOverMap = style === "line_points" ? "#000000" : "#ffffff";
  const color = isOverMap ? colourOverMap : COLOURS[rank % COLOURS.length];
  const marker = MARKERS[style] ?? {
    size: x.length > 100 && !isOverMap ? 4 : 6,
    color,
    symbol: SYMBOLS[rank % SYMBOLS.length],
    line: { width: isOverMap ? 1 : 0, color: "#1c2430" },
  };
  const usual = LINES[style] ?? { dash: dashOf(rank, false), width: 1.6, color };
  const line = { ...usual, ...(isOverMap ? LINES_OVER_MAP[style] : {}) };
  return {
    name: escaped(name),
    x,
    y,
    mode: MODES[style] ?? "markers",
    marker,
    line,
    meta: style in LINES ? undefined : rank,
  };
}

/** On a screen only a colour's repeats are dashed. Paper may be grey, so there neighbours differ too. */
function dashOf(rank: number, isPrinted: boolean): (typeof DASHES)[number] {
  return DASHES[(Math.floor(rank / COLOURS.length) + (isPrinted ? rank : 0)) % DASHES.length];
}

export function setDashes(element: HTMLElement, isPrinted: boolean): void {
  const traces = (element as PlotlyHTMLElement).data as ScatterData[];
  const ranked = [...traces.keys()].filter((index) => typeof traces[index].meta === "number");
  const dashes = ranked.map((index) => dashOf(Number(traces[index].meta), isPrinted));
  if (ranked.length > 1) void Plotly.restyle(element, { "line.dash": dashes }, ranked);
}

function labelOf({ name, x, y }: Series) {
  return {
    text: escaped(name),
    x: x[0] ?? 0,
    y: y[0] ?? 0,
    ax: 0,
    ay: -18,
    arrowcolor: "#ffffff",
    arrowwidth: 1,
    bgcolor: "#ffffff",
  };
}

export function draw(element: HTMLElement, chart: Plot): void {
  let coloursUsed = 0;
  const { labels = [], drawn = [] } = Object.groupBy(chart.series, ({ style }) =>
    style === "label" ? "labels" : "drawn",
  );
  const traces = drawn.map((series) => {
    const hasFixedLook = series.style in LINES || series.style in MARKERS;
    return seriesTrace(series, hasFixedLook ? 0 : coloursUsed++, Boolean(chart.map));
  });
  const layout = { ...layoutOf(chart), annotations: labels.map(labelOf) };
  setCsvData(element, chart);
  void Plotly.react(element, chart.map ? [mapTrace(chart.map), ...traces] : traces, layout, CONFIG);
}
