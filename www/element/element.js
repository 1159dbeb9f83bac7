// <pursuit-game>. It checks arguments and mirrors attributes; its parts do the rest.

/** @import { Input, Snapshot } from "../types/pursuit.js" */
/** @import { Uses } from "./app.js" */
import { PLACE_KEYS } from "../runtime/links.js";
import { assemble } from "./app.js";

const MOST_STEPS = 1_000_000;
/** Properties and the attributes that they mirror. */
const TEXTS = { game: "game", mode: "mode", params: "params", map: "map", wasmUrl: "wasm-url", shareUrl: "share-url" };
/** Changing one of these ends the run. */
const RUN_ATTRIBUTES = ["game", "mode", "seed", "params", "map", "autoplay"];
const FLAGS = ["autoplay", "manual", "muted"];

/** A server has no HTMLElement, and importing this there must be harmless. */
const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

export class PursuitGame extends Base {
  static observedAttributes = [...PLACE_KEYS, ...FLAGS, "lang"];

  #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  /** @type {Uses<"runs" | "screens"> | undefined} they exist while the element is in a document */
  #parts;
  #life = new AbortController();

  connectedCallback() {
    // A property set before the element was defined hides the accessor.
    for (const name of [...Object.keys(TEXTS), ...FLAGS, "seed"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (this.isConnected) this.#parts ??= assemble(this, this.#root, this.#life.signal);
  }

  /** Defining this keeps the run through `moveBefore`. */
  connectedMoveCallback() {}

  disconnectedCallback() {
    this.#life.abort();
    this.#life = new AbortController();
    this.#parts = undefined;
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    const [was, is] = [before, after].map((value) => (name === "map" ? value : value?.trim().toLowerCase()));
    if (was === is) return;
    if (RUN_ATTRIBUTES.includes(name)) this.#parts?.runs.outdate();
    else this.#parts?.runs.restyle();
  }

  get seed() {
    const seed = this.getAttribute("seed")?.trim();
    return seed ? Number(seed) : null;
  }

  /** @param {number | string | null} seed */
  set seed(seed) {
    mirror(this, "seed", seed);
  }

  async start() {
    if (!this.#parts) throw new Error("pursuit-game: add the element to the document before calling start().");
    await this.#parts.runs.startAsRequested();
  }

  pause() {
    this.#current();
    this.#parts?.screens.pause();
  }

  resume() {
    this.#current()?.resume();
  }

  /** @param {number} index */
  choose(index) {
    const runs = this.#current();
    const count = runs?.phase === "setup" ? runs.run?.details().choices.length : 0;
    demandWhole("choose: index", index, count ? count - 1 : MOST_STEPS);
    if (count) runs?.act((player) => player.choose(index));
  }

  /** @param {number} seconds */
  tick(seconds) {
    this.#current()?.tick(Number.isFinite(seconds) ? seconds : 0);
  }

  /** @param {number} steps */
  advance(steps) {
    demandWhole("advance: steps", steps, MOST_STEPS);
    this.#current()?.advance(steps);
  }

  /**
   * @param {Input | null} input
   * @param {number} player
   */
  setInput(input, player = 0) {
    demandWhole("setInput: player", player, 1);
    const { x = 0, y = 0, action = false } = input ?? {};
    if (typeof input !== "object" || !Number.isFinite(x) || !Number.isFinite(y)) {
      throw new TypeError("pursuit-game: setInput takes null, or {x, y, action} with finite numbers.");
    }
    const length = Math.max(1, Math.hypot(x, y));
    this.#current()?.run?.change((run) =>
      input ? run.holdInput(player, x / length, y / length, Boolean(action)) : run.releaseInput(player),
    );
  }

  /** @returns {Snapshot | null} */
  snapshot() {
    return this.#current()?.run?.snapshot() ?? null;
  }

  /** Run control, brought up to date with the attributes. */
  #current() {
    this.#parts?.runs.settle();
    return this.#parts?.runs;
  }
}

for (const [property, attribute] of Object.entries(TEXTS)) {
  Object.defineProperty(PursuitGame.prototype, property, {
    get() {
      return this.getAttribute(attribute);
    },
    set(value) {
      mirror(this, attribute, value);
    },
  });
}
for (const flag of FLAGS) {
  Object.defineProperty(PursuitGame.prototype, flag, {
    get() {
      return this.hasAttribute(flag);
    },
    set(value) {
      this.toggleAttribute(flag, Boolean(value));
    },
  });
}

/**
 * @param {Element} element
 * @param {string} attribute
 * @param {unknown} value
 */
function mirror(element, attribute, value) {
  if (value === null || value === undefined) element.removeAttribute(attribute);
  else element.setAttribute(attribute, String(value));
}

/**
 * @param {string} name
 * @param {number} value
 * @param {number} most
 */
function demandWhole(name, value, most) {
  if (!Number.isInteger(value) || value < 0 || value > most) {
    throw new RangeError(`pursuit-game: ${name} must be a whole number from 0 to ${most}.`);
  }
}
