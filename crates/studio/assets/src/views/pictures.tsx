// The reports' own pictures, as components.

import { type Signal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clearCharts, drawBlocks } from "../../../../report/assets/src/charts/index.ts";
import type { Content } from "../../../../report/assets/src/data.ts";
import type { Clock } from "../../../../report/assets/src/scene/clock.ts";
import { showHistory, showLayers, Viewer } from "../../../../report/assets/src/scene/index.ts";
import type { Scene } from "../../../../report/assets/src/scene/unpack.ts";
import { movePart, placeByClick } from "../placing.ts";
import type { Session } from "../session.ts";

/** What other components need of the 3D view. */
export interface Seen {
  viewer: Viewer;
  scene: Scene;
  clock: Clock;
}

interface SolidProps {
  session: Session;
  scene: Scene | undefined;
  isHidden: boolean;
  seen: Signal<Seen | undefined>;
}

/** It stays in the page while it is hidden, to keep its camera and its clock. */
export function Solid({ session, scene, isHidden, seen }: SolidProps): JSX.Element {
  const [section, viewer] = [useRef<HTMLElement>(null), useRef<Viewer>(null)];
  const [picked, setPicked] = useState<[Scene, number]>();
  useLayoutEffect(() => {
    if (!section.current) return undefined;
    const own = (viewer.current = new Viewer(section.current, matchMedia("(max-width: 900px)").matches));
    own.onPick = (...point) => setPicked(point);
    return () => own.dispose();
  }, []);
  useLayoutEffect(() => {
    const own = viewer.current;
    seen.value = own && scene ? { viewer: own, scene, clock: own.show(scene) } : undefined;
  }, [scene]);
  useSignalEffect(() => {
    const [tool, own] = [session.tool.value, seen.value];
    if (!own) return;
    const places = tool === "probe" || tool === "clamp";
    own.viewer.onPlace = places ? (hit) => placeByClick(session, own.scene, hit) : undefined;
    own.viewer.stage.mover = tool === "move" ? (part, byMm) => movePart(session, own.scene, part, byMm) : undefined;
  });
  return (
    <div class={scene ? "solid" : "solid empty"} hidden={isHidden} data-tool={session.tool.value}>
      <section class="part" ref={section} />
      {picked && picked[0] === scene && (
        <History scene={scene} point={picked[1]} onClose={() => setPicked(undefined)} />
      )}
    </div>
  );
}

/** An element that `draw` fills, anew whenever one of `sources` changes. */
function useDrawn<T extends HTMLElement>(draw: (element: T, ended: AbortSignal) => unknown, sources: unknown[]) {
  const element = useRef<T>(null);
  useEffect(() => {
    const [own, ended] = [element.current, new AbortController()];
    if (own) draw(own, ended.signal);
    return () => {
      ended.abort();
      if (own) clearCharts(own);
    };
  }, sources);
  return element;
}

function History({ scene, point, onClose }: { scene: Scene; point: number; onClose: () => void }): JSX.Element {
  const section = useDrawn((own) => showHistory(own, scene, point), [scene, point]);
  return (
    <div class="history">
      <section class="picked" ref={section} />
      <button onClick={onClose}>Close</button>
    </div>
  );
}

export function Layers({ scene, clock }: Seen): JSX.Element {
  return <section class="layers" ref={useDrawn((own, ended) => showLayers(own, scene, clock, ended), [clock])} />;
}

/** The server has escaped every text in the blocks. */
export function Blocks({ content }: { content: Content }): JSX.Element {
  const draw = (own: HTMLDivElement) => {
    own.innerHTML = content.blocks;
    drawBlocks(own, content.charts);
  };
  return <div class="blocks" ref={useDrawn(draw, [content])} />;
}
