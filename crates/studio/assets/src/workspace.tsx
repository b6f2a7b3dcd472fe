// The page of an open project.

import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useDrop } from "./dropping.ts";
import { Forms, Sidebar } from "./forms/index.tsx";
import { titleOf } from "./paths.ts";
import { adjust, route } from "./route.ts";
import { SaveDialog } from "./saving.tsx";
import { type Session, type Tool, useSession } from "./session.ts";
import { Tabs } from "./tabs.tsx";
import { CompareDialog } from "./variants.tsx";
import { Comparison } from "./views/comparison.tsx";
import { Figures } from "./views/figures.tsx";
import { Live } from "./views/live.tsx";
import type { Seen } from "./views/pictures.tsx";
import { Fit, Result } from "./views/result.tsx";
import { Progress } from "./views/status.tsx";

const TOOLS: [Tool, name: string, use: string][] = [
  ["look", "Look", "Turn the view, and click a point for its history"],
  ["move", "Move", "Drag a part over the plate"],
  ["probe", "Probe", "Click where a probe should be"],
  ["clamp", "Clamp", "Click on the plate where a clamp should be"],
];

function Tools({ session }: { session: Session }): JSX.Element {
  const { tool, hasParts } = session;
  return (
    <div class="tools" role="toolbar" aria-label="Tools">
      {TOOLS.filter(([own]) => hasParts || own !== "move").map(([own, name, use]) => (
        <button key={own} title={use} aria-pressed={tool.value === own} onClick={() => (tool.value = own)}>
          {name}
        </button>
      ))}
    </div>
  );
}

function Views({ forms, seen }: { forms: Forms; seen: Signal<Seen | undefined> }): JSX.Element {
  const { session } = forms;
  const { other } = route.value;
  const hasFit = !other && (session.fit.state.value !== "idle" || session.fit.step.value);
  const names = [
    ...(session.hasParts ? ["Parts"] : []),
    "Build",
    "Layers",
    "Charts",
    ...(hasFit ? ["Fit"] : []),
    ...(other ? [] : ["Live"]),
  ];
  const view = names.find((name) => name === route.value.view) ?? "Build";
  const choose = (name: string) => {
    session.tool.value = "look";
    adjust({ view: name });
  };
  // A tool brings up the picture and the form that it works on.
  useSignalEffect(() => {
    const [tool, now] = [session.tool.value, route.peek().view];
    const form = { look: undefined, move: "Parts", probe: "Heat", clamp: "Plate" }[tool];
    if (form) setTimeout(() => adjust({ form, view: tool === "move" || now === "Parts" ? "Parts" : "Build" }));
    if (form) document.querySelector(".views")?.scrollIntoView({ block: "nearest" });
  });
  const use = TOOLS.find(([own]) => own === session.tool.value && own !== "look")?.[2];
  return (
    <div class="views">
      <header>
        <Tabs names={names} chosen={view} onChoose={choose} />
        <Progress work={session.build} onResume={() => void session.run()} />
        {(view === "Parts" || view === "Build") && <Tools session={session} />}
      </header>
      {use && <p class="prompt">{use}.</p>}
      {other && <Comparison key={other} forms={forms} other={other} view={view} seen={seen} />}
      {!other && view === "Fit" && <Fit forms={forms} />}
      {view === "Live" && <Live forms={forms} />}
      {!other && view !== "Fit" && view !== "Live" && <Result forms={forms} view={view} seen={seen} isEditable />}
    </div>
  );
}

function useShortcuts({ project, tool }: Session, save: () => void): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const [key, isCommand] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
      if (key === "escape") tool.value = "look";
      const typing =
        event.target instanceof HTMLElement && event.target.matches("textarea, [type=text]") ? event.target : null;
      // Text has the browser's own undo.
      if (!isCommand || !(key === "s" || (!typing && "zy".includes(key)))) return;
      event.preventDefault();
      typing?.blur();
      if (key === "s") save();
      else project.step(key === "z" && !event.shiftKey ? "undo" : "redo");
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [project]);
}

export function Workspace({ path }: { path: string }): JSX.Element {
  const session = useSession(path);
  const { project } = session;
  const [dialog, setDialog] = useState<"save" | "compare">();
  const [seen, isOver] = [useSignal<Seen>(), useDrop(session)];
  const save = () => void project.refresh().then(() => setDialog("save"));
  useShortcuts(session, save);
  useEffect(() => void (document.title = `${titleOf(path)} · Interpass`), [path]);

  const [forms, { other }, failure] = [new Forms(session), route.value, project.failure.value];
  // Beside a real build, the figures of the plan would only mislead.
  const isLive = !other && route.value.view === "Live";
  const { undo, redo } = project.steps.value;
  const close = () => setDialog(undefined);
  return (
    <div class={other ? "workspace comparing" : isLive ? "workspace following" : "workspace"}>
      <header class="top">
        <a class="home" href="#" title="All projects">
          <img src="icon.svg" alt="All projects" /> <span>Interpass</span>
        </a>
        <h1>{titleOf(path)}</h1>
        <button disabled={undo.length === 0} title="Ctrl+Z" onClick={() => project.step("undo")}>
          Undo
        </button>
        <button disabled={redo.length === 0} title="Ctrl+Y" onClick={() => project.step("redo")}>
          Redo
        </button>
        <button onClick={() => (other ? adjust({ other: undefined }) : setDialog("compare"))}>
          {other ? "End comparison" : "Compare"}
        </button>
        <button class="main" title="Ctrl+S" onClick={save}>
          {project.isBuilt ? "Save program" : "Save results"}
        </button>
      </header>
      {failure && (
        <p class="failure" role="alert">
          {failure.text}
        </p>
      )}
      {!failure && project.documentOf(path) && (
        <>
          <Views forms={forms} seen={seen} />
          {!other && !isLive && <Figures forms={forms} seen={seen.value} />}
          {!isLive && <Sidebar forms={forms} />}
        </>
      )}
      {dialog === "save" && <SaveDialog forms={forms} onClose={close} />}
      {dialog === "compare" && <CompareDialog project={project} onClose={close} />}
      {isOver && (
        <div class="dropping">{session.hasParts ? "Drop to add it to the plate" : "Drop to start a project"}</div>
      )}
    </div>
  );
}
