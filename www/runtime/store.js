// The player's save in localStorage, shared by every element on the page.
//
// The save is the merge of all its parts: the main one, a small one for each run that is being played, and
// the one that version 0.1.0 wrote, which is only ever read. Browsers give tabs no lock on storage, so every
// write merges with what is there, and a tab that sees another's write puts back whatever that one missed.

/** @import { SaveContents, SaveEdit } from "../pursuit-arcade.js" */
/** @import { Phrase } from "../ui/words.js" */
import { editSave, mergeSaves, saveContents } from "../pursuit-arcade.js";
import { isRefusal } from "./engine.js";

const KEY = "pursuit:save-2";
const FORMAT_1_KEY = "pursuit:save";
/** Stands in for the main part while that cannot be read. */
const SPARE_KEY = `${KEY}:spare`;
/** Tells this page's parts from those of another tab that plays the same run. */
const PAGE = Math.random().toString(36).slice(2);
/** @type {SaveContents} */
const EMPTY = { records: [], unfinished: [], maps: [], medals: [], settings: [], hasEarnings: false, nextTurn: 1 };
/** @type {Phrase} */
const BLOCKED = { key: "save.blocked", values: {} };

class Store {
  /** @type {string | undefined} all that this page knows, as text, as of the last `sync` */
  text;
  contents = EMPTY;
  /** @type {Phrase | undefined} why nothing new is being kept */
  failure;
  /** @type {{ key: string, text: string, reason: Phrase }[]} parts that could not be read, and are left alone */
  unreadable = [];
  /** @type {Map<string, string>} each run's latest news, until it is merged */
  #news = new Map();
  /** @type {string | undefined} as it was last merged */
  #format1;
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @returns {Phrase | undefined} what the player should know about the save */
  get problem() {
    const reason = this.unreadable[0]?.reason;
    return this.failure ?? (reason && { key: "save.left_alone", values: { reason } });
  }

  /**
   * Call it once the module has loaded.
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  watch(changed, signal) {
    if (this.contents === EMPTY) this.contents = saveContents(undefined);
    this.#listeners.add(changed);
    signal.addEventListener("abort", () => this.#listeners.delete(changed));
    addEventListener("storage", (event) => this.#heard(event), { signal });
    this.sync();
    changed();
  }

  /**
   * Stores a run's news by itself, which is quick however large the save is.
   * @param {number} run its id
   * @param {string} news
   */
  note(run, news) {
    const key = `${KEY}:${PAGE}-${run}`;
    this.#news.set(key, news);
    this.#telling(() => this.#attempt(() => localStorage.setItem(key, news)));
  }

  /** Brings this page and storage up to date with one another. */
  sync() {
    this.#telling(() => {
      this.failure = undefined;
      for (const news of this.#news.values()) this.#attempt(() => this.#merge(news));
      this.#attempt(() => this.#write(this.#readParts()));
      this.#news.clear();
    });
  }

  /**
   * If `change` throws a refusal, nothing changes.
   * @param {(save: string | undefined) => string | undefined} change
   */
  change(change) {
    this.sync();
    this.#telling(() => {
      this.#take(change(this.text));
      this.sync();
    });
  }

  /** @param {string | undefined} game */
  medals(game) {
    return this.contents.medals.find((summary) => summary.game === game);
  }

  /** @param {SaveEdit} edit */
  edit(edit) {
    this.change((save) => editSave(save, edit));
  }

  /** @param {SaveEdit} edit one whose refusal is only reported, as the store's `problem` */
  tryToEdit(edit) {
    this.#telling(() => this.#attempt(() => this.edit(edit)));
  }

  /**
   * Moves what cannot be read to keys of its own.
   * @returns {boolean} whether there was room
   */
  setAside() {
    try {
      for (const { key, text } of this.unreadable) {
        // The new key is no longer than the old, so that it fits in storage that is full.
        let number = 1;
        while (localStorage.getItem(`pursuit:x${number}`) !== null) number++;
        replaceParts(new Map([[key, text]]), `pursuit:x${number}`, text);
      }
      return true;
    } catch {
      return false;
    } finally {
      this.sync();
    }
  }

  /** @param {StorageEvent} event */
  #heard({ key, newValue }) {
    // Someone who clears the site's data does not want it put back.
    if (key === null || (key === KEY && newValue === null)) {
      this.#format1 = undefined;
      this.#news.clear();
      this.#telling(() => this.#take(undefined));
    }
    if (key === null || [KEY, SPARE_KEY, FORMAT_1_KEY].includes(key)) this.sync();
  }

  /** @returns {Map<string, string>} those in this format that could be read, by key */
  #readParts() {
    const readable = new Map();
    this.unreadable = [];
    for (const key of [FORMAT_1_KEY, ...Object.keys(localStorage).filter(isPart)]) {
      const text = localStorage.getItem(key);
      if (!text) continue;
      try {
        if (![this.text, this.#format1, this.#news.get(key)].includes(text)) this.#merge(text);
        if (key === FORMAT_1_KEY) this.#format1 = text;
        else readable.set(key, text);
      } catch (reason) {
        if (!isRefusal(reason)) throw reason;
        this.unreadable.push({ key, text, reason });
      }
    }
    return readable;
  }

  /** @param {Map<string, string>} parts which the save takes the place of */
  #write(parts) {
    const key = [KEY, SPARE_KEY].find((key) => !this.unreadable.some((part) => part.key === key));
    const isStored = key && parts.size === 1 && parts.get(key) === this.text;
    if (!this.text || this.failure || isStored) return;
    if (!key) throw BLOCKED;
    parts.delete(key);
    replaceParts(parts, key, this.text);
  }

  /** @param {string} text */
  #merge(text) {
    this.#take(mergeSaves(this.text, text));
  }

  /** @param {string | undefined} text */
  #take(text) {
    if (text === this.text) return;
    this.text = text;
    this.contents = saveContents(text);
  }

  /** @param {() => void} action storage may forbid it or be full, and the module may refuse it */
  #attempt(action) {
    try {
      action();
    } catch (error) {
      this.failure = isRefusal(error) ? error : BLOCKED;
    }
  }

  /** @param {() => void} action if it changes anything, listeners are told */
  #telling(action) {
    const [text, problem] = [this.text, this.problem?.key];
    action();
    if (text !== this.text || problem !== this.problem?.key) for (const listener of [...this.#listeners]) listener();
  }
}

/** @param {string} key */
function isPart(key) {
  return key === KEY || key.startsWith(`${KEY}:`);
}

/**
 * The old parts go first, since storage may be too full for both. If it still is, they are put back.
 * @param {Map<string, string>} parts
 * @param {string} key
 * @param {string} text
 */
function replaceParts(parts, key, text) {
  // Another tab may have written one again.
  const removed = [...parts].filter(([key, text]) => localStorage.getItem(key) === text);
  for (const [key] of removed) localStorage.removeItem(key);
  try {
    localStorage.setItem(key, text);
  } catch (error) {
    for (const [key, text] of removed) localStorage.setItem(key, text);
    throw error;
  }
}

export const store = new Store();
