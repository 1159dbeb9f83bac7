// Keeps what a run achieves: its progress at each level and at the end, and an editor's draft.

/** @import { Match } from "./match.js" */
import { store, today } from "./store.js";

export class Recorder {
  /** The daily challenge that counts is the one of the day when the run began. */
  day = today();
  #match;
  #level = 1;
  #isOver = false;
  #draft;

  /** @param {Match} match */
  constructor(match) {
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
      const { map } = match.details();
      if (map && map !== this.#draft) {
        this.#draft = map;
        store.put(`draft/${match.game.id}`, map);
      }
    }
    if (level === this.#level && (phase === "over") === this.#isOver) return;
    [this.#level, this.#isOver] = [level, phase === "over"];
    const progress = match.details().ranked && match.call((player) => player.progress(this.day, Date.now()));
    if (progress) store.add(progress);
  }
}
