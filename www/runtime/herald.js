// Tells the host what has happened, once each. A listener may do anything, even start another run.

/** @import { Match } from "./match.js" */

export class Herald {
  #host;
  /** @type {Match | undefined} the run that the host is hearing about */
  #match;
  #phase = "";
  #score = 0;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {string} name after `pursuit-`
   * @param {object} detail
   */
  tell(name, detail) {
    this.#host.dispatchEvent(new CustomEvent(`pursuit-${name}`, { detail, bubbles: true, composed: true }));
  }

  /** @param {Match | undefined} match */
  follow(match) {
    // One title after another is no change of phase.
    if (this.#phase !== "title") this.#phase = "";
    this.#match = match;
    this.#score = match?.status.score ?? 0;
  }

  started() {
    if (!this.#match) return;
    const { game, mode, seed } = this.#match.first;
    this.tell("start", { game, mode, seed });
  }

  /** Fires events for whatever has changed. */
  report() {
    const match = this.#match;
    if (!match) return;
    const { phase, score, outcome } = match.status;
    if (score !== this.#score) {
      this.#score = score;
      this.tell("score", { score });
    }
    if (this.#match !== match || phase !== match.status.phase || phase === this.#phase) return;
    this.#phase = phase;
    this.tell("phase", { phase });
    const { game, mode, seed } = match.first;
    if (phase === "over") this.tell("end", { game, mode, seed, score, outcome });
  }
}
