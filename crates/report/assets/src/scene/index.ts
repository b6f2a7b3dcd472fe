// The pictures of a part, for a report and for the studio. This bundle runs after the charts' one.

import type { PackedScene } from "../data.ts";
import { embedded, find } from "../dom.ts";
import { showHistory } from "./history.ts";
import { showLayers } from "./layers.ts";
import { addButtons } from "./marks.ts";
import { unpackScene } from "./unpack.ts";
import { Viewer } from "./viewer.ts";

export { showHistory, showLayers, unpackScene, Viewer };

export function startReport(): void {
  const scene = unpackScene(embedded("scene") as PackedScene);
  const [viewer, picked] = [new Viewer(find(".part", HTMLElement), true), find(".picked", HTMLElement)];
  picked.hidden = scene.histories.length === 0;
  viewer.onPick = (own, point) => showHistory(picked, own, point);
  const clock = viewer.show(scene);
  viewer.pick(scene.pieces.at(scene.pieces.length >> 1)?.point ?? 0);
  addButtons(viewer.spots, (spot) => viewer.visit(spot));
  void showLayers(find(".layers", HTMLElement), scene, clock, new AbortController().signal);
}
