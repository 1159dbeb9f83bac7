// The player's kept maps and their editor's draft. Nothing here ever replaces another map.

import { store } from "./store.js";

export const LONGEST_NAME = 40;

/** @param {string} game */
export function keptMaps(game) {
  const prefix = `map/${game}/`;
  return store.save.entries
    .filter(({ key, text }) => key.startsWith(prefix) && text)
    .map(({ key, text }) => ({ key, name: key.slice(prefix.length, prefix.length + LONGEST_NAME), map: text }));
}

/**
 * @param {string} game
 * @param {string} wanted a name, which gets a number if a different map has it
 * @param {string} map
 * @returns {string} the name that it got
 */
export function keepMap(game, wanted, map) {
  let name = wanted;
  for (let copy = 2; (store.entry(`map/${game}/${name}`)?.text || map) !== map; copy++) {
    name = `${wanted.slice(0, LONGEST_NAME - 5)} ${copy}`;
  }
  store.put(`map/${game}/${name}`, map);
  return name;
}

/** @param {string} game */
export function draftOf(game) {
  return store.entry(`draft/${game}`)?.text ?? "";
}

/**
 * @param {string} game
 * @param {string} before the map as it was before this edit
 * @param {string} after
 */
export function saveDraft(game, before, after) {
  // Other work, from another map or another tab, goes on the shelf first.
  const displaced = draftOf(game);
  if (displaced && displaced !== before && !keptMaps(game).some(({ map }) => map === displaced)) {
    keepMap(game, new Date().toISOString().slice(0, 10), displaced);
  }
  store.put(`draft/${game}`, after);
}
