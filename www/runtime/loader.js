// One element's wait for the wasm module.

/** @import { Phrase } from "../ui/words.js" */
import { load } from "./engine.js";

/**
 * @typedef {object} LoadListener
 * @property {() => void} loaded
 * @property {(message: Phrase) => void} failed
 */

export class Loader {
  isReady = false;
  /** @type {Promise<void> | undefined} */
  #loading;
  #attributes;
  #listener;
  #signal;

  /**
   * @param {{ wasmUrl: string }} attributes
   * @param {LoadListener} listener
   * @param {AbortSignal} signal after which the listener hears nothing
   */
  constructor(attributes, listener, signal) {
    this.#attributes = attributes;
    this.#listener = listener;
    this.#signal = signal;
  }

  get hasBegun() {
    return this.#loading !== undefined;
  }

  /** Loads the module, once. Never rejects. */
  load() {
    this.#loading ??= load(this.#attributes.wasmUrl).then(
      () => {
        if (this.#signal.aborted) return;
        this.isReady = true;
        this.#listener.loaded();
      },
      (message) => {
        if (!this.#signal.aborted) this.#listener.failed(message);
      },
    );
    return this.#loading;
  }

  /** After a failure. */
  loadAgain() {
    this.#loading = undefined;
    this.load();
  }
}
