"use strict";

// Okabe and Ito's palette, which colour-blind readers can tell apart.
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];
const MODES = { line: "lines", dashed: "lines", points: "markers", faint: "markers", crosses: "markers", star: "markers", line_points: "lines+markers" };

// Plotly reads tags in its labels.
const plain = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");

const MARKERS = {
  faint: { size: 3, color: "#b8bfca" },
  crosses: { symbol: "x", size: 8, color: "#d55e00" },
  star: { symbol: "star", size: 18, color: "#e69f00", line: { width: 1, color: "#000" } },
};

function backdrop(map) {
  const colorbar = { title: { text: plain(map.label), side: "right" }, thickness: 14 };
  const type = map.has_contours ? "contour" : "heatmap";
  return { type, x: map.x, y: map.y, z: map.values, name: "", colorscale: "Viridis", colorbar, line: { width: 0.5 } };
}

function draw(element, chart) {
  const traces = chart.series.map((series) => ({
    name: plain(series.name),
    x: series.x,
    y: series.y,
    mode: MODES[series.style],
    marker: MARKERS[series.style] ?? { size: 6, line: { width: chart.map ? 1 : 0, color: "#fff" } },
    line: series.style === "dashed" ? { dash: "dash", width: 1.5, color: "#566173" } : { width: 1.6 },
  }));
  const axis = (label) => ({ title: { text: plain(label) }, automargin: true, zeroline: false });
  const layout = {
    colorway: COLOURS,
    margin: { t: 10, r: 10, b: 40, l: 50 },
    xaxis: axis(chart.x_label),
    yaxis: { ...axis(chart.y_label), type: chart.is_logarithmic ? "log" : "linear", scaleanchor: chart.is_to_scale ? "x" : false },
    showlegend: true,
    legend: { orientation: "h", y: 1.02, yanchor: "bottom" },
  };
  const all = chart.map ? [backdrop(chart.map), ...traces] : traces;
  Plotly.newPlot(element, all, layout, { responsive: true, displaylogo: false });
}

const charts = JSON.parse(document.getElementById("charts").textContent);
document.querySelectorAll(".chart").forEach((element, index) => draw(element, charts[index]));
