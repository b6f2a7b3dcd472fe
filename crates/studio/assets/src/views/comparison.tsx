// Two jobs side by side.

import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Forms } from "../forms/index.tsx";
import { flattened, numberAt } from "../keys.ts";
import { titleOf } from "../paths.ts";
import { linkTo, route } from "../route.ts";
import { useSession } from "../session.ts";
import { type Figure, FIGURES, Warnings } from "./figures.tsx";
import type { Seen } from "./pictures.tsx";
import { Result } from "./result.tsx";
import { Progress } from "./status.tsx";

/** A label, the two values, and how the first differs from the second. */
type Line = [string, string, string, string];

function figureLine({ label, key, text }: Figure, pair: Forms[]): Line[] {
  const [own, other] = pair.map(({ session: { build } }) =>
    build.isStale.value ? undefined : numberAt(build.shown.value?.summary, key),
  );
  if (own === undefined && other === undefined) return [];
  const [first, second] = [own, other].map((value) => (value === undefined ? "–" : text(value)));
  if (own === undefined || other === undefined || first === second) return [[label, first, second, ""]];
  return [[label, first, second, (own > other ? "+" : "−") + text(Math.abs(own - other))]];
}

function settingLines(pair: Forms[]): Line[] {
  const hasCells = pair.every(({ session }) => session.project.cellPath.value);
  const [own, other] = pair.map(({ session: { project } }) => {
    const values = new Map(flattened(project.keys.value ?? {}));
    if (!hasCells) return values;
    // Two cells differ by their values, whatever their files' names.
    values.delete("part.machine");
    return new Map([...values, ...flattened(project.keysOf(project.cellPath.value ?? "") ?? {})]);
  });
  const keys = [...new Set([...own.keys(), ...other.keys()])].filter((key) => own.get(key) !== other.get(key));
  return keys.map((key) => {
    const field = pair.flatMap(({ fields }) => fields).find((known) => known.key === key);
    const [first, second] = [own, other].map((values) => values.get(key)?.concat(" ", field?.unit ?? "") ?? "default");
    // Several parts, clamps and probes share their labels.
    return [field && !/\.\d/.test(key) ? field.label : key, first, second, ""];
  });
}

interface Props {
  forms: Forms;
  other: string;
  view: string;
  seen: Signal<Seen | undefined>;
}

export function Comparison({ forms, other, view, seen }: Props): JSX.Element {
  const pair = [forms, new Forms(useSession(other))];
  const seens = [seen, useSignal<Seen>()];
  const paths = pair.map(({ session }) => session.project.path);
  // The two may share a file that has just changed.
  useEffect(() => void pair[1].session.project.refresh(), [forms.session.project.revision.value]);
  const rows = (lines: Line[]) =>
    lines.map(([label, ...cells]) => (
      <tr key={label}>
        <th scope="row">{label}</th>
        {cells.map((cell, rank) => (
          <td key={rank}>{cell}</td>
        ))}
      </tr>
    ));
  const settings = settingLines(pair);
  return (
    <div class="comparison">
      {pair.map((own, side) => (
        <div class="side" key={paths[side]}>
          <header>
            <h2>{titleOf(paths[side])}</h2>
            {side === 0 ? (
              <span class="note">The forms change this one</span>
            ) : (
              <>
                <Progress work={own.session.build} onResume={() => void own.session.run()} />
                <a href={linkTo({ ...route.value, job: other, other: paths[0] })}>Change this one</a>
              </>
            )}
          </header>
          {own.session.project.failure.value && <p class="failure">{own.session.project.failure.value.text}</p>}
          <Result forms={own} view={view} seen={seens[side]} isEditable={side === 0} />
        </div>
      ))}
      <table>
        <thead>
          <tr>
            <td />
            {[...paths.map(titleOf), "Difference"].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody class="settings">
          {rows(settings)}
          {settings.length === 0 && (
            <tr>
              <td colSpan={4}>The two have the same settings. Change one in the forms.</td>
            </tr>
          )}
        </tbody>
        <tbody>{rows(FIGURES.flatMap((figure) => figureLine(figure, pair)))}</tbody>
      </table>
      {pair.map((own, side) => (
        <div key={paths[side]}>
          <Warnings warnings={own.session.build.shown.value?.warnings ?? []} forms={own} seen={seens[side].value} />
        </div>
      ))}
    </div>
  );
}
