// The end of a run.

/** @import { Uses } from "../element/app.js" */
/** @import { ResultsSummary } from "../pursuit-arcade.js" */
/** @import { RunHandle } from "../runtime/run-handle.js" */
/** @import { MenuParts } from "./screens.js" */

import { store } from "../runtime/store.js";
import { rankRemarks, resultLine } from "./daily.js";
import { box, button, lettering, make, menu, primaryButton } from "./dom.js";
import { nearestMedal } from "./medals.js";
import { backupOffer } from "./save-file.js";
import { offerLink } from "./sheet.js";
import { utilities } from "./utilities.js";
import { duration, grouped } from "./words.js";

const HEADLINES = /** @type {const} */ ({ won: "results.won", lost: "results.lost", draw: "results.draw" });

/**
 * @param {MenuParts} parts
 * @param {RunHandle} run
 */
export function resultsMenu(parts, run) {
  const {
    say,
    runs,
    attributes: { sharePage },
  } = parts;
  const { mode, status } = run;
  const results = run.call((player) => player.results(store.text));
  if (!results) return undefined;
  const { verdict, tallies, seconds } = results;
  const figures = [
    [say("results.time"), duration(seconds)],
    ...tallies.map(({ name, count }) => [say(name), grouped(count)]),
  ];
  const line = results.daily && results.isFairTry ? resultLine(say, run.game, results.daily, status) : "";
  const share = () => offerLink(parts, (player) => player.challengeLink(store.text), { line });

  return menu(
    "results",
    say(verdict ?? HEADLINES[status.outcome ?? "lost"]),
    mode.isRanked && make("p", { class: "score" }, lettering(grouped(status.score))),
    make("p", { class: "note" }, remarks(parts, run, results).join(" · ")),
    make(
      "dl",
      {},
      ...figures.map(([name, value]) => box("", make("dt", {}, name), make("dd", {}, lettering(value ?? "")))),
    ),
    box(
      "row",
      primaryButton(say("results.play_again"), () => runs.start("again"), { "aria-keyshortcuts": "R" }),
      results.canKeepGoing && button(say("results.keep_going"), () => runs.start("keepGoing")),
      Boolean(sharePage) && button(say("share.heading"), share),
      button(say("menu.menu"), () => runs.quit()),
    ),
    status.medals.length > 0 &&
      make("p", { class: "note" }, say("medals.earned", { name: status.medals.map((name) => say(name)).join(" · ") })),
    results.isRanked && parts.attributes.shows("records") && nearestMedal(parts, run.game.id),
    results.isRanked && status.score > results.bestBefore && backupOffer(parts),
    utilities(parts),
  );
}

/**
 * @param {Uses<"say">} parts
 * @param {RunHandle} run
 * @param {ResultsSummary} results
 */
function remarks(
  { say },
  { game, mode, status: { score, level } },
  { isRanked, bestBefore, scoreToBeat, isFairTry, daily, weekly },
) {
  if (!mode.isRanked) return [];
  const said = [say(game.levelName, { level })];
  if (daily && isFairTry) said.push(say("title.daily", { goal: rankRemarks(say, game, daily).join(" · ") }));
  else if (!isRanked) said.push(say("results.unranked"));
  else if (store.problem) said.push(say(store.problem));
  else if (score > bestBefore) said.push(say("results.new_best"));
  else if (bestBefore) said.push(say("score.best", { score: grouped(bestBefore) }));
  if (scoreToBeat !== undefined) {
    const fairVerdict =
      score > scoreToBeat ? "results.beaten" : score < scoreToBeat ? "results.fell_short" : "results.tied";
    said.push(say(isFairTry ? fairVerdict : "results.unfair", { score: grouped(scoreToBeat) }));
  }
  if (weekly?.best) said.push(say("weekly.best", { score: grouped(weekly.best) }));
  return said;
}
