// One layer from above. Beads are drawn at their true width over the part, so whatever shows of the part is a gap.
"use strict";

function showLayers(section, scene) {
  const [slider, name, element] = ["input", "output", ".chart"].map((selector) => section.querySelector(selector));
  section.hidden = scene.pieces.length === 0;
  if (section.hidden) return;
  const joined = (strokes) => {
    const line = { x: [], y: [] };
    for (const { x0, y0, x1, y1 } of strokes) {
      const goesOn = line.x.at(-1) === x0 && line.y.at(-1) === y0;
      line.x.push(...(goesOn ? [] : [null, x0]), x1);
      line.y.push(...(goesOn ? [] : [null, y0]), y1);
    }
    return line;
  };
  const range = (axis) => scene.pieces.reduce(([low, high], piece) => [Math.min(low, piece[`${axis}0`] - piece.width, piece[`${axis}1`] - piece.width), Math.max(high, piece[`${axis}0`] + piece.width, piece[`${axis}1`] + piece.width)], [Infinity, -Infinity]);
  const layout = layoutOf({ series: [], x_label: "X (mm)", y_label: "Y (mm)", is_to_scale: true });
  [layout.xaxis.range, layout.yaxis.range] = ["x", "y"].map(range);
  let widths = [];
  // Plotly takes a line's width in pixels, so it is set again after each zoom.
  const keepWidths = () => {
    const { _length: pixels, range: [low, high] } = element._fullLayout.xaxis;
    const wanted = widths.map((mm) => (mm * pixels) / (high - low));
    if (wanted.some((width, rank) => Math.abs(width - element.data[rank].line.width) > 0.01)) Plotly.restyle(element, { "line.width": wanted }, widths.map((_, rank) => rank));
  };
  slider.max = scene.pieces.at(-1).layer + 1;
  slider.oninput = async () => {
    const layer = slider.value - 1;
    const [pieces, travels] = [scene.pieces, scene.travels].map((all) => all.filter((own) => own.layer === layer));
    const rings = scene.outlines.findLast((rings, rank) => rings && rank <= layer) ?? [];
    const rounded = (piece) => Math.round(20 * piece.width) / 20;
    const starts = pieces.filter((piece) => piece.strikes);
    const outline = Object.fromEntries(["x", "y"].map((axis) => [axis, rings.flatMap((ring) => [...ring.map((corner) => corner[axis]), null])]));
    const closed = rings.filter((ring) => ring[0].x === ring.at(-1).x && ring[0].y === ring.at(-1).y && !scene.is_surface);
    widths = [...new Set(pieces.map(rounded))];
    const series = [
      { name: "Path", ...joined(pieces), mode: "lines", line: { color: "#0072b2", width: 1 } },
      { name: "Outline", ...outline, mode: "lines", line: { color: "#000000", width: 1 } },
      { name: "Travel", ...joined(travels), mode: "lines", line: { color: "#566173", width: 1.2, dash: "dash" } },
      { name: "Start", x: starts.map((piece) => piece.x0), y: starts.map((piece) => piece.y0), mode: "markers", marker: { color: "#ffffff", size: 8, line: { color: "#000", width: 2 } } },
    ];
    const key = (name, color) => ({ name, x: [null], y: [null], mode: "markers", marker: { symbol: "square", size: 12, color } });
    const beads = widths.map((mm) => ({ ...joined(pieces.filter((piece) => rounded(piece) === mm)), mode: "lines", showlegend: false, hoverinfo: "name", name: `${mm} mm`, line: { color: "#b5dcf4", width: 1, simplify: false } }));
    const path = closed.map((ring) => `M${ring.map(({ x, y }) => `${x},${y}`).join("L")}Z`).join("");
    layout.shapes = path ? [{ type: "path", path, fillrule: "evenodd", fillcolor: "#d55e00", line: { width: 0 }, layer: "below" }] : [];
    name.textContent = `Layer ${layer + 1} of ${slider.max}${pieces.length ? `, Z ${pieces[0].z0.toFixed(2)} mm` : ""}`;
    element.rows = () => rowsOf({ series, x_label: "X (mm)", y_label: "Y (mm)" });
    await Plotly.react(element, [...beads, key("Bead", "#b5dcf4"), ...(path ? [key("Gap", "#d55e00")] : []), ...series], layout, CONFIG);
    keepWidths();
  };
  slider.oninput().then(() => element.on("plotly_afterplot", keepWidths));
}
