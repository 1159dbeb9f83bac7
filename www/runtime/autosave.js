// When a run's news goes to the store: soon while it is played, and at once when it stops.

/** @import { RunHandle } from "./run-handle.js" */
import { askToPersist } from "./persistence.js";
import { store } from "./store.js";

/** The most that a browser which is killed can lose, with time to spare for its own writing to disk. */
const MILLISECONDS_BETWEEN_NOTES = 1000;

export class Autosave {
  /** @type {RunHandle | undefined} */
  #run;
  #phase = "";
  #timer = 0;
  /** Since the last flush. */
  #hasNoted = false;

  /** @param {RunHandle | undefined} run call it whenever this may have changed */
  follow(run) {
    const phase = run?.status.phase ?? "";
    const hasStopped = phase !== this.#phase && (phase === "paused" || phase === "over");
    [this.#run, this.#phase] = [run, phase];
    if (hasStopped) this.flush();
    else if (run?.status.hasNews)
      this.#timer ||= window.setTimeout(() => this.#note(false), MILLISECONDS_BETWEEN_NOTES);
  }

  /** Brings the whole save up to date. */
  flush() {
    if (!this.#run || this.#run.isAutoplay) return;
    // The page hears at once of another tab's pause or ending, so what it knows is recent enough.
    if (this.#run.status.hasNews || this.#hasNoted) this.#run.change((player) => player.reconcile(store.text));
    this.#note(true);
    store.sync();
    if (store.contents.hasEarnings && this.#phase !== "title" && this.#phase !== "playing") askToPersist();
  }

  /** @param {boolean} isAtRest */
  #note(isAtRest) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#hasNoted = !isAtRest;
    const run = this.#run;
    const news = run?.takeNews(store.contents.nextTurn, isAtRest);
    if (run && news) store.note(run.id, news);
  }
}
