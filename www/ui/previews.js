// The home screen's live previews: each game's bot, playing with no HUD.

/** @import { Display } from "../pursuit-arcade.js" */
import { crash, engine } from "../runtime/engine.js";
import { sleep, wake } from "../runtime/frame-loop.js";
import { RunHandle } from "../runtime/run-handle.js";
import { keyHints, wantsCalm } from "../runtime/settings.js";
import { fit, watchSize } from "../runtime/surface.js";
import { make } from "./dom.js";

/** Steps played unseen, so that a preview opens on some action. */
const HEAD_START = 300;

export class Previews {
  canvases = engine.games.map(() => make("canvas", { "aria-hidden": true }));
  isPaused = wantsCalm();
  /** @type {(RunHandle | undefined)[]} */
  #runs = [];
  #life = new AbortController();
  #mayRun = false;

  #attributes;

  /** @param {{ lang: string }} attributes */
  constructor(attributes) {
    this.#attributes = attributes;
    watchSize(this.canvases, () => this.fit(), this.#life.signal);
  }

  dispose() {
    this.#life.abort();
    sleep(this.#frame);
    for (const run of this.#runs) run?.free();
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
      const run = this.#runs[index] ?? (this.#mayRun ? undefined : this.#begin(index));
      run?.show(displayOf(canvas), this.#attributes.lang);
      run?.draw();
    });
  }

  repaint() {
    for (const run of this.#runs) run?.call((player) => player.forgetPictures());
    this.fit();
  }

  /** @param {number} seconds */
  #frame = (seconds) => {
    if (!this.canvases[0]?.isConnected) return false;
    // A first frame bakes its scenery, so previews start one a frame.
    const waiting = this.canvases.findIndex((_, index) => (this.#runs[index]?.status.phase ?? "over") === "over");
    if (waiting >= 0) this.#begin(waiting)?.draw();
    else if (this.isPaused) return false;
    for (const run of this.isPaused ? [] : this.#runs) {
      run?.tick(seconds);
      run?.draw();
    }
    return true;
  };

  /** @param {number} index */
  #begin(index) {
    const [canvas, game] = [this.canvases[index], engine.games[index]];
    if (!canvas || !game || this.#life.signal.aborted) return;
    this.#runs[index]?.free();
    try {
      this.#runs[index] = new RunHandle({ place: game.preview, isAutoplay: true, canvas, display: displayOf(canvas) });
    } catch (error) {
      crash(error);
    }
    this.#runs[index]?.show(displayOf(canvas), this.#attributes.lang);
    this.#runs[index]?.change((player) => {
      player.start("asRequested", undefined, false);
      player.advance(HEAD_START);
    });
    return this.#runs[index];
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
    safe: { left: 0, top: 0, right: size.width, bottom: size.height },
    detail: "full",
    calm: true,
    touch: false,
    leftHanded: false,
    livery: 0,
    hud: false,
    hints: false,
    overlay: false,
    keys: [keyHints(0), keyHints(1)],
  };
}
