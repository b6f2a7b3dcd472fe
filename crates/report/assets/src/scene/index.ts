// Runs on a page that has a scene, after the charts' bundle.

import type { PackedScene } from "../data.ts";
import { embedded, find } from "../dom.ts";
import { Clock } from "./clock.ts";
import { showPart } from "./controls.ts";
import { showLayers } from "./layers.ts";
import { unpackScene } from "./unpack.ts";

const scene = unpackScene(embedded("scene") as PackedScene);
const clock = new Clock(scene);
showPart(scene, clock);
void showLayers(find("#layers", HTMLElement), scene, clock);
