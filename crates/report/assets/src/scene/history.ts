// The temperature of one picked point through the build.

import { addCsvButton, draw, tieUnits } from "../charts/index.ts";
import { find } from "../dom.ts";
import { TEMPERATURE_LABEL } from "./colours.ts";
import markup from "./picked.html";
import type { Scene } from "./unpack.ts";

export function showHistory(section: HTMLElement, scene: Scene, point: number): void {
  if (section.childElementCount === 0) {
    section.innerHTML = markup;
    addCsvButton(section);
  }
  const heading = find("h2", HTMLElement, section);
  const { times, temperatures } = scene.histories[point];
  const place = scene.points[point].map((mm) => Math.round(10 * mm) / 10).join(", ");
  heading.textContent = `History at ${place} mm`;
  tieUnits(heading);
  const name = scene.fields
    .filter(({ shape }) => !shape)
    .filter(({ values }) => Number.isFinite(values[point]))
    .map(({ label, values }) => `${label}: ${Number(values[point].toFixed(values[point] < 100 ? 1 : 0))}`)
    .join("; ");
  const x = Array.from(times, (time) => Number(time.toFixed(2)));
  draw(find(".chart", HTMLElement, section), {
    series: [{ name, style: "line", x, y: Array.from(temperatures) }],
    x_range: [times[0] - 0.02 * scene.duration_s, scene.duration_s],
    x_label: "Time (s)",
    y_label: TEMPERATURE_LABEL,
  });
}
