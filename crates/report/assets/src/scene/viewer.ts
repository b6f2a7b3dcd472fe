// The part in 3D, with the controls that choose its colouring and its time.

import { tieUnits } from "../charts/index.ts";
import { find } from "../dom.ts";
import { Clock, clockText } from "./clock.ts";
import {
  colourAt,
  fieldScale,
  interpassScale,
  type Scale,
  showLegend,
  TEMPERATURE_LABEL,
  temperatureScale,
} from "./colours.ts";
import { type Spot, spotsOf } from "./marks.ts";
import markup from "./part.html";
import { MODEL_COLOUR, type Picture } from "./picture.ts";
import { temperatureAt } from "./search.ts";
import { Stage } from "./stage.ts";
import { tiltOf } from "./torch.ts";
import type { Field, Scene } from "./unpack.ts";
import type { Hit } from "./world.ts";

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

export class Viewer {
  readonly stage: Stage;
  /** Those of the scene that is shown. */
  spots: Spot[] = [];
  clock: Clock | undefined;
  /** Is told of each point that is picked in a scene with temperatures. */
  onPick: ((scene: Scene, point: number) => void) | undefined;
  /** While there is one, it takes the clicks that would pick a point. */
  onPlace: ((hit: Hit) => void) | undefined;
  readonly #section: HTMLElement;
  #shown: { scene: Scene; picture: Picture; ended: AbortController } | undefined;
  /** The user's last choice, which holds for each scene that has it. */
  #colouring = "";

  constructor(section: HTMLElement, isPageScrolled: boolean) {
    section.innerHTML = markup;
    this.#section = section;
    this.stage = new Stage(this.#find(".view"), isPageScrolled);
    this.stage.onClick = (hit) => (this.onPlace ? this.onPlace(hit) : this.pick(hit.point));
    this.#find(".reset").addEventListener("click", () => this.stage.look());
    const labelled = find(".labelled", HTMLInputElement, section);
    labelled.addEventListener("change", () => this.#find(".view").classList.toggle("bare", !labelled.checked));
  }

  show(scene: Scene): Clock {
    const [before, ended] = [this.#shown, new AbortController()];
    const time = before?.scene.duration_s === scene.duration_s ? this.clock?.time : undefined;
    before?.ended.abort();
    const [hasHeat, hasBeads] = [scene.histories.length > 0, scene.pieces.length > 0];
    for (const selector of [".colour-bar", "label:has(.colouring)"]) this.#find(selector).hidden = !hasHeat;
    for (const selector of [".slider", ".clock"]) this.#find(selector).hidden = scene.duration_s === 0;
    this.#find(".place").textContent = "";
    this.spots = spotsOf(scene);
    const picture = this.stage.load(scene, this.spots, (spot) => this.visit(spot));
    this.#shown = { scene, picture, ended };
    const clock = (this.clock = new Clock(scene, this.#section, ended.signal));
    if (time !== undefined) clock.set(time);

    const [choice, choices] = [find(".colouring", HTMLSelectElement, this.#section), colourings(scene)];
    choice.replaceChildren(...choices.map(({ name }) => new Option(name, name, false, name === this.#colouring)));
    let { field } = choices[0];
    let scale = choices[0].scale();
    const tilts = scene.pieces.some(({ axis }) => axis[2] < 1);
    const firstBeadPoint = hasHeat || !hasBeads ? Infinity : scene.pieces[0].point;
    const refresh = () => {
      const { time: now, laid, bead, layer } = clock;
      const pose = scene.poses.length > 0 ? clock.pose : undefined;
      const valueAt = (point: number) =>
        field?.values[point] ?? (hasHeat ? temperatureAt(scene.histories[point], now) : NaN);
      const colourOf = (point: number) => (point < firstBeadPoint ? colourAt(scale, valueAt(point)) : MODEL_COLOUR);
      picture.show(laid, Array.from(scene.points.keys(), colourOf), pose);
      const tilt = tilts && pose ? `, torch ${Math.round(tiltOf(pose.axis))}° from Z` : "";
      this.#find(".clock").textContent =
        `${clockText(now)} of ${clockText(scene.duration_s)}, bead ${bead}, layer ${layer + 1}${tilt}`;
    };
    const recolour = () => {
      const [shape, chosen] = [field?.shape, choices[choice.selectedIndex]];
      [field, scale] = [chosen.field, chosen.scale()];
      if (field?.shape !== shape) picture.bend(field?.shape?.shifts);
      this.#explain(scene, field);
      showLegend(scale, this.#section);
    };
    const choose = () => {
      this.#colouring = choice.value;
      recolour();
      refresh();
    };
    choice.addEventListener("change", choose, { signal: ended.signal });
    recolour();
    clock.follow(refresh);
    return clock;
  }

  pick(point: number | undefined): void {
    if (!this.#shown || point === undefined) return;
    const { scene, picture } = this.#shown;
    picture.mark(scene.points[point]);
    const words = scene.points[point].map((mm, axis) => `${"XYZ"[axis]}${mm.toFixed(1)}`);
    this.#find(".place").textContent = words.join(" ");
    if (scene.histories.length > 0) this.onPick?.(scene, point);
  }

  /** At the clock's time. NaN where there is none. */
  temperatureAt(point: number): number {
    const history = this.#shown?.scene.histories.at(point);
    return history && this.clock ? temperatureAt(history, this.clock.time) : NaN;
  }

  /** Goes to a mark's place and time. */
  visit({ place, piece }: Spot): void {
    this.stage.look(place);
    if (piece) this.clock?.set(piece.time_s);
    this.pick(piece?.point);
    this.#section.scrollIntoView({ block: "nearest" });
  }

  dispose(): void {
    this.#shown?.ended.abort();
    this.stage.dispose();
  }

  #find(selector: string): HTMLElement {
    return find(selector, HTMLElement, this.#section);
  }

  #explain({ plate_mm: [low, high], is_substrate, histories, duration_s }: Scene, field?: Field): void {
    const size = high.map((mm, axis) => Math.round(mm - low[axis])).join(" × ");
    const sentences = [
      this.stage.hint,
      `Click a point for its ${histories.length === 0 ? "place" : duration_s > 0 ? "history" : "temperature"}.`,
      `The ${is_substrate ? "substrate" : "plate"} is ${size} mm.`,
      ...(field?.shape ? [`The distortion is drawn ${field.shape.times} times as large.`] : []),
    ];
    this.#find(".hint").textContent = sentences.join(" ");
    tieUnits(this.#find(".hint"));
  }
}
