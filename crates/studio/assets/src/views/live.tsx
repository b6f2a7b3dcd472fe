// The twin: starts it, and shows the build as it goes. It runs on the server, whatever becomes of this page.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Content } from "../../../../report/assets/src/data.ts";
import { unpackScene, Viewer } from "../../../../report/assets/src/scene/index.ts";
import { TABLES } from "../bringing.ts";
import type { Followed, Following } from "../data.ts";
import type { Field } from "../forms/field.ts";
import type { Forms } from "../forms/index.tsx";
import { Row } from "../forms/row.tsx";
import { join } from "../paths.ts";
import { outputFolder } from "../saving.tsx";
import { ask, at, isConnected, noticeOf } from "../server.ts";
import { stored } from "../stored.ts";
import { Facts, Warnings } from "./figures.tsx";
import { Blocks } from "./pictures.tsx";

const POLL_MS = 500;
/** The pictures are drawn this seldom, so that there is time to look at them. */
const PICTURE_MS = 3000;

const FIELDS: Field[] = [
  { key: "job", label: "Job", kind: "text", help: "That of the program which the cell runs. Save the program first." },
  { key: "machine", label: "Cell", kind: { accepts: [".toml"], isOptional: true }, usual: "The job's own" },
  { key: "out", label: "Folder", kind: "text", help: "For the record and the as-built report. One for each part." },
  { key: "resume", label: "Go on with its record", kind: "switch", help: "After the twin was stopped in mid-build." },
  { key: "replay", label: "Or replay a log", kind: { accepts: TABLES, isOptional: true }, usual: "None" },
  { key: "speed", label: "Replay speed", unit: "×", usual: "fastest" },
];
const WORDS: Record<string, string> = {
  out: "folder",
  resume: "“Go on with its record”",
  replay: "a replay",
  speed: "the speed",
  machine: "a cell",
};

function Start({ forms, onRefusal }: { forms: Forms; onRefusal: (text: string) => void }): JSX.Element {
  const { project } = forms.session;
  const out = outputFolder(project).value;
  const first = { job: project.isBuilt ? join(out, "job.toml") : project.path, out: `${out}-twin`, resume: false };
  const entries = useMemo(
    () => stored<Partial<Record<string, unknown>>>(localStorage, `twin of ${project.path}`, {}),
    [project],
  );
  const values: Partial<Record<string, unknown>> = { ...first, ...entries.value };
  const file = (name: unknown) => (typeof name === "string" ? join(project.folder, name) : null);
  const [machine, replay] = [file(values.machine), file(values.replay)];
  const order = {
    ...values,
    machine,
    replay,
    speed: replay ? (values.speed ?? null) : null,
    resume: !replay && values.resume === true,
  } as Following;
  const started = () => {
    // The next part must not go on with this one's record.
    entries.value = { ...entries.value, resume: false };
    onRefusal("");
  };
  const start = () => ask("twin", order).then(started, (error: unknown) => onRefusal(noticeOf(error).text));
  return (
    <section class="starting">
      {FIELDS.filter(({ key }) => key !== (replay ? "resume" : "speed")).map((field) => (
        <Row
          key={field.key}
          field={field}
          value={values[field.key]}
          folder={project.folder}
          set={(value) => (entries.value = { ...entries.value, [field.key]: value })}
        />
      ))}
      <button class="main" onClick={() => void start()}>
        {replay ? "Replay" : "Follow the cell"}
      </button>
    </section>
  );
}

function Part({ packed }: { packed: NonNullable<Content["scene"]> }): JSX.Element {
  const [section, viewer] = [useRef<HTMLElement>(null), useRef<Viewer>(null)];
  const [point, setPoint] = useState<number>();
  const scene = useMemo(() => unpackScene(packed), [packed]);
  useLayoutEffect(() => {
    if (!section.current) return undefined;
    const own = (viewer.current = new Viewer(section.current, true));
    own.onPick = (_, picked) => setPoint(picked);
    return () => own.dispose();
  }, []);
  useLayoutEffect(() => {
    viewer.current?.show(scene);
    viewer.current?.pick(point);
  }, [scene]);
  const [value, within] =
    point === undefined ? [] : [viewer.current?.temperatureAt(point), scene.fields[0].values[point]];
  return (
    <div class="solid">
      <section class="part" ref={section} />
      {value !== undefined && within !== undefined && !Number.isNaN(value) && (
        <output>{`There it is ${value.toFixed(0)} ± ${within.toFixed(0)}\u00a0°C`}</output>
      )}
    </div>
  );
}

/** Asks the server how things stand, again and again. */
function useFollowed(): [Followed | undefined, Content | undefined] {
  const [followed, content] = [useSignal<Followed>(), useSignal<Content>()];
  useEffect(() => {
    let [timer, isWanted, drawnMs] = [0, true, -Infinity];
    const poll = async () => {
      const now = await ask<Followed>("twin");
      if (!isWanted) return;
      if (now.count !== followed.peek()?.count) {
        const hasTurned = now.may_weld !== followed.peek()?.may_weld;
        followed.value = now;
        if (hasTurned || !now.is_running || !content.peek() || performance.now() > drawnMs + PICTURE_MS) {
          [content.value, drawnMs] = [now.shown?.content, performance.now()];
        }
      }
      timer = window.setTimeout(() => void poll(), POLL_MS);
    };
    void poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, []);
  return [followed.value, content.value];
}

export function Live({ forms }: { forms: Forms }): JSX.Element {
  const [[followed, content], [refusal, setRefusal]] = [useFollowed(), useState("")];
  if (!followed) return <div class="result fit live" />;
  const { shown, is_running: isRunning } = followed;
  const failure = (refusal || followed.failure?.text)?.replaceAll(
    /`(\w+)=`/g,
    (whole, key: string) => WORDS[key] ?? whole,
  );
  // What a stopped studio last said must not be taken for the present.
  const [mayWeld, verdict] = isConnected.value
    ? [followed.may_weld, shown?.verdict]
    : [false, "The studio has stopped"];
  return (
    <div class="result fit live" data-running={isRunning}>
      {failure && (
        <p class="failure" role="alert">
          {failure}
        </p>
      )}
      {isRunning && (
        <div class={mayWeld ? "lamp go" : "lamp"} role="status">
          <h1>{verdict ?? "Starting"}</h1>
          <span>{`${followed.is_replay ? "Replaying" : "Following"} ${followed.job}`}</span>
          <button onClick={() => void ask("twin/stop", true)}>Stop the twin</button>
        </div>
      )}
      {!isRunning && <Start forms={forms} onRefusal={setRefusal} />}
      {!isRunning && shown && (
        <>
          <h1>{shown.title}</h1>
          <p class="note">
            Saved in {followed.out}.{" "}
            <a href={`api/file${at(join(followed.out, "report.html"))}`} target="_blank">
              Open the report
            </a>
          </p>
          <p class="verdict">{verdict}.</p>
        </>
      )}
      {shown && <Warnings warnings={shown.warnings} forms={forms} />}
      {shown && content?.scene && <Part packed={content.scene} />}
      {shown && <Facts shown={shown} />}
      {shown && content && <Blocks content={content} />}
    </div>
  );
}
