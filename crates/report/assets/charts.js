// Charts, and their data as CSV.
"use strict";

// Okabe and Ito's palette, which colour-blind readers can tell apart. Dashes and symbols tell its repeats apart.
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];
const DASHES = ["solid", "dot", "dashdot"];
const SYMBOLS = ["circle", "square", "diamond", "triangle-up", "triangle-down", "cross", "x"];
const MODES = { line: "lines", dashed: "lines", line_points: "lines+markers" };
const MARKERS = {
  faint: { size: 3, color: "#b8bfca" },
  crosses: { symbol: "x", size: 8, color: "#d55e00" },
  star: { symbol: "star", size: 18, color: "#e69f00", line: { width: 1, color: "#000" } },
};
const CONFIG = { responsive: true, displaylogo: false, modeBarButtons: [["zoom2d", "pan2d", "resetScale2d", "toImage"]] };

// Plotly reads tags in its labels.
const plain = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");

function layoutOf(chart) {
  const axis = (label) => ({ title: { text: plain(label), standoff: 6 }, automargin: true, zeroline: false, gridcolor: "#edf0f3", exponentformat: "none", ticklabelstandoff: 4 });
  const isWhole = chart.series.every((series) => series.x.every((x) => Number.isInteger(x) && Math.abs(x) <= 12));
  return {
    font: { family: "system-ui, sans-serif", size: 12, color: "#1c2430" },
    margin: { t: 24, r: 8, b: 40, l: 44 },
    xaxis: { ...axis(chart.x_label), ...(chart.x_range && { range: chart.x_range }), ...(isWhole && chart.series.length && !chart.map && { dtick: 1 }) },
    yaxis: { ...axis(chart.y_label), ...(chart.is_logarithmic && { type: "log", dtick: 1 }), ...(chart.is_to_scale && { scaleanchor: "x" }) },
    showlegend: true,
    legend: { orientation: "h", x: 0, yref: "container", y: 0, yanchor: "bottom" },
  };
}

function backdrop(map) {
  const colorbar = { title: { text: plain(map.label), side: "right" }, thickness: 14, outlinewidth: 0 };
  const type = map.has_contours ? "contour" : "heatmap";
  return { type, x: map.x, y: map.y, z: map.values, name: "", colorscale: "Viridis", colorbar, line: { width: 0.5 }, hoverongaps: false };
}

function draw(element, chart) {
  let count = 0;
  const traces = chart.series.map((series) => {
    const rank = series.style === "dashed" || series.style in MARKERS ? 0 : count++;
    const color = chart.map ? ["#ffffff", "#000000"][Number(series.style === "line_points")] : COLOURS[rank % COLOURS.length];
    const outline = { width: chart.map ? 1 : 0, color: "#1c2430" };
    return {
      name: plain(series.name),
      x: series.x,
      y: series.y,
      mode: MODES[series.style] ?? "markers",
      marker: MARKERS[series.style] ?? { size: series.x.length > 100 && !chart.map ? 4 : 6, color, symbol: SYMBOLS[rank % SYMBOLS.length], line: outline },
      line:
        series.style === "dashed"
          ? { dash: "dash", width: 1.5, color: "#566173" }
          : { width: 1.6, color: chart.map && series.style === "line" ? "#d55e00" : color, dash: DASHES[Math.floor(rank / COLOURS.length) % DASHES.length] },
    };
  });
  element.rows = () => rowsOf(chart);
  return Plotly.react(element, chart.map ? [backdrop(chart.map), ...traces] : traces, layoutOf(chart), CONFIG);
}

function rowsOf({ series, map, x_label, y_label }) {
  const points = series.flatMap(({ name, x, y }) => Array.from(x, (own, row) => [name, own, y[row]]));
  const grid = map ? map.y.flatMap((y, row) => map.x.map((x, column) => [map.label, x, y, map.values[row][column]])) : [];
  return [["Series", x_label, y_label, ...(map ? [map.label] : [])], ...points, ...grid].filter((row) => row.at(-1) !== null);
}

function csvCell(value) {
  if (typeof value !== "string") return value ?? "";
  // A spreadsheet would run such text as a formula.
  const text = /^\s*[=+\-@]/.test(value) && Number.isNaN(Number(value)) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

function offerCsv(section) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "control csv", textContent: "CSV", title: "Save the data" });
  button.onclick = () => {
    const rows = section.querySelector(".chart")?.rows() ?? Array.from(section.querySelectorAll("tr"), (row) => Array.from(row.cells, (cell) => cell.textContent));
    const href = URL.createObjectURL(new Blob(["\ufeff", rows.map((row) => row.map(csvCell).join(",") + "\r\n").join("")], { type: "text/csv" }));
    const name = section.querySelector("h2").textContent.replace(/[^\p{L}\p{N}]+/gu, "-");
    Object.assign(document.createElement("a"), { href, download: `${name}.csv` }).click();
  };
  section.querySelector(".bar").append(button);
}

const charts = JSON.parse(document.getElementById("charts").textContent);
document.querySelectorAll("section:has(.chart, table)").forEach(offerCsv);
document.querySelectorAll("[data-listed]").forEach((element, index) => draw(element, charts[index]));

// A page is narrower than a screen, and printing waits for no resize event.
function fitCharts(width) {
  document.querySelectorAll(".js-plotly-plot").forEach((element) => Plotly.relayout(element, { width, autosize: !width }));
}
addEventListener("beforeprint", () => fitCharts(670));
addEventListener("afterprint", () => fitCharts(null));
