// The player's save in localStorage, shared by every element on the page.
//
// Browsers give tabs no lock on storage, so every write merges with what is there, and a tab that
// sees another's write puts back whatever that one missed.

/** @import { SaveContents, SaveEdit } from "../pursuit-arcade.js" */
/** @import { Phrase } from "../ui/words.js" */
import { editSave, mergeSaves, saveContents } from "../pursuit-arcade.js";
import { isRefusal } from "./engine.js";

const KEY = "pursuit:save";
/** @type {SaveContents} */
const EMPTY = { records: [], maps: [], settings: {} };

class Store {
  /** @type {string | undefined} all that this page knows, as text */
  text;
  contents = EMPTY;
  /** @type {Phrase | undefined} why nothing is being kept */
  problem;
  /** @type {string | undefined} a stored save that could not be read, and is left alone */
  unreadable;
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /**
   * Call it once the module has loaded.
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  watch(changed, signal) {
    this.#sync();
    this.#listeners.add(changed);
    signal.addEventListener("abort", () => this.#listeners.delete(changed));
    addEventListener("storage", (event) => (event.key ?? KEY) === KEY && this.#heard(event), { signal });
  }

  /**
   * If `change` throws a refusal, nothing changes.
   * @param {(save: string | undefined) => string | undefined} change
   */
  change(change) {
    this.#take(change(this.text));
    this.#sync();
  }

  /** @param {string} added another save, to be merged in */
  add(added) {
    this.change((save) => mergeSaves(save, added));
  }

  /** @param {SaveEdit} edit */
  edit(edit) {
    this.change((save) => editSave(save, edit));
  }

  /**
   * @param {string} game
   * @param {string} mode
   */
  records(game, mode) {
    return this.contents.records.filter((record) => record.game === game && record.mode === mode);
  }

  /** Moves an unreadable save to a key of its own, so that saving can go on. */
  setAside() {
    try {
      localStorage.setItem(`${KEY}:${Date.now()}`, this.unreadable ?? "");
      localStorage.removeItem(KEY);
    } catch {
      // With no room for the copy, the original stays and so does its warning.
    }
    this.#sync();
  }

  /** @param {StorageEvent} event */
  #heard(event) {
    // Someone who clears the site's data does not want it put back.
    if (event.newValue === null) this.#take(undefined);
    this.#sync();
  }

  /** @param {string | undefined} text */
  #take(text) {
    if (text === this.text) return;
    this.text = text;
    this.contents = text ? saveContents(text) : EMPTY;
  }

  #sync() {
    this.problem = this.unreadable = undefined;
    /** @type {string | null} */
    let stored = null;
    try {
      stored = localStorage.getItem(KEY);
      if (stored && stored !== this.text) this.#take(mergeSaves(this.text, stored));
      if (this.text && stored !== this.text) localStorage.setItem(KEY, this.text);
    } catch (error) {
      this.problem = { key: "save.blocked", values: {} };
      if (isRefusal(error)) {
        this.unreadable = stored ?? "";
        this.problem = { key: "save.left_alone", values: { reason: error } };
      }
    }
    for (const listener of [...this.#listeners]) listener();
  }
}

export const store = new Store();
