// The two languages. A phrase is written where it is used, as `english|中文`.

/** @import { Lang, Message, Text } from "../types/engine.js" */
import { setting } from "../runtime/settings.js";

/** @type {[string, Text][]} */
export const DIFFICULTY_NAMES = [
  ["easy", "Easy|简单"],
  ["normal", "Normal|普通"],
  ["hard", "Hard|困难"],
];

/**
 * The element's own `lang`, or else the player's choice, or else the page's.
 * @param {Element} host
 * @returns {Lang}
 */
export function languageOf(host) {
  const chosen = setting("lang").replace("auto", "");
  const tag = host.getAttribute("lang") || chosen || host.closest("[lang]")?.getAttribute("lang");
  return /^\s*zh/i.test(tag || document.documentElement.lang) ? "zh" : "en";
}

/**
 * @param {Lang} lang
 * @param {Text | Message} text
 * @param {(string | number)[]} values for `{0}`, `{1}` and so on
 */
export function translate(lang, text, values) {
  const index = lang === "zh" ? 1 : 0;
  // A message is already filled in, perhaps with a user's own braces and bars.
  if (typeof text !== "string") return text[index];
  return (text.split("|")[index] ?? text).replace(/\{(\d)\}/g, (_, place) => String(values[place]));
}

/** @param {number} number */
export function grouped(number) {
  return number.toLocaleString("en");
}
