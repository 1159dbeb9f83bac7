// Sheds resolution and effects on a slow device, and takes them back when there is room.

const LEVELS = /** @type {const} */ ([
  { scale: 1, detail: "full" },
  { scale: 0.75, detail: "full" },
  { scale: 0.75, detail: "medium" },
  { scale: 0.5, detail: "medium" },
  { scale: 0.5, detail: "low" },
]);
/** Frames judged together, and the share of them that may be late: about 52 fps on a 60 Hz screen. */
const BATCH = 40;
const MOST_LATE = 0.15;
/** Milliseconds between frames: under 48 fps is slow, and no power saver goes under 25. */
const SLOW = 21;
const SLOWER_THAN_ANY_CAP = 40;

export class Quality {
  #level = 0;
  #frames = 0;
  #overloaded = 0;
  #roomy = 0;
  /** Roomy batches needed to go back up. It doubles each time, so that the picture settles. */
  #patience = 8;
  #roomyBatches = 0;

  get current() {
    return LEVELS[this.#level] ?? LEVELS[0];
  }

  /**
   * A slow frame counts only if drawing made it slow: a 30 fps power cap leaves the thread idle,
   * and a lower resolution would not speed up heavy rules.
   * @param {number} interval milliseconds since the last frame
   * @param {number} cost how long the frame took
   * @param {number} stepping how much of that the rules took
   * @returns {boolean} whether the level changed
   */
  judge(interval, cost, stepping) {
    const drawing = cost - stepping;
    const isDrawingSlow = interval > SLOW && drawing > 12 && cost > interval * 0.7;
    if (isDrawingSlow || interval - stepping > SLOWER_THAN_ANY_CAP) this.#overloaded++;
    else if (drawing < 6) this.#roomy++;
    if (++this.#frames < BATCH) return false;

    const before = this.#level;
    this.#roomyBatches = this.#roomy > BATCH * 0.9 ? this.#roomyBatches + 1 : 0;
    if (this.#overloaded > BATCH * MOST_LATE) {
      this.#level = Math.min(before + 1, LEVELS.length - 1);
    } else if (before > 0 && this.#roomyBatches >= this.#patience) {
      this.#level--;
      this.#patience *= 2;
      this.#roomyBatches = 0;
    }
    this.#frames = this.#overloaded = this.#roomy = 0;
    return this.#level !== before;
  }
}
