// Loads the wasm module once a page, and replaces it after a crash.

/** @import { Game, Message } from "../types/engine.js" */
import init, { catalogue, discardInstance } from "../pursuit-arcade.js";

/** Where the wasm and the stand-alone page are, unless an element says otherwise. */
export const origins = { wasm: "", page: "" };

export const engine = {
  /** @type {Game[]} empty until the module has loaded */
  games: [],
  /** @type {WebAssembly.Memory | undefined} */
  memory: undefined,
  /** Goes up with each crash. Objects from an earlier instance must never be used. */
  generation: 0,
};

/** @type {Set<(message: Message) => void>} told when every `Player` on the page has become unusable */
export const crashListeners = new Set();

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
      engine.games = catalogue();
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
 * @returns {Message}
 */
function explainLoadFailure(error, url) {
  if (/content.security|CSP|unsafe-eval/i.test(String(error))) {
    return [
      "This page's content policy blocks WebAssembly. Add 'wasm-unsafe-eval' to its script-src.",
      "本页的内容安全策略阻止了 WebAssembly。请在 script-src 中加入 'wasm-unsafe-eval'。",
    ];
  }
  return [`Could not load the game from ${url} (${error})`, `无法从 ${url} 加载游戏（${error}）`];
}

/**
 * @param {unknown} thrown
 * @returns {thrown is Message} whether the module refused, rather than crashed
 */
export function isRefusal(thrown) {
  return Array.isArray(thrown);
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
    listener([`The game stopped unexpectedly (${error}).`, `游戏意外停止（${error}）。`]);
  }
}
