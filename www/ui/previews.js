// The home screen's live previews: each game's bot, playing with no HUD.

/** @import { Display } from "../types/engine.js" */
import { crash, engine } from "../runtime/engine.js";
import { sleep, wake } from "../runtime/loop.js";
import { Match } from "../runtime/match.js";
import { orderOf } from "../runtime/orders.js";
import { wantsCalm } from "../runtime/settings.js";
import { fit, watchSize } from "../runtime/surface.js";
import { make } from "./dom.js";

/** Steps played unseen, so that a preview opens on some action. */
const HEAD_START = 300;

export class Previews {
  canvases = engine.games.map(() => make("canvas", { "aria-hidden": true }));
  isPaused = wantsCalm();
  /** @type {(Match | undefined)[]} */
  #matches = [];
  #life = new AbortController();
  #mayRun = false;

  constructor() {
    watchSize(this.canvases, () => this.fit(), this.#life.signal);
  }

  dispose() {
    this.#life.abort();
    sleep(this.#frame);
    for (const match of this.#matches) match?.free();
  }

  /** @param {boolean} mayRun whether the element is in view and keeps its own time */
  setRunning(mayRun) {
    this.#mayRun = mayRun;
    if (mayRun) wake(this.#frame);
    else sleep(this.#frame);
  }

  /** Sizes each canvas and draws it again. */
  fit() {
    this.canvases.forEach((canvas, index) => {
      if (!canvas.isConnected) return;
      const match = this.#matches[index] ?? (this.#mayRun ? undefined : this.#begin(index));
      match?.call((player) => player.setDisplay(displayOf(canvas)));
      match?.draw();
    });
  }

  repaint() {
    for (const match of this.#matches) match?.call((player) => player.forgetPictures());
    this.fit();
  }

  /** @param {number} seconds */
  #frame = (seconds) => {
    if (!this.canvases[0]?.isConnected) return false;
    // A first frame bakes its scenery, so previews start one a frame.
    const waiting = this.canvases.findIndex((_, index) => (this.#matches[index]?.status.phase ?? "over") === "over");
    if (waiting >= 0) this.#begin(waiting)?.draw();
    else if (this.isPaused) return false;
    for (const match of this.isPaused ? [] : this.#matches) {
      match?.tick(seconds);
      match?.draw();
    }
    return true;
  };

  /** @param {number} index */
  #begin(index) {
    const [canvas, game] = [this.canvases[index], engine.games[index]];
    if (!canvas || !game || this.#life.signal.aborted) return;
    this.#matches[index]?.free();
    try {
      this.#matches[index] = new Match(
        canvas,
        orderOf({ game: game.id, params: game.preview }, true),
        displayOf(canvas),
      );
    } catch (error) {
      crash(error);
    }
    this.#matches[index]?.change((player) => {
      player.start(false);
      player.advance(HEAD_START);
    });
    return this.#matches[index];
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Display}
 */
function displayOf(canvas) {
  const size = fit(canvas, Math.min(1, 2 / devicePixelRatio));
  return {
    ...size,
    left: 0,
    top: 0,
    right: size.width,
    bottom: size.height,
    detail: 2,
    calm: true,
    key: () => "",
  };
}
