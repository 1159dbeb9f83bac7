// A game's title screen.

/** @import { Cabinet } from "../runtime/cabinet.js" */
/** @import { Match } from "../runtime/match.js" */
/** @import { Text } from "../types/engine.js" */
import { takesDifficulty, unfinishedRun } from "../runtime/orders.js";
import { changeSetting, keyHints, setting } from "../runtime/settings.js";
import { store, today } from "../runtime/store.js";
import { dailyGoal } from "./daily.js";
import { box, button, iconButton, make, menu, primaryButton, segments } from "./dom.js";
import { mapsSheet } from "./maps.js";
import { utilities } from "./utilities.js";
import { DIFFICULTY_NAMES, grouped } from "./words.js";

/**
 * @param {Cabinet} cabinet
 * @param {Match} match
 */
export function titleMenu(cabinet, match) {
  const { say, place, screens } = cabinet;
  const { game, mode } = match;
  const unfinished = unfinishedRun(place, game, mode);
  const hasMaps = game.modes.some((mode) => mode.edits_map);
  /** @type {[string, Text][]} */
  const modes = game.modes.map((mode) => [mode.id, mode.name]);
  const pickMode = (/** @type {string} */ id) => cabinet.navigate({ ...place, mode: id, beat: "", rules: "" });
  const pickDifficulty = (/** @type {string} */ value) => changeSetting("difficulty", value);

  return menu(
    "title",
    say(game.name),
    make("p", { class: "help" }, say(mode.help)),
    ...notes(cabinet, match).map((note) => make("p", { class: "note" }, note)),
    box(
      "row start",
      primaryButton(say("Play|开始"), () => cabinet.play()),
      unfinished &&
        button(say("Continue: {0}|继续：{0}", say(game.level_name, unfinished.order.checkpoint[0] ?? 1)), () =>
          cabinet.play(unfinished.order),
        ),
      hasMaps && iconButton("map", say("Maps|地图"), () => screens.open(mapsSheet)),
    ),
    box(
      "row",
      modes.length > 1 && segments(say, "Mode|模式", modes, mode.id, pickMode),
      takesDifficulty(place) &&
        mode.ranked &&
        segments(say, "Difficulty|难度", DIFFICULTY_NAMES, setting("difficulty"), pickDifficulty),
    ),
    mode.ranked && !place.seed && !place.params && levelPicker(cabinet, match),
    !cabinet.isTouch && make("p", { class: "keys" }, keysLine(cabinet, match)),
    utilities(cabinet),
  );
}

/**
 * What is special about this run: a challenge, a map, a score to beat, or a save in trouble.
 * @param {Cabinet} cabinet
 * @param {Match} match
 */
function notes(cabinet, match) {
  const { say, place } = cabinet;
  const best = store.records(match.game.id, match.mode.id)[0];
  const goal = dailyGoal(cabinet, match, today());
  const { rules = match.game.rules } = unfinishedRun(place, match.game, match.mode) ?? {};
  const toBeat = place.seed && place.beat;
  const isOtherRules = place.seed && place.rules && Number(place.rules) !== match.game.rules;
  return [
    goal && say("Daily challenge: {0}|每日挑战：{0}", goal),
    place.map && say("Map: {0}|地图：{0}", place.name ?? say("Untitled|未命名")),
    toBeat && say("Score to beat: {0}|目标分数：{0}", grouped(Number(toBeat))),
    rules !== match.game.rules && say("Your unfinished run began under other rules.|未完成的对局来自另一版规则。"),
    isOtherRules &&
      say("This link was made under other rules, so the run may differ.|此链接来自另一版规则，对局可能不同。"),
    best && !toBeat && !goal && say("Best {0}|最高 {0}", grouped(best.score)),
    store.problem && say(store.problem),
  ].filter((note) => typeof note === "string" && note !== "");
}

/**
 * @param {Cabinet} cabinet
 * @param {Match} match
 */
function keysLine({ say }, { mode }) {
  const [first, second] = [0, 1].map((set) => keyHints(set).join(" + "));
  const line =
    mode.players > 1
      ? "One: {0} · Two: {1}|玩家一：{0} · 玩家二：{1}"
      : "Mouse, {0}, {1} or gamepad|鼠标、{0}、{1} 或手柄";
  return say(line, first ?? "", second ?? "");
}

/**
 * The levels that have been won, with their stars, and the next.
 * @param {Cabinet} cabinet
 * @param {Match} match
 */
function levelPicker(cabinet, { game }) {
  const { say } = cabinet;
  const stars = store.entry(`stars/${game.id}`)?.numbers.slice(0, game.starred_levels) ?? [];
  const reached = Math.min(stars.findLastIndex(Boolean) + 2, game.starred_levels);
  const levels = Array.from({ length: reached }, (_, index) => {
    const earned = Math.min(stars[index] ?? 0, 3);
    const label = say("{0}: {1} of 3 stars|{0}：{1}/3 星", say(game.level_name, index + 1), earned);
    const level = button(String(index + 1), () => cabinet.play({ checkpoint: [index + 1, 0, 0] }), {
      "aria-label": label,
    });
    level.append(make("small", {}, "★".repeat(earned).padEnd(3, "☆")));
    return level;
  });
  return reached > 1 && box("levels", ...levels);
}
