// Runs on every page, and draws its charts. The scene's bundle takes these exports, so a page holds plotly once.

import type { LayoutUpdate } from "plotly.js";
import type { Chart } from "../data.ts";
import { embedded } from "../dom.ts";
import { addCsvButton } from "./csv.ts";
import { draw, Plotly, setDashes } from "./plot.ts";
import { tieUnits } from "./units.ts";

export { setCsvData } from "./csv.ts";
export { tieUnits } from "./units.ts";
export { CONFIG, draw, layoutOf, Plotly } from "./plot.ts";

const PRINTED_WIDTH_PX = 670;

/** With no width, each chart fills its element again. */
function fitCharts(width: number | null): void {
  // Plotly takes a null as "unset", though its types do not say so.
  const update = { width, autosize: width === null } as LayoutUpdate;
  for (const element of document.querySelectorAll<HTMLElement>(".js-plotly-plot")) {
    void Plotly.relayout(element, update);
    if (element.hasAttribute("data-listed")) setDashes(element, width !== null);
  }
}

document.querySelectorAll("h1, h2, dd, dt, li, td, .note, .verdict").forEach(tieUnits);
const charts = embedded("charts") as Chart[];
document.querySelectorAll("section:has(.chart, table)").forEach(addCsvButton);
document.querySelectorAll<HTMLElement>("[data-listed]").forEach((element, index) => draw(element, charts[index]));

// Paper is narrower than a screen, and printing waits for no resize event.
addEventListener("beforeprint", () => fitCharts(PRINTED_WIDTH_PX));
addEventListener("afterprint", () => fitCharts(null));
