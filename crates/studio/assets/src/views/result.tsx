// One job's pictures: its parts, its build, its layers or its charts.

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Forms } from "../forms/index.tsx";
import { Facts, Warnings } from "./figures.tsx";
import { Blocks, Layers, type Seen, Solid } from "./pictures.tsx";
import { Failure, Progress } from "./status.tsx";

/** If a project's first beads come within this, its bare parts are not drawn before them. */
const PATIENCE_MS = 500;

interface Props {
  forms: Forms;
  view: string;
  seen: Signal<Seen | undefined>;
  isEditable: boolean;
}

export function Result({ forms, view, seen, isEditable }: Props): JSX.Element {
  const { session } = forms;
  const { build } = session;
  const [parts, failure] = [session.hasParts ? session.parts.scene.value : undefined, build.failure.value];
  // A part that is refused is shown as it is drawn, with a mark where the refusal holds.
  const marked = useMemo(() => {
    const marks = failure?.place_mm ? [{ about: failure.text, place_mm: failure.place_mm, layers: [] }] : [];
    return parts && marks.length > 0 ? { ...parts, marks: [...parts.marks, ...marks] } : parts;
  }, [parts, failure]);
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  const scene = view === "Parts" ? marked : (build.scene.value ?? (isSlow || failure ? marked : undefined));
  const shown = build.shown.value;
  const hasBeads = seen.value && seen.value.scene.pieces.length > 0;
  return (
    <div class={build.isStale.value && shown && view !== "Parts" ? "result stale" : "result"} data-step={shown?.step}>
      <Failure work={build} forms={forms} isEditable={isEditable} />
      <Solid session={session} scene={scene} isHidden={view !== "Parts" && view !== "Build"} seen={seen} />
      {view === "Layers" && seen.value && hasBeads && <Layers {...seen.value} />}
      {view === "Charts" && shown && shown.step !== "beads" && <Blocks content={shown.content} />}
    </div>
  );
}

/** The page of the last scan, comparison of bead models or calibration. */
export function Fit({ forms }: { forms: Forms }): JSX.Element {
  const { fit } = forms.session;
  const shown = fit.isStale.value ? undefined : fit.shown.value;
  return (
    <div class="result fit">
      <Failure work={fit} forms={forms} isEditable={false} />
      {!shown && <Progress work={fit} />}
      {shown && (
        <>
          <h1>{shown.title}</h1>
          {fit.saved.value && (
            <p class="note">Saved in {fit.saved.value.folder}. The Data form puts it into the job.</p>
          )}
          {shown.verdict && <p class="verdict">{shown.verdict}.</p>}
          <Facts shown={shown} />
          <Warnings warnings={shown.warnings} forms={forms} />
          <Blocks content={shown.content} />
        </>
      )}
    </div>
  );
}
