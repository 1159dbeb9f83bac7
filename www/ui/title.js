// A game's title screen.

/** @import { Uses } from "../element/app.js" */
/** @import { TitleSummary } from "../pursuit-arcade.js" */
/** @import { RunHandle } from "../runtime/run-handle.js" */
/** @import { MenuParts } from "./screens.js" */
/** @import { Text } from "./words.js" */
import { titleSummary } from "../pursuit-arcade.js";
import { hasFaultySimd } from "../runtime/engine.js";
import { changeSetting, keyHints, setting } from "../runtime/settings.js";
import { store } from "../runtime/store.js";
import { rankRemarks } from "./daily.js";
import { box, button, iconButton, make, menu, primaryButton, segments } from "./dom.js";
import { openMaps } from "./maps.js";
import { begin, continueButton } from "./unfinished.js";
import { utilities } from "./utilities.js";
import { DIFFICULTY_NAMES, grouped } from "./words.js";

/**
 * @param {MenuParts} parts
 * @param {RunHandle} run
 */
export function titleMenu(parts, run) {
  const { say, attributes, runs, devices } = parts;
  const { game, mode } = run;
  const summary = titleSummary(run.place, store.text);
  const [latest, ...earlier] = summary.unfinished;
  const play = () => begin(parts, "play");
  const playName = say(latest && runs.displacedBy("play").length ? "title.start_over" : "menu.play");
  const hasMaps = (attributes.shows("modes") || mode.editsMap) && game.modes.some((mode) => mode.editsMap);
  /** @type {[string, Text][]} */
  const modes = game.modes.map((mode) => [mode.id, mode.name]);
  const pickMode = (/** @type {string} */ id) => runs.navigate({ ...run.place, mode: id, beat: "", rules: "" });
  const pickDifficulty = (/** @type {string} */ value) => changeSetting("difficulty", value);

  return menu(
    "title",
    say(game.name),
    make("p", { class: "help" }, say(mode.help)),
    ...notes(parts, run, summary).map((note) => make("p", { class: "note" }, note)),
    box(
      "row start",
      latest ? continueButton(parts, latest, { isPrimary: true }) : primaryButton(playName, play),
      ...earlier.map((run) => continueButton(parts, run, {})),
      latest && button(playName, play),
      hasMaps && iconButton("map", say("maps.heading"), () => openMaps(parts)),
    ),

    box(
      "row",
      modes.length > 1 && attributes.shows("modes") && segments(say, "menu.mode", modes, mode.id, pickMode),
      summary.takesDifficulty &&
        attributes.shows("difficulty") &&
        segments(say, "settings.difficulty", DIFFICULTY_NAMES, setting("difficulty"), pickDifficulty),
    ),
    summary.levels.length > 1 && levelPicker(parts, run, summary.levels),
    !devices.isTouch && make("p", { class: "keys" }, keysLine(parts, run)),
    utilities(parts),
  );
}

/**
 * What is special about this run: a challenge, a map, a score to beat, or a save in trouble.
 * @param {Uses<"say">} parts
 * @param {RunHandle} run
 * @param {TitleSummary} summary
 */
function notes({ say }, { game }, summary) {
  const { daily, weekly, scoreToBeat, best } = summary;
  const isChallenge = Boolean(daily ?? weekly) || scoreToBeat !== undefined;
  return [
    daily && say("title.daily", { goal: rankRemarks(say, game, daily).join(" · ") }),
    daily && say("title.twist", { twist: daily.twist, help: daily.twistHelp }),
    weekly && say("weekly.help"),
    weekly?.best && say("weekly.best", { score: grouped(weekly.best) }),
    summary.map && say("title.map", { name: summary.mapName ?? say("maps.untitled") }),
    scoreToBeat !== undefined && say("score.to_beat", { score: grouped(scoreToBeat) }),
    summary.hasDailyEnded && say("daily.has_ended"),
    summary.unfinished[0]?.isExact === false && say("title.from_level_start"),
    summary.isLinkFromOtherRules && say("title.link_other_rules"),
    best !== undefined && !isChallenge && say("score.best", { score: grouped(best) }),
    summary.hasArmies && say("title.armies"),
    hasFaultySimd() && say("error.old_ios"),
    store.problem && say(store.problem),
  ].filter((note) => typeof note === "string");
}

/**
 * @param {Uses<"say">} parts
 * @param {RunHandle} run
 */
function keysLine({ say }, { mode }) {
  const keysOf = (/** @type {number} */ set) => `${keyHints(set).moves} + ${keyHints(set).action}`;
  return say(mode.players > 1 ? "title.two_players_keys" : "title.keys", { first: keysOf(0), second: keysOf(1) });
}

/**
 * @param {Uses<"say" | "runs" | "screens">} parts
 * @param {RunHandle} run
 * @param {number[]} levels the stars of each
 */
function levelPicker(parts, { game }, levels) {
  const { say } = parts;
  const buttons = levels.map((stars, index) => {
    const level = index + 1;
    const label = say("title.level_stars", { level: say(game.levelName, { level }), stars });
    const made = button(String(level), () => begin(parts, { level: { level } }), { "aria-label": label });
    made.append(make("small", {}, "★".repeat(stars).padEnd(3, "☆")));
    return made;
  });
  return box("levels", ...buttons);
}
