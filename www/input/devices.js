// What keys, pointers and gamepads share: whether the game is listening, and how their input reaches it.

/** @import { Uses } from "../element/app.js" */
/** @import { Player } from "../pursuit-arcade.js" */

export class Devices {
  /** @type {Set<string>} the keys that the module knows to be down */
  heldKeys = new Set();
  isTouch = matchMedia("(pointer: coarse)").matches;
  #parts;

  /** @param {Uses<"attributes" | "runs" | "shell" | "screens" | "driver" | "speaker">} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** Whether keys and touches are the game's, rather than a menu's or the page's. */
  get takesInput() {
    const { runs, shell } = this.#parts;
    const steers = runs.run?.status.steers ?? "nothing";
    return !shell.hasMenu && steers !== "nothing" && (runs.phase !== "paused" || steers === "board");
  }

  /**
   * Passes on something that a device did.
   * @param {(player: Player) => void} use
   * @param {boolean} mayShow whether a still screen could change
   */
  send(use, mayShow = true) {
    this.#parts.runs.run?.call(use);
    if (mayShow && this.takesInput) this.#parts.driver.wake(true);
  }

  /** @param {boolean} isTouch */
  setTouch(isTouch) {
    if (isTouch === this.isTouch) return;
    this.isTouch = isTouch;
    this.#parts.driver.redraw();
  }

  releaseAll() {
    this.heldKeys.clear();
    this.#parts.runs.run?.call((player) => player.releaseAll());
  }

  /** The element has been moved in its page, which drops focus and any pointer that was held. */
  moved() {
    this.lookAway();
    this.#parts.screens.refresh();
  }

  /** The player's attention has gone elsewhere. */
  lookAway() {
    const { attributes, runs, screens, speaker } = this.#parts;
    this.releaseAll();
    speaker.rest();
    if (!attributes.isManual && !attributes.isAutoplay) screens.pause();
    runs.save();
  }
}
