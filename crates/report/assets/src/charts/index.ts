// Charts and tables, for a report and for the studio. Other bundles take these exports, so a page holds plotly once.

import type { LayoutUpdate } from "plotly.js";
import type { Chart } from "../data.ts";
import { embedded } from "../dom.ts";
import { addCsvButton } from "./csv.ts";
import { draw, Plotly, setDashes } from "./plot.ts";
import { tieUnits } from "./units.ts";

export { addCsvButton, setCsvData } from "./csv.ts";
export { splitAtUnits, tieUnits } from "./units.ts";
export { CONFIG, draw, layoutOf, Plotly } from "./plot.ts";

const PRINTED_WIDTH_PX = 670;

function chartsIn(root: ParentNode): NodeListOf<HTMLElement> {
  return root.querySelectorAll(".js-plotly-plot");
}

/** With no width, each chart fills its element again. */
function fitCharts(width: number | null): void {
  // Plotly takes a null as "unset", though its types do not say so.
  const update = { width, autosize: width === null } as LayoutUpdate;
  for (const element of chartsIn(document)) {
    void Plotly.relayout(element, update);
    if (element.hasAttribute("data-listed")) setDashes(element, width !== null);
  }
}

/** Draws a page's charts in the places that its blocks leave for them. */
export function drawBlocks(root: ParentNode, charts: Chart[]): void {
  root.querySelectorAll("h1, h2, dd, dt, li, td, .note, .verdict").forEach(tieUnits);
  root.querySelectorAll("section:has(.chart, table)").forEach(addCsvButton);
  root.querySelectorAll<HTMLElement>("[data-listed]").forEach((element, index) => draw(element, charts[index]));
}

/** A chart listens to the window until this is done. */
export function clearCharts(root: HTMLElement): void {
  chartsIn(root).forEach((chart) => Plotly.purge(chart));
  root.replaceChildren();
}

export function startReport(): void {
  drawBlocks(document, embedded("charts") as Chart[]);
}

// Paper is narrower than a screen, and printing waits for no resize event.
addEventListener("beforeprint", () => fitCharts(PRINTED_WIDTH_PX));
addEventListener("afterprint", () => fitCharts(null));
