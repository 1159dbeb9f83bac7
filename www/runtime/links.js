// Links, and the attributes that they stand for. The module checks the values.

/** @typedef {import("../pursuit-arcade.js").Request} Place what to play: attributes, and also a link's keys */

/** @type {(keyof Place)[]} */
export const PLACE_KEYS = ["game", "mode", "seed", "params", "map", "name", "beat", "rules"];

/**
 * Reads a URL's query as it arrives from chat apps and mail: in any letter case, with `&amp;` for
 * `&`, and with tracking keys added, even after a second `?`.
 * @param {string} query
 */
export function readLink(query) {
  /** @type {Place} */
  const place = {};
  for (const [typed, value] of new URLSearchParams(query.replace(/\?|&amp;/gi, "&"))) {
    const key = PLACE_KEYS.find((known) => known === typed.trim().toLowerCase());
    if (key && value.trim()) place[key] ??= value.trim();
  }
  return place;
}

/** @param {Place} place */
export function writeQuery(place) {
  const query = new URLSearchParams(Object.entries(place).filter(([, value]) => value)).toString();
  return query && `?${query}`;
}

/**
 * @param {string} page the address of a stand-alone page
 * @param {Place} place
 */
export function writeLink(page, place) {
  const link = new URL(page, document.baseURI);
  for (const [key, value] of Object.entries(place)) if (value) link.searchParams.set(key, value);
  return link.href;
}

/** @param {Element} element */
export function placeOf(element) {
  /** @type {Place} */
  const place = {};
  for (const key of PLACE_KEYS) {
    const value = element.getAttribute(key)?.trim();
    if (value) place[key] = value;
  }
  return place;
}

/**
 * @param {Element} element
 * @param {Place} place
 */
export function setPlace(element, place) {
  for (const key of PLACE_KEYS) {
    const value = place[key];
    if (value) element.setAttribute(key, value);
    else element.removeAttribute(key);
  }
}
