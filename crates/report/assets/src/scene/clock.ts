// The time that the page shows. Every picture follows it, and any control may set it.

import type { Pose } from "../data.ts";
import { find } from "../dom.ts";
import { countUpTo } from "./search.ts";
import { torchAt } from "./torch.ts";
import type { Scene } from "./unpack.ts";

/** A longer build is played faster, so that it takes this long. */
const PLAY_S = 24;

export function clockText(seconds: number): string {
  const twoDigits = (count: number) => String(Math.floor(count) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

export class Clock {
  /** In seconds. The slider would round it. */
  time: number;
  readonly #scene: Scene;
  readonly #poseAt: (time: number) => Pose;
  readonly #slider: HTMLInputElement;
  readonly #button: HTMLButtonElement;
  readonly #followers = new Set<() => void>();
  #frame: number | undefined;

  /** It starts where the part is complete, and has the controls in `section` until `signal` aborts. */
  constructor(scene: Scene, section: Element, signal: AbortSignal) {
    this.#slider = find(".time", HTMLInputElement, section);
    this.#button = find(".play", HTMLButtonElement, section);
    this.#scene = scene;
    this.#poseAt = torchAt(scene);
    this.#slider.max = String(scene.duration_s);
    this.time = Math.min((scene.pieces.at(-1)?.time_s ?? scene.duration_s) + 0.5, scene.duration_s);
    this.#slider.valueAsNumber = this.time;
    const onClick = (selector: string, act: () => void) =>
      find(selector, HTMLElement, section).addEventListener("click", act, { signal });
    this.#slider.addEventListener("input", () => this.set(this.#slider.valueAsNumber), { signal });
    onClick(".play", () => (this.#frame === undefined ? this.#play() : this.#stop()));
    onClick(".earlier", () => this.set(scene.strikes_s.findLast((own) => own < this.time) ?? 0));
    onClick(".later", () => this.set(scene.strikes_s.find((own) => own > this.time) ?? scene.duration_s));
    signal.addEventListener("abort", () => this.#stop());
  }

  /** Where the torch is. */
  get pose(): Pose {
    return this.#poseAt(this.time);
  }

  /** How many pieces have been laid. */
  get laid(): number {
    const { pieces } = this.#scene;
    return countUpTo(this.time, pieces.length, (piece) => pieces[piece].time_s);
  }

  /** The last bead that has been struck, from 1. */
  get bead(): number {
    return Math.max(1, beadAt(this.#scene, this.time));
  }

  /** That bead's layer, from 0. */
  get layer(): number {
    const next = this.#scene.pieces.at(this.laid);
    // In a helix, the next layer has no strike.
    const isBegun = next?.strikes && beadAt(this.#scene, next.time_s) <= this.bead;
    return (isBegun ? next : this.#scene.pieces.at(Math.max(this.laid - 1, 0)))?.layer ?? 0;
  }

  /** Calls `refresh` now, and whenever the time changes, until `signal` aborts. */
  follow(refresh: () => void, signal?: AbortSignal): void {
    this.#followers.add(refresh);
    signal?.addEventListener("abort", () => this.#followers.delete(refresh));
    refresh();
  }

  /** Also stops playing. */
  set(time: number): void {
    this.#stop();
    this.#show(time);
  }

  #stop(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.#button.textContent = "Play";
  }

  #show(time: number): void {
    this.time = Math.min(time, this.#scene.duration_s);
    this.#slider.valueAsNumber = this.time;
    for (const refresh of this.#followers) refresh();
  }

  #play(): void {
    const { duration_s, pieces } = this.#scene;
    const [began, from] = [performance.now(), this.time < 0.99 * (pieces.at(-1)?.time_s ?? 0) ? this.time : 0];
    const advance = () => {
      const time = from + ((performance.now() - began) / 1000) * Math.max(1, duration_s / PLAY_S);
      this.#show(time);
      if (time < duration_s) this.#frame = requestAnimationFrame(advance);
      else this.set(time);
    };
    this.#button.textContent = "Pause";
    advance();
  }
}

/** The number of the bead that was last struck by a time. */
export function beadAt({ strikes_s: strikes }: Scene, time: number): number {
  return countUpTo(time, strikes.length, (bead) => strikes[bead]);
}
