// The player's settings. A stored value that makes no sense here reads as the default.

import { LANGUAGES } from "../locales.js";
import { engine } from "./engine.js";
import { store } from "./store.js";

const LANGUAGE_KEY = "pursuit:lang";
export const CALM_QUERY = "(prefers-reduced-motion: reduce)";
/** In the order that keys are bound in. */
export const CONTROLS = /** @type {const} */ (["up", "down", "left", "right", "action"]);
/** Two sets of up, down, left, right and action, by position on the keyboard. */
const DEFAULT_KEYS = "KeyW KeyS KeyA KeyD Space ArrowUp ArrowDown ArrowLeft ArrowRight Enter";

/** Each setting's default, and the values that it may take. */
const SETTINGS = /** @satisfies {Record<string, [string, RegExp]>} */ ({
  volume: ["80", /^(100|\d\d?)$/],
  music: ["70", /^(100|\d\d?)$/],
  sound: ["on", /^off$/],
  vibration: ["on", /^off$/],
  hand: ["right", /^left$/],
  motion: ["auto", /^(full|reduced)$/],
  lang: ["auto", new RegExp(`^(${LANGUAGES.join("|")})$`)],
  difficulty: ["normal", /^(easy|hard)$/],
  /** The day, counted from 1970, on which the player last answered the offer to export. */
  backup: ["0", /^\d{1,9}$/],
  keys: [DEFAULT_KEYS, /^(\w{1,20} ){9}\w{1,20}$/],
});

/** @typedef {keyof typeof SETTINGS} Setting */

/** @param {Setting} name */
export function setting(name) {
  const [standard, allowed] = SETTINGS[name];
  const stored = store.contents.settings.find(([stored]) => stored === name)?.[1] ?? "";
  return allowed.test(stored) ? stored : standard;
}

/**
 * @param {Setting} name
 * @param {string} value empty for the default
 */
export function changeSetting(name, value) {
  store.tryToEdit({ setting: { name, value } });
}

/** The chosen language, or none. A copy is kept outside the save, which cannot be read until the module has loaded. */
export function chosenLanguage() {
  try {
    if (!engine.games.length) return localStorage.getItem(LANGUAGE_KEY) ?? "";
  } catch {
    // Storage is blocked.
  }
  return setting("lang").replace("auto", "");
}

export function copyLanguage() {
  try {
    if (chosenLanguage()) localStorage.setItem(LANGUAGE_KEY, chosenLanguage());
    else localStorage.removeItem(LANGUAGE_KEY);
  } catch {
    // The store reports storage that is blocked or full.
  }
}

export function boundKeys() {
  return setting("keys").split(" ");
}

/** @param {string} code */
export function keyLabel(code) {
  const arrow = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" }[code];
  return arrow ?? code.replace(/^(Key|Digit)/, "");
}

/**
 * A set's keys as hints name them: to move (WASD), and for the action.
 * @param {number} set
 */
export function keyHints(set) {
  const [up, down, left, right, action = ""] = boundKeys()
    .slice(set * CONTROLS.length)
    .map(keyLabel);
  return { moves: `${up}${left}${down}${right}`, action };
}

export function wantsCalm() {
  const motion = setting("motion");
  return motion === "auto" ? matchMedia(CALM_QUERY).matches : motion === "reduced";
}
