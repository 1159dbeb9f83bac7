// Keeps what a run achieves: its progress at each level and at the end, and an editor's draft.

/** @import { Match } from "./match.js" */
import { saveDraft } from "./shelf.js";
import { dayOf, store } from "./store.js";

export class Recorder {
  #match;
  #level = 1;
  #isOver = false;
  #draft;

  /**
   * @param {Match} match
   * @param {number} began when the run did, which names it in the records
   */
  constructor(match, began = Date.now()) {
    this.began = began;
    /** The daily challenge that counts is that day's. */
    this.day = dayOf(began);
    this.#match = match;
    this.#draft = match.first.map;
    /** The score to beat, as it stood before this run. */
    this.best = store.records(match.game.id, match.mode.id)[0]?.score ?? 0;
  }

  /** Call it after anything that may have changed the run. Throws a message if the save is full. */
  update() {
    const match = this.#match;
    const { phase, level } = match.status;
    if (match.order.autoplay) return;
    if (match.mode.edits_map && phase === "setup") {
      const [before = "", after = ""] = [this.#draft, match.details().map];
      this.#draft = after;
      if (after !== before) saveDraft(match.game.id, before, after);
    }
    if (level === this.#level && (phase === "over") === this.#isOver) return;
    [this.#level, this.#isOver] = [level, phase === "over"];
    const progress = match.details().ranked && match.call((player) => player.progress(this.began, Date.now()));
    if (progress) store.add(progress);
  }
}
