// Links, and the attributes that they stand for. The module checks the values.

/** @typedef {import("../pursuit-arcade.js").Request} Place what to play: attributes, and also a link's keys */

/** @type {(keyof Place)[]} */
export const PLACE_KEYS = ["game", "mode", "seed", "params", "name", "map", "armies", "beat", "rules"];

/** The quoting marks that mail puts at a wrapped line, once a browser has encoded them. */
const QUOTED_WRAP = /(%0D|%0A|%20|\s)*((%3E|>)+(%20|\s))+/gi;
/** Soft hyphens, zero-width spaces and direction marks. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;
/** The end of the sentence that a link stood in. In Chinese, the next one follows with no space. */
const SENTENCE_END = /[.,;:!?)\]}>'"*…”’\s]*([。，、；：！？）】」』》].*)?$/su;
/** Longer than any link that the module reads, and short enough for the patterns above. */
const LONGEST_QUERY = 20_000;

/**
 * Reads a URL's query as it arrives from chat apps and mail: in any letter case, wrapped, with `&amp;` for
 * `&`, with the sentence's punctuation, and with tracking keys added, even after a second `?`.
 * @param {string} query
 * @param {string[]} paramNames those of every game
 */
export function readLink(query, paramNames) {
  const mended = query
    .slice(0, LONGEST_QUERY)
    .replace(QUOTED_WRAP, "")
    .replace(/&(amp;)+|\?(?=[\w-]+=)/gi, "&");
  /** @type {Place} */
  const place = {};
  for (const [typedKey, typed] of new URLSearchParams(mended)) {
    const name = typedKey.replace(INVISIBLE, "").replace(/\s/g, "").toLowerCase();
    const key = PLACE_KEYS.find((known) => known === name);
    const visible = typed.replace(INVISIBLE, "");
    const value = (key === "name" ? visible : visible.replace(SENTENCE_END, "")).trim();
    if (key && value) place[key] ??= value;
    // Someone who types `params=population=300&sight=200` means both.
    else if (value && place.params && isParamName(name, paramNames)) place.params += `&${name}=${value}`;
  }
  return place;
}

/**
 * @param {string} name it may begin with a kind, as `worker_cost` does
 * @param {string[]} paramNames
 */
function isParamName(name, paramNames) {
  return [name, name.replace(/^[a-z]+_/, "")].some((name) => paramNames.includes(name));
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
  // A name is never last, where it could not be told from the punctuation after it.
  for (const key of PLACE_KEYS) if (place[key]) link.searchParams.set(key, place[key]);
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
