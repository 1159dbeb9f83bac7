// <pursuit-game>. It checks arguments and mirrors attributes; its parts do the rest.

/** @import { Player } from "../pursuit-arcade.js" */
/** @import { Input, Snapshot } from "../types/pursuit.js" */
/** @import { Uses } from "./app.js" */
import { isRefusal } from "../runtime/engine.js";
import { PLACE_KEYS } from "../runtime/links.js";
import { translate } from "../ui/words.js";
import { assemble } from "./app.js";

const MOST_STEPS = 1_000_000;
/** Properties and the attributes that they mirror. */
const TEXTS = {
  game: "game",
  mode: "mode",
  params: "params",
  map: "map",
  wasmUrl: "wasm-url",
  shareUrl: "share-url",
  armies: "armies",
  loading: "loading",
  hide: "hide",
};
const NUMBERS = ["seed", "width", "height"];
/** Changing one of these ends the run. */
const RUN_ATTRIBUTES = ["game", "mode", "seed", "params", "map", "armies", "autoplay"];
const FLAGS = ["autoplay", "manual", "muted", "overlay"];

/** A server has no HTMLElement, and importing this there must be harmless. */
const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

export class PursuitGame extends Base {
  static observedAttributes = [...PLACE_KEYS, ...FLAGS, "lang", "loading", "hide", "width", "height", "share-url"];

  #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  /** @type {Uses<"runs" | "screens" | "devices"> | undefined} they exist while the element is in a document */
  #parts;
  #life = new AbortController();

  connectedCallback() {
    // A property set before the element was defined hides the accessor.
    for (const name of [...Object.keys(TEXTS), ...FLAGS, ...NUMBERS].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (this.isConnected) this.#parts ??= assemble(this, this.#root, this.#life.signal);
  }

  /** Defining this keeps focus, and so keeps the run going, through `moveBefore`. */
  connectedMoveCallback() {}

  /** Frameworks move an element by taking it out and putting it back, which must not end its run. */
  disconnectedCallback() {
    this.#parts?.runs.save();
    queueMicrotask(() => (this.isConnected ? this.#parts?.devices.moved() : this.#tearDown()));
  }

  /** What it has made belongs to the last document. */
  adoptedCallback() {
    this.#tearDown();
  }

  #tearDown() {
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
    const [was, is] = [before, after].map((value) =>
      name === "map" || name === "armies" ? value : value?.trim().toLowerCase(),
    );
    if (was === is) return;
    if (RUN_ATTRIBUTES.includes(name)) this.#parts?.runs.outdate();
    else this.#parts?.runs.restyle();
  }

  async start() {
    if (!this.#parts || !this.isConnected)
      throw new Error("pursuit-game: add the element to the document before calling start().");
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

  /**
   * @param {string} name
   * @param {number | string | boolean} value
   */
  tune(name, value) {
    if (typeof name !== "string" || !["number", "string", "boolean"].includes(typeof value)) {
      throw new TypeError("pursuit-game: tune takes a name, and a number, a string or a boolean.");
    }
    // A number is written so that it cannot be read as grouped in thousands.
    const typed =
      { true: "on", false: "off" }[String(value)] ?? (typeof value === "number" ? value.toFixed(4) : String(value));
    this.#act((player) => player.tune(name, typed));
    this.#parts?.screens.lab?.render();
  }

  /**
   * @param {string} kind
   * @param {number} x
   * @param {number} y
   */
  place(kind, x, y) {
    if (typeof kind !== "string" || !Number.isFinite(x) || !Number.isFinite(y)) {
      throw new TypeError("pursuit-game: place takes a kind and two finite numbers.");
    }
    let isPlaced = false;
    this.#act((player) => {
      isPlaced = player.place(kind, x, y);
    });
    return isPlaced;
  }

  /** @returns {Snapshot | null} */
  snapshot() {
    return this.#current()?.run?.snapshot() ?? null;
  }

  /** @param {(player: Player) => void} use whose refusal is the caller's mistake */
  #act(use) {
    try {
      this.#current()?.act(use);
    } catch (error) {
      throw isRefusal(error) ? new RangeError(`pursuit-game: ${translate("en", error)}`) : error;
    }
  }

  /** Run control, brought up to date with the attributes. */
  #current() {
    const runs = this.isConnected ? this.#parts?.runs : undefined;
    runs?.settle();
    return runs;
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
for (const name of NUMBERS) {
  Object.defineProperty(PursuitGame.prototype, name, {
    get() {
      const typed = this.getAttribute(name)?.trim();
      return typed ? Number(typed) : null;
    },
    set(value) {
      mirror(this, name, value);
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
