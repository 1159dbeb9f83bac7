// Says phrases from the catalogues of `locales/`, which the module shares.

import { CATALOGUES } from "../locales.js";
import { nearestLanguage } from "../runtime/languages.js";
import { chosenLanguage } from "../runtime/settings.js";

/** @typedef {keyof typeof CATALOGUES.en} Key */
/** @typedef {{ [gap: string]: string | number | Phrase }} Values */
/** @typedef {{ key: string, values: Values }} Phrase what the module calls a message, or one that holds another */
/** @typedef {Key | Phrase} Text */
/** @typedef {(text: Text, values?: Values) => string} Say */

/** @type {[string, Key][]} */
export const DIFFICULTY_NAMES = [
  ["easy", "difficulty.easy"],
  ["normal", "difficulty.normal"],
  ["hard", "difficulty.hard"],
];

/**
 * The element's own `lang`, or else the player's choice, or else the page's.
 * @param {Element} host
 */
export function languageOf(host) {
  const tag = host.getAttribute("lang") || chosenLanguage() || host.closest("[lang]")?.getAttribute("lang");
  return nearestLanguage(tag || document.documentElement.lang);
}

/**
 * @param {string} lang
 * @returns {Record<string, string>}
 */
export function catalogueOf(lang) {
  return CATALOGUES[/** @type {keyof typeof CATALOGUES} */ (lang)];
}

/**
 * What a parameter's option is called. One that the catalogues lack is called as it is typed.
 * @param {string} lang
 * @param {string} option
 */
export function optionName(lang, option) {
  const catalogue = catalogueOf(lang);
  return catalogue[`option.${option}`] ?? catalogue[`difficulty.${option}`] ?? option;
}

/**
 * Braces in a value stay as they are.
 * @param {string} lang
 * @param {Text} text
 * @param {Values} [more] for gaps that `text` leaves open
 * @returns {string}
 */
export function translate(lang, text, more) {
  const key = typeof text === "string" ? text : text.key;
  const values = typeof text === "string" ? { ...more } : { ...more, ...text.values };
  return (catalogueOf(lang)[key] ?? key).replace(/\{(\w+)\}/g, (_, gap) => {
    const value = values[gap] ?? gap;
    return typeof value === "object" ? translate(lang, value) : String(value);
  });
}

/** @param {number} number */
export function grouped(number) {
  return number.toLocaleString("en");
}

/** @param {number} seconds as `12:05` */
export function duration(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
