// What to run: from the attributes alone for a script, and with what is stored for a person.

/** @import { Game, Message, Mode, Order, Place } from "../types/engine.js" */
import { engine } from "./engine.js";
import { DIFFICULTIES, setting } from "./settings.js";
import { draftOf, LONGEST_NAME } from "./shelf.js";
import { store } from "./store.js";

/**
 * Throws a message if one of the attributes that only menus use is wrong.
 * @param {Place} place
 * @param {boolean} autoplay
 * @returns {Order}
 */
export function orderOf(place, autoplay) {
  const { game = "", mode = "", seed = "", params = "", map = "", name = "" } = place;
  // These names are common enough to be a host's own, so they count only beside a seed or a map.
  for (const key of /** @type {const} */ (["beat", "rules"])) {
    if (seed && !/^\d{1,10}$/.test(place[key] ?? "0")) {
      throw /** @type {Message} */ ([
        `${key} must be a whole number of up to 10 digits.`,
        `${key} 必须是不超过 10 位的整数。`,
      ]);
    }
  }
  if (map && name.length > LONGEST_NAME) {
    throw /** @type {Message} */ ([
      `name is longer than ${LONGEST_NAME} characters.`,
      `name 超过了 ${LONGEST_NAME} 个字符。`,
    ]);
  }
  return { game, mode, seed, params, map, autoplay, checkpoint: [] };
}

/**
 * A seeded run is the same for everyone, so only an unseeded one takes the player's difficulty.
 * @param {Place} place
 */
export function takesDifficulty({ seed, params = "" }) {
  return !seed && !/difficulty/i.test(params);
}

/**
 * What a person's Play adds to the attributes: their difficulty, and their draft in an editor.
 * @param {Place} place
 * @returns {Partial<Order>}
 */
export function preferences(place) {
  const game = engine.games.find(({ id }) => id === place.game?.toLowerCase());
  const isChosen = takesDifficulty(place) && setting("difficulty") !== "normal";
  const isEditor = game?.modes.some((mode) => mode.edits_map && mode.id === place.mode?.toLowerCase());
  return {
    ...(isChosen && { params: `${place.params ?? ""}&difficulty=${setting("difficulty")}` }),
    ...(isEditor && !place.map && { map: draftOf(game?.id ?? "") }),
  };
}

/**
 * The unfinished run in the save, unless the attributes ask for some other run.
 * @param {Place} place
 * @param {Game} game
 * @param {Mode} mode
 */
export function unfinishedRun(place, game, mode) {
  const [rules, seed, difficulty = 1, ...checkpoint] = store.entry(`run/${game.id}/${mode.id}`)?.numbers ?? [];
  const params = `difficulty=${DIFFICULTIES[difficulty] ?? "normal"}`;
  const fits = !place.params && !place.map && (!place.seed || (Number(place.seed) === seed && difficulty === 1));
  return fits && checkpoint.length >= 3 ? { rules, order: { seed: String(seed), params, checkpoint } } : undefined;
}
