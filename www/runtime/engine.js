// Loads the wasm module once a page, and replaces it after a crash.

/** @import { GameInfo } from "../pursuit-arcade.js" */
/** @import { Phrase } from "../ui/words.js" */
import init, { discardInstance, games } from "../pursuit-arcade.js";

/** Where the wasm and the stand-alone page are, unless an element says otherwise. */
export const origins = { wasm: "", page: "" };

export const engine = {
  /** @type {GameInfo[]} empty until the module has loaded */
  games: [],
  /** @type {WebAssembly.Memory | undefined} */
  memory: undefined,
  /** Goes up with each crash. Objects from an earlier instance must never be used. */
  generation: 0,
};

/**
 * Call it once the module has loaded.
 * @param {string | undefined} id any other gives the first game
 */
export function gameById(id) {
  return /** @type {GameInfo} */ (engine.games.find((game) => game.id === id) ?? engine.games[0]);
}

/** @type {Set<(message: Phrase) => void>} */
const crashListeners = new Set();

/**
 * @param {(message: Phrase) => void} listener told when every `Player` on the page has become unusable
 * @param {AbortSignal} signal
 */
export function watchCrashes(listener, signal) {
  crashListeners.add(listener);
  signal.addEventListener("abort", () => crashListeners.delete(listener));
}

/** @type {Promise<void> | undefined} */
let loading;

/**
 * Rejects with a message. A later call tries again.
 * @param {string} url
 */
export function load(url) {
  loading ??= init({ module_or_path: url }).then(
    (exports) => {
      engine.memory = exports.memory;
      engine.games = games();
    },
    (error) => {
      loading = undefined;
      throw explainLoadFailure(error, url);
    },
  );
  return loading;
}

/**
 * @param {unknown} error
 * @param {string} url
 * @returns {Phrase}
 */
function explainLoadFailure(error, url) {
  if (/content.security|CSP|unsafe-eval/i.test(String(error))) return { key: "error.content_policy", values: {} };
  if (hasFaultySimd()) return { key: "error.old_ios", values: {} };
  return { key: "error.load", values: { url, error: String(error) } };
}

/**
 * @param {unknown} thrown
 * @returns {thrown is Phrase} whether the module refused, rather than crashed
 */
export function isRefusal(thrown) {
  return typeof thrown === "object" && thrown !== null && "key" in thrown;
}

/**
 * A panic, or an exception that passes through Rust, skips destructors and leaves borrows held.
 * @param {unknown} error
 */
export function crash(error) {
  discardInstance();
  engine.generation++;
  engine.memory = undefined;
  for (const listener of [...crashListeners]) {
    listener({ key: "error.crash", values: { error: String(error) } });
  }
}

/** iOS 16.4 and 16.5 have WebAssembly SIMD, but may compile it wrongly. */
export function hasFaultySimd() {
  return /(iPhone|CPU) OS 16_[0-5](?!\d)/.test(navigator.userAgent);
}
