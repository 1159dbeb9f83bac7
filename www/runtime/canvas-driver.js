// Keeps an element's canvas up to date: its size, its quality, and frames for as long as anything moves.

/** @import { Uses } from "../element/app.js" */
/** @import { Display } from "../pursuit-arcade.js" */
import { frameTimes, sleep, wake } from "./frame-loop.js";
import { Quality } from "./quality.js";
import { keyHints, setting, wantsCalm } from "./settings.js";
import { store } from "./store.js";
import { fit } from "./surface.js";
import { WakeLock } from "./wake-lock.js";

export class CanvasDriver {
  isInView = false;
  #parts;
  #quality = new Quality();
  #wakeLock = new WakeLock();

  /** @param {Uses<"attributes" | "runs" | "shell" | "screens" | "devices">} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /**
   * Fits the canvas, which may clear it.
   * @returns {Display}
   */
  measure() {
    const { attributes, runs, shell, screens, devices } = this.#parts;
    const { isAutoplay } = attributes;
    const { scale, detail } = this.#quality.current;

    return {
      ...fit(shell.canvas, scale),
      safe: shell.safeArea(),
      detail,
      keys: [keyHints(0), keyHints(1)],
      calm: wantsCalm(),
      touch: devices.isTouch && !isAutoplay,
      leftHanded: setting("hand") === "left",
      livery: store.medals(attributes.place.game?.toLowerCase())?.livery ?? 0,
      hud: (runs.phase ?? "title") !== "title",
      hints: !isAutoplay && !shell.hasMenu && !screens.lab?.isBotPlaying,
      overlay: screens.lab?.showsThinking ?? attributes.showsOverlay,
    };
  }

  /** Tells the run about a change of layout or settings. */
  refit() {
    this.#parts.runs.run?.show(this.measure(), this.#parts.attributes.lang);
  }

  draw() {
    this.#parts.runs.run?.draw();
    this.#parts.screens.lab?.showTimings();
  }

  redraw() {
    this.refit();
    this.draw();
    this.wake();
  }

  /** Bakes everything again. */
  repaint() {
    this.#parts.runs.run?.call((player) => player.forgetPictures());
    this.#parts.screens.previews?.repaint();
    this.#parts.screens.refresh();
  }

  /**
   * Asks for frames, if there is anything to show and anyone to see it.
   * @param {boolean} evenIfStill for one frame at least
   */
  wake(evenIfStill = false) {
    const { attributes, runs, screens } = this.#parts;
    const mayRun = this.isInView && !attributes.isManual;
    screens.previews?.setRunning(mayRun);
    this.#wakeLock.hold(mayRun && runs.phase === "playing" && !attributes.isAutoplay);
    if (!runs.run || !mayRun) this.stop();
    else if (evenIfStill || this.#wantsFrames) wake(this.#frame);
  }

  stop() {
    sleep(this.#frame);
    this.#wakeLock.hold(false);
  }

  get #isBotDone() {
    const { attributes, runs, screens } = this.#parts;
    return runs.phase === "over" && Boolean(attributes.isAutoplay || screens.lab?.isBotPlaying);
  }

  get #wantsFrames() {
    const { run } = this.#parts.runs;
    return Boolean(run && (run.status.isMoving || run.working || this.#isBotDone));
  }

  /** @param {number} seconds */
  #frame = (seconds) => {
    const { attributes, runs } = this.#parts;
    const { run } = runs;
    if (!run) return false;
    if (this.#isBotDone && !run.status.isMoving) runs.start(attributes.isAutoplay ? "asRequested" : "again");
    else runs.tick(run.affordable(seconds));
    const isSteady = runs.phase === "playing" && !run.working;
    if (isSteady && this.#quality.judge(frameTimes.interval, frameTimes.cost, run.timings.stepping)) this.redraw();
    return this.#wantsFrames;
  };
}
