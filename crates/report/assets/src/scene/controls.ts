// The controls that choose the colouring, the view and the point whose history is shown.

import { draw, tieUnits } from "../charts/index.ts";
import { find } from "../dom.ts";
import { type Clock, clockText } from "./clock.ts";
import {
  colourAt,
  fieldScale,
  interpassScale,
  type Scale,
  showLegend,
  TEMPERATURE_LABEL,
  temperatureScale,
} from "./colours.ts";
import { addButtons, type Spot, spotsOf } from "./marks.ts";
import { openView } from "./part.ts";
import { temperatureAt } from "./search.ts";
import { tiltOf } from "./torch.ts";
import type { Field, Scene } from "./unpack.ts";

function showHistory(scene: Scene, point: number): void {
  const { times, temperatures } = scene.histories[point];
  const place = scene.points[point].map((mm) => Math.round(10 * mm) / 10).join(", ");
  find("#picked h2", HTMLElement).textContent = `History at ${place} mm`;
  tieUnits(find("#picked h2", HTMLElement));
  const name = scene.fields
    .filter(({ shape }) => !shape)
    .filter(({ values }) => Number.isFinite(values[point]))
    .map(({ label, values }) => `${label}: ${Number(values[point].toFixed(values[point] < 100 ? 1 : 0))}`)
    .join("; ");
  const x = Array.from(times, (time) => Number(time.toFixed(2)));
  draw(find("#picked .chart", HTMLElement), {
    series: [{ name, style: "line", x, y: Array.from(temperatures) }],
    x_range: [times[0] - 0.02 * scene.duration_s, scene.duration_s],
    x_label: "Time (s)",
    y_label: TEMPERATURE_LABEL,
  });
}

/** Each way to colour the part. One with no field shows the temperature at the clock's time. */
function colourings(scene: Scene): { name: string; scale: () => Scale; field?: Field }[] {
  const { range_c, limit_c, fields } = scene;
  const limits = limit_c !== null && limit_c > range_c[0] ? [limit_c] : [];
  return [
    { name: TEMPERATURE_LABEL, scale: () => temperatureScale(range_c) },
    ...limits.map((limit) => ({
      name: `Temperature up to ${limit} °C`,
      scale: () => interpassScale(range_c[0], limit),
    })),
    ...fields.map((field) => ({ name: field.label, scale: () => fieldScale(field), field })),
  ];
}

export function showPart(scene: Scene, clock: Clock): void {
  const [choice, holder] = [find("#field", HTMLSelectElement), find("#view", HTMLElement)];
  const hasHeat = scene.histories.length > 0;
  for (const selector of ["#picked", "#legend", "label:has(#field)"]) find(selector, HTMLElement).hidden = !hasHeat;

  const pick = (point: number) => {
    view.mark(scene.points[point]);
    find("#place", HTMLElement).textContent = scene.points[point]
      .map((mm, axis) => `${"XYZ"[axis]}${mm.toFixed(1)}`)
      .join(" ");
    if (hasHeat) showHistory(scene, point);
  };
  const visit = ({ place, piece }: Spot) => {
    view.look(place);
    if (piece) {
      clock.set(piece.time_s);
      pick(piece.point);
    }
    find("#part", HTMLElement).scrollIntoView({ block: "nearest" });
  };
  const spots = spotsOf(scene);
  const view = openView(holder, scene, pick, spots, visit);
  addButtons(spots, visit);
  find("#reset", HTMLElement).addEventListener("click", () => view.look());
  const labelled = find("#labelled", HTMLInputElement);
  labelled.addEventListener("change", () =>
    find("svg", SVGElement, holder).toggleAttribute("hidden", !labelled.checked),
  );
  const [low, high] = scene.plate_mm;
  const size = high.map((mm, axis) => Math.round(mm - low[axis])).join(" × ");
  const base = scene.is_substrate ? "substrate" : "plate";
  const clickHint = `Click a point for its ${hasHeat ? "history" : "place"}.`;

  const choices = colourings(scene);
  let { field } = choices[0];
  let scale = choices[0].scale();
  const tilts = scene.pieces.some(({ axis }) => axis[2] < 1);
  const refresh = () => {
    const { time, laid, bead, layer, pose } = clock;
    const valueAt = (point: number) =>
      field?.values[point] ?? (hasHeat ? temperatureAt(scene.histories[point], time) : NaN);
    view.show(
      laid,
      scene.points.map((_, point) => colourAt(scale, valueAt(point))),
      pose,
    );
    const tilt = tilts ? `, torch ${Math.round(tiltOf(pose.axis))}° from Z` : "";
    find("#clock", HTMLElement).textContent =
      `${clockText(time)} of ${clockText(scene.duration_s)}, bead ${bead}, layer ${layer + 1}${tilt}`;
  };
  const recolour = () => {
    const [before, chosen] = [field?.shape, choices[choice.selectedIndex]];
    [field, scale] = [chosen.field, chosen.scale()];
    if (field?.shape !== before) view.bend(field?.shape?.shifts);
    const magnified = field?.shape ? ` The distortion is drawn ${field.shape.times} times as large.` : "";
    find("#hint", HTMLElement).textContent = `${view.hint} ${clickHint} The ${base} is ${size} mm.${magnified}`;
    tieUnits(find("#hint", HTMLElement));
    showLegend(scale);
  };
  choice.append(...choices.map(({ name }) => new Option(name)));
  choice.addEventListener("change", recolour);
  choice.addEventListener("change", refresh);
  recolour();
  clock.follow(refresh);
  pick(scene.pieces.at(scene.pieces.length >> 1)?.point ?? 0);
}
