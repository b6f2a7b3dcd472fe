"use strict";

// Okabe and Ito's palette, which colour-blind readers can tell apart.
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];
const MODES = { line: "lines", dashed: "lines", points: "markers", line_points: "lines+markers" };

// Plotly reads tags in its labels.
const plain = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");

function draw(element, chart) {
  const traces = chart.series.map((series) => ({
    name: plain(series.name),
    x: series.x,
    y: series.y,
    mode: MODES[series.style],
    line: series.style === "dashed" ? { dash: "dash", width: 1.5, color: "#566173" } : { width: 1.6 },
  }));
  const axis = (label) => ({ title: { text: plain(label) }, automargin: true, zeroline: false });
  const layout = {
    colorway: COLOURS,
    margin: { t: 10, r: 10, b: 40, l: 50 },
    xaxis: axis(chart.x_label),
    yaxis: axis(chart.y_label),
    showlegend: true,
    legend: { orientation: "h", y: 1.02, yanchor: "bottom" },
  };
  Plotly.newPlot(element, traces, layout, { responsive: true, displaylogo: false });
}

const charts = JSON.parse(document.getElementById("charts").textContent);
document.querySelectorAll(".chart").forEach((element, index) => draw(element, charts[index]));
