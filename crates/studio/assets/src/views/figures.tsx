// A result's headline figures, its warnings and its facts.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { splitAtUnits } from "../../../../report/assets/src/charts/index.ts";
import type { Notice, Shown } from "../data.ts";
import { Fold } from "../forms/fold.tsx";
import type { Forms } from "../forms/index.tsx";
import { numberAt } from "../keys.ts";
import { adjust } from "../route.ts";
import type { Seen } from "./pictures.tsx";

export interface Figure {
  label: string;
  /** In the summary. */
  key: string;
  text: (value: number) => string;
}

function measure(unit: string, digits: number, scale = 1): Figure["text"] {
  return (value) => `${(scale * value).toFixed(digits)}\u00a0${unit}`.trim();
}

function duration(seconds: number): string {
  if (seconds < 119.5) return `${Math.round(seconds)}\u00a0s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes}\u00a0min` : `${Math.floor(minutes / 60)}\u00a0h ${minutes % 60}\u00a0min`;
}

/** The first four that a result has lead the page. A comparison shows all. */
export const FIGURES: Figure[] = [
  { label: "Build time", key: "build_time_s", text: duration },
  { label: "Energy", key: "energy_wh", text: measure("kWh", 2, 1e-3) },
  { label: "Highest interpass", key: "max_interpass_c", text: measure("°C", 0) },
  { label: "Distortion", key: "distortion_mm", text: measure("mm", 2) },
  { label: "Waits", key: "dwell_s", text: duration },
  { label: "Layers", key: "layers", text: measure("", 0) },
  { label: "Arc starts", key: "arc_starts", text: measure("", 0) },
  { label: "Wire", key: "wire_kg", text: measure("kg", 2) },
  { label: "Wire feed", key: "wfs_m_min", text: measure("m/min", 2) },
  { label: "Welding speed", key: "ws_mm_s", text: measure("mm/s", 2) },
];

export function Headline({ shown, isBusy }: { shown: Shown | undefined; isBusy: boolean }): JSX.Element {
  const known = FIGURES.filter(({ key }) => numberAt(shown?.summary, key) !== undefined);
  return (
    <dl class="headline">
      {(isBusy || known.length === 0 ? FIGURES : known).slice(0, 4).map(({ label, key, text }) => {
        const value = numberAt(shown?.summary, key);
        return (
          <div key={key}>
            <dt>{label}</dt>
            <dd>{value === undefined ? (isBusy ? "…" : "–") : text(value)}</dd>
          </div>
        );
      })}
    </dl>
  );
}

/** Keeps each unit on the line of its number. */
function tied(text: string): (JSX.Element | string)[] {
  return splitAtUnits(text).map((piece, rank) =>
    rank % 2 ? (
      <span key={rank} class="tied">
        {piece}
      </span>
    ) : (
      piece
    ),
  );
}

/** A button for each mark on the part that a text has. */
function Marks({ about, seen }: { about: string; seen: Seen | undefined }): JSX.Element {
  const spots = seen?.viewer.spots.filter((spot) => spot.about === about) ?? [];
  const visit = (rank: number) => {
    adjust({ view: undefined });
    seen?.viewer.visit(spots[rank]);
  };
  return (
    <>
      {spots.map(({ number }, rank) => (
        <button key={number} class="show" title="Show it on the part" onClick={() => visit(rank)}>
          Mark {number}
        </button>
      ))}
    </>
  );
}

interface WarningsProps {
  warnings: Notice[];
  forms: Forms;
  seen?: Seen | undefined;
}

export function Warnings({ warnings, forms, seen }: WarningsProps): JSX.Element | null {
  if (warnings.length === 0) return null;
  return (
    <section class="warnings">
      <h2>Warnings</h2>
      <ul>
        {warnings.map(({ text }, rank) => (
          <li key={rank}>
            {tied(forms.worded(text))}
            <Marks about={text} seen={seen} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Facts({ shown, seen }: { shown: Shown; seen?: Seen | undefined }): JSX.Element {
  return (
    <dl class="facts">
      {shown.facts.map(([label, value], rank) => (
        <div key={rank}>
          <dt>{label}</dt>
          <dd>
            {tied(value)}
            <Marks about={label} seen={seen} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Figures({ forms, seen }: { forms: Forms; seen: Seen | undefined }): JSX.Element {
  const { build, parts } = forms.session;
  const [isWide] = useState(() => matchMedia("(min-width: 901px)").matches);
  const shown = build.shown.value;
  // Until the heat is known, only the parts have anything to say.
  const warnings = (shown?.summary ? shown : forms.session.hasParts ? parts.shown.value : undefined)?.warnings ?? [];
  return (
    <aside class={build.isStale.value ? "figures stale" : "figures"} aria-label="Results">
      <Headline shown={shown} isBusy={build.state.value === "busy"} />
      <Warnings warnings={warnings} forms={forms} seen={seen} />
      {shown && shown.facts.length > 0 && (
        <Fold title="All figures" opens={isWide}>
          <Facts shown={shown} seen={seen} />
        </Fold>
      )}
    </aside>
  );
}
