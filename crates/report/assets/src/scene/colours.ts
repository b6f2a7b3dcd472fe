// From a value to its colour, and the legend that explains it.

import { find } from "../dom.ts";
import type { Field } from "./unpack.ts";

/** Red, green and blue, each from 0 to 255. */
export type Rgb = [number, number, number];

export interface Scale {
  label: string;
  ticks: number[];
  /** Where a value lies on the ramp of colours, from 0 to 1. */
  share: (value: number) => number;
  /** Values past the ramp's end have a colour of their own. */
  marksExcess?: boolean;
}

export const TEMPERATURE_LABEL = "Temperature (°C)";

// Plasma, whose lightness rises evenly, so that it reads in grey and to colour-blind readers.
// prettier-ignore
const RAMP: Rgb[] = [
  [13, 8, 135], [84, 2, 163], [139, 10, 165], [185, 50, 137],
  [219, 92, 104], [244, 136, 73], [254, 188, 43], [240, 249, 33],
];
const EXCESS: Rgb = [0, 190, 140];
const UNKNOWN: Rgb = [170, 176, 186];

export function colourAt(scale: Scale, value: number): Rgb {
  const share = scale.share(value);
  if (Number.isNaN(share)) return UNKNOWN;
  if (scale.marksExcess && share > 1) return EXCESS;
  const place = Math.min(Math.max(share, 0), 0.9999) * (RAMP.length - 1);
  const [low, high] = [RAMP[Math.floor(place)], RAMP[Math.floor(place) + 1]];
  const mixed = (channel: number) => low[channel] + (high[channel] - low[channel]) * (place % 1);
  return [mixed(0), mixed(1), mixed(2)];
}

export function cssColour(rgb: number[]): string {
  return `rgb(${rgb.join(",")})`;
}

/** Temperatures go by their square root, which shows the interpass range beside the melt. */
export function temperatureScale([low, high]: [number, number]): Scale {
  const inner = [100, 200, 400, 600, 800, 1000, 1500, 2000].filter((tick) => tick > low + 30 && tick < 0.93 * high);
  return {
    label: TEMPERATURE_LABEL,
    ticks: [Math.round(low), ...inner, Math.round(high)],
    share: (value) => Math.sqrt(Math.max(0, value - low) / (high - low)),
  };
}

/** An even scale up to the interpass limit, on which a few kelvin show. */
export function interpassScale(low: number, limit: number): Scale {
  const step = roundStep((limit - low) / 6);
  const inner = Array.from({ length: 7 }, (_, rank) => (Math.ceil(low / step) + rank) * step);
  return {
    label: "Temperature (°C); green is over the limit",
    ticks: [Math.round(low), ...inner.filter((tick) => tick > low + 0.4 * step && tick < limit - 0.4 * step), limit],
    share: (value) => (value - low) / (limit - low),
    marksExcess: true,
  };
}

/** 1, 2 or 5 times a power of ten, and no less than `rough`. */
export function roundStep(rough: number): number {
  const decade = 10 ** Math.floor(Math.log10(rough));
  return ([1, 2, 5].find((digit) => digit * decade >= rough) ?? 10) * decade;
}

/** About six round steps up to the 99th percentile, so that a few outliers do not flatten the colours. */
export function fieldScale({ label, values }: Field): Scale {
  const known = values.filter(Number.isFinite).toSorted();
  const [least, most] = [known.at(0) ?? 0, known.at(Math.floor(0.99 * known.length)) ?? 1];
  const rough = known.every(Number.isInteger) ? Math.max(1, (most - least) / 6) : (most - least) / 6 || 1;
  const step = roundStep(rough);
  const first = Math.floor(least / step);
  const last = Math.max(Math.ceil(most / step), first + 1);
  const ticks = Array.from({ length: last - first + 1 }, (_, rank) => Number(((first + rank) * step).toPrecision(6)));
  return { label, ticks, share: (value) => (value / step - first) / (last - first) };
}

export function showLegend(scale: Scale, within: Element): void {
  const tickMark = (tick: number) => {
    const style = `bottom: ${100 * scale.share(tick)}%`;
    return Object.assign(document.createElement("span"), { textContent: tick, style });
  };
  find(".colour-bar > span", HTMLElement, within).textContent = scale.label;
  const bar = find(".colour-bar > div", HTMLElement, within);
  bar.style.background = `linear-gradient(to top, ${RAMP.map(cssColour).join(",")})`;
  bar.style.boxShadow = scale.marksExcess ? `0 -10px ${cssColour(EXCESS)}` : "";
  bar.replaceChildren(...scale.ticks.map(tickMark));
}
