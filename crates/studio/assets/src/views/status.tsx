// How far a run has come, or why it has failed.

import type { JSX } from "preact";
import type { Step } from "../data.ts";
import type { Forms } from "../forms/index.tsx";
import type { Work } from "../work.ts";

const DOING: Record<Step, string> = {
  parts: "Reading the parts",
  beads: "Laying the beads",
  heat: "Finding the heat",
  distortion: "Finding the distortion",
  fit: "Fitting",
  twin: "Following the build",
};

export function Progress({ work, onResume }: { work: Work; onResume?: () => void }): JSX.Element {
  const [state, step, progress] = [work.state.value, work.step.value, work.progress.value];
  const isStopped = state === "idle" && step !== undefined;
  return (
    <div
      class="progress"
      role="status"
      data-state={state}
      data-shown={work.isStale.value ? "" : work.shown.value?.step}
    >
      {state === "busy" && (
        <>
          <span title={progress?.stage}>{step ? DOING[step] : "Working"}…</span>
          <progress value={progress?.share ?? 0} />
          <button onClick={() => work.cancel()}>Stop</button>
        </>
      )}
      {state === "done" && <span>✓ Up to date</span>}
      {isStopped && <span>Stopped</span>}
      {isStopped && onResume && <button onClick={onResume}>Go on</button>}
    </div>
  );
}

export function Failure({
  work,
  forms,
  isEditable,
}: {
  work: Work;
  forms: Forms;
  isEditable: boolean;
}): JSX.Element | null {
  const failure = work.failure.value;
  if (!failure) return null;
  const place = isEditable ? forms.placeOf(failure) : undefined;
  return (
    <div class="failure" role="alert">
      <p>
        {work.step.value === "distortion" && "The heat was found, but not the distortion. "}
        {forms.textOf(failure)}
      </p>
      {place && (
        <button onClick={() => forms.reveal(failure)}>
          Go to {place.field ? `“${place.field.label}”` : "the file"}
        </button>
      )}
    </div>
  );
}
