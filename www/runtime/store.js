// The player's save in localStorage, shared by every element on the page.
//
// Browsers give tabs no lock on storage, so every write merges with what is there, and a tab that
// sees another's write puts back whatever that one missed.

/** @import { Message, Save } from "../types/engine.js" */
import { mergeSaves, readSave, saveOfEntry } from "../pursuit-arcade.js";
import { isRefusal } from "./engine.js";

const KEY = "pursuit:save";
/** @type {Message} */
const BLOCKED = [
  "This browser's storage is blocked or full, so scores will not be kept.",
  "浏览器存储被禁用或已满，成绩不会被保存。",
];

class Store {
  /** @type {string | undefined} all that this page knows, as text */
  text;
  /** @type {Save} */
  save = { records: [], entries: [], days: [] };
  /** @type {Message | undefined} why nothing is being kept */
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
   * Merges another save in. If that one cannot be read this throws a message, and nothing changes.
   * @param {string} added
   */
  add(added) {
    this.#take(mergeSaves(this.text, added));
    this.#sync();
  }

  /** @param {string} key */
  entry(key) {
    return this.save.entries.find((entry) => entry.key === key);
  }

  /**
   * @param {string} key
   * @param {string} text empty to delete
   */
  put(key, text) {
    // The later entry wins, and this one must, even if the clock has been set back.
    this.add(saveOfEntry(key, text, Math.max(Date.now(), (this.entry(key)?.time ?? 0) + 1)));
  }

  /**
   * @param {string} game
   * @param {string} mode
   */
  records(game, mode) {
    return this.save.records.filter((record) => record.table === `${game}/${mode}`);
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
    this.save = text ? readSave(text) : { records: [], entries: [], days: [] };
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
      this.problem = BLOCKED;
      if (isRefusal(error)) {
        this.unreadable = stored ?? "";
        this.problem = [
          `${error[0]} It is left as it is, and new scores will not be kept.`,
          `${error[1]}它将保持原样，新成绩不会被保存。`,
        ];
      }
    }
    for (const listener of [...this.#listeners]) listener();
  }
}

export const store = new Store();

/**
 * Days since 1970, in UTC.
 * @param {number} time in milliseconds
 */
export function dayOf(time) {
  return Math.floor(time / 86_400_000);
}

export function today() {
  return dayOf(Date.now());
}
