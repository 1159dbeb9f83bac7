// Tells the host what has happened, once each. A listener may do anything, even start another run.

/** @import { RunHandle } from "../runtime/run-handle.js" */

export class HostEvents {
  #host;
  /** @type {RunHandle | undefined} the run that the host is hearing about */
  #run;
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
  fire(name, detail) {
    this.#host.dispatchEvent(new CustomEvent(`pursuit-${name}`, { detail, bubbles: true, composed: true }));
  }

  /** @param {RunHandle | undefined} run */
  follow(run) {
    // One title after another is no change of phase.
    if (this.#phase !== "title") this.#phase = "";
    this.#run = run;
    this.#score = run?.status.score ?? 0;
  }

  started() {
    if (this.#run) this.fire("start", { ...this.#run.identity });
  }

  /** Fires events for whatever has changed. */
  report() {
    const run = this.#run;
    if (!run) return;
    const { identity, status } = run;
    const { phase, score } = status;
    // A listener may start another run before this one's end has been told.
    const ending = phase === "over" && phase !== this.#phase && endingOf(run);
    if (score !== this.#score) {
      this.#score = score;
      this.fire("score", { score });
    }
    if (this.#run?.identity !== identity || phase !== run.status.phase || phase === this.#phase) return;
    this.#phase = phase;
    this.fire("phase", { phase });

    if (ending) this.fire("end", ending);
  }
}

/** @param {RunHandle} run */
function endingOf(run) {
  const { score, outcome, isRanked: ranked, level, step: steps } = run.status;
  const { difficulty, query: params } = run.details();
  return { ...run.identity, score, outcome, ranked, rules: run.game.rules, difficulty, params, level, steps };
}
