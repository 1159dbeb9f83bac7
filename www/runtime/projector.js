// Keeps an element's canvas up to date: its size, its quality, and frames for as long as anything moves.

/** @import { Cabinet } from "./cabinet.js" */
/** @import { Display } from "../types/engine.js" */
import { frameTimes, sleep, wake } from "./loop.js";
import { Quality } from "./quality.js";
import { keyHints, wantsCalm } from "./settings.js";
import { fit } from "./surface.js";

export class Projector {
  isInView = false;
  #cabinet;
  #quality = new Quality();

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
  }

  /**
   * Fits the canvas, which may clear it.
   * @returns {Display}
   */
  measure() {
    const { shell, lang, isTouch, isAutoplay, recorder, lab } = this.#cabinet;
    const { scale, detail } = this.#quality.current;
    const keys = [0, 1].flatMap(keyHints);
    return {
      ...fit(shell.canvas, scale),
      ...shell.safeArea(),
      detail,
      key: (index) => keys[index] ?? "",
      chinese: lang === "zh",
      calm: wantsCalm(),
      touch: isTouch && !isAutoplay,
      hud: Boolean(recorder),
      hints: !isAutoplay && !shell.hasMenu,
      overlay: Boolean(lab?.showsThinking),
      best: recorder?.best ?? 0,
    };
  }

  /** Tells the run about a change of layout or settings. */
  refit() {
    this.#cabinet.match?.call((player) => player.setDisplay(this.measure()));
  }

  draw() {
    this.#cabinet.match?.draw();
    this.#cabinet.lab?.showTimings();
  }

  redraw() {
    this.refit();
    this.draw();
    this.wake();
  }

  /** Bakes everything again. */
  repaint() {
    this.#cabinet.match?.call((player) => player.forgetPictures());
    this.#cabinet.screens.previews?.repaint();
    this.redraw();
  }

  /**
   * Asks for frames, if there is anything to show and anyone to see it.
   * @param {boolean} evenIfStill for one frame at least
   */
  wake(evenIfStill = false) {
    const { match, screens, isManual } = this.#cabinet;
    const mayRun = this.isInView && !isManual;
    screens.previews?.setRunning(mayRun);
    if (!match || !mayRun) this.stop();
    else if (evenIfStill || this.#wantsFrames) wake(this.#frame);
  }

  stop() {
    sleep(this.#frame);
  }

  get #isBotDone() {
    return this.#cabinet.isAutoplay && this.#cabinet.phase === "over";
  }

  get #wantsFrames() {
    const { match } = this.#cabinet;
    return Boolean(match && (match.status.moving || match.working || this.#isBotDone));
  }

  /** @param {number} seconds */
  #frame = (seconds) => {
    const cabinet = this.#cabinet;
    const { match } = cabinet;
    if (!match) return false;
    if (this.#isBotDone && !match.status.moving) cabinet.begin({});
    else cabinet.tick(match.affordable(seconds));
    const isSteady = cabinet.phase === "playing" && !match.working;
    if (isSteady && this.#quality.judge(frameTimes.interval, frameTimes.cost, match.timings.stepping)) this.redraw();
    return this.#wantsFrames;
  };
}
