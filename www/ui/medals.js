// Medals, and the liveries that they unlock.

/** @import { Uses } from "../element/app.js" */
/** @import { GameMedals, MedalProgress } from "../pursuit-arcade.js" */
/** @import { Sheet } from "./screens.js" */
/** @import { Say, Text } from "./words.js" */
import { engine, gameById } from "../runtime/engine.js";
import { store } from "../runtime/store.js";
import { box, button, icon, make, segments } from "./dom.js";
import { sheet } from "./sheet.js";
import { grouped } from "./words.js";

/**
 * @param {string | undefined} gameId the one to open on
 * @returns {Sheet}
 */
export function medalsSheet(gameId) {
  return (parts) => {
    const { say, screens } = parts;
    const { id } = gameById(gameId);
    const summary = store.medals(id);
    /** @type {[string, Text][]} */
    const games = engine.games.map((game) => [game.id, game.name]);
    const show = (/** @type {string} */ picked) => {
      gameId = picked;
      screens.refresh();
    };
    // The list has no controls, so arrows and gamepads stop at each row to scroll through it.
    const row = (/** @type {MedalProgress} */ medal) => make("li", { tabindex: 0 }, medalRow(say, medal));
    return sheet(
      parts,
      say("medals.heading"),
      segments(say, "records.game", games, id, show),
      summary && liveries(parts, summary),
      make("ul", {}, ...(summary?.medals.map(row) ?? [])),
    );
  };
}

/**
 * The unearned medal that is furthest along, of one game or of all.
 * @param {Uses<"say" | "screens">} parts
 * @param {string} [game]
 */
export function nearestMedal({ say, screens }, game) {
  const candidates = store.contents.medals
    .filter((summary) => summary.game === (game ?? summary.game))
    .flatMap(({ game, medals, nearest }) => (nearest === undefined ? [] : { game, ...medals[nearest] }));
  const share = (/** @type {Partial<MedalProgress>} */ { best = 0, count = 1 }) => best / count;
  const [nearest] = candidates.sort((a, b) => share(b) - share(a));
  if (!nearest?.best) return undefined;
  const medal = /** @type {MedalProgress} */ (nearest);
  const name = game ? say(medal.name) : `${say(gameById(nearest.game).name)} · ${say(medal.name)}`;
  const made = button("", () => screens.open(medalsSheet(nearest.game)), { class: "nearest" });
  made.append(medalRow(say, medal, say("medals.next", { name })));
  return made;
}

/**
 * @param {Say} say
 * @param {MedalProgress} medal
 * @param {string} [heading]
 */
function medalRow(say, { name, help, best, count }, heading = say(name)) {
  const isEarned = best === count;
  const bar = box("bar", make("i"));
  bar.style.setProperty("--share", String(best / count));
  return box(
    isEarned ? "medal earned" : "medal",
    icon("medal"),
    box("words", make("b", {}, heading), " ", make("small", {}, say(help))),
    box(
      "progress",
      make("small", {}, isEarned ? say("medals.is_earned") : `${grouped(best)} / ${grouped(count)}`),
      !isEarned && bar,
    ),
  );
}

/**
 * @param {Uses<"say">} parts
 * @param {GameMedals} summary
 */
function liveries({ say }, { game, earned, liveries: needs, livery }) {
  const buttons = gameById(game).liveries.map(([name, colour], place) => {
    const needed = needs[place] ?? 0;
    const wear = () =>
      needed > earned || store.tryToEdit({ setting: { name: `livery/${game}`, value: String(place) } });
    const made = button("", wear, { "aria-pressed": place === livery, "aria-disabled": needed > earned });
    const swatch = make("i");
    swatch.style.background = colour;
    made.append(swatch, needed > earned ? say("medals.needed", { count: needed }) : say(name));
    return made;
  });
  return make("div", { class: "liveries", role: "group", "aria-label": say("medals.livery") }, ...buttons);
}
