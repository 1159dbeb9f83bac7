// The end of a run.

/** @import { Cabinet } from "../runtime/cabinet.js" */
/** @import { Match } from "../runtime/match.js" */
import { writeLink } from "../runtime/links.js";
import { store } from "../runtime/store.js";
import { dailyGoal } from "./daily.js";
import { box, button, lettering, make, menu, primaryButton } from "./dom.js";
import { offerToCopy } from "./sheet.js";
import { utilities } from "./utilities.js";
import { grouped } from "./words.js";

const HEADLINES = /** @type {const} */ ({ won: "Victory!|胜利！", lost: "Game over|游戏结束", draw: "Draw|平局" });

/**
 * @param {Cabinet} cabinet
 * @param {Match} match
 */
export function resultsMenu(cabinet, match) {
  const { say, sharePage } = cabinet;
  const { game, mode, status } = match;
  const { verdict, tally, sequel, seed, params, map = "" } = match.details();
  const seconds = Math.floor(status.step / 60);
  const figures = [
    [say("Time|用时"), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`],
    ...tally.map(([name, value]) => [say(name), grouped(value)]),
  ];
  const share = () => {
    const challenge = { seed: `${seed}`, beat: mode.ranked ? `${status.score}` : "", rules: `${game.rules}` };
    const place = {
      game: game.id,
      mode: mode === game.modes[0] || mode.edits_map ? "" : mode.id,
      params,
      map,
      ...challenge,
    };
    offerToCopy(cabinet, say("Share|分享"), writeLink(sharePage, place));
  };

  return menu(
    "results",
    say(verdict ?? HEADLINES[status.outcome ?? "lost"]),
    mode.ranked && make("p", { class: "score" }, lettering(grouped(status.score))),
    make("p", { class: "note" }, remarks(cabinet, match).join(" · ")),
    make(
      "dl",
      {},
      ...figures.map(([name, value]) => box("", make("dt", {}, name), make("dd", {}, lettering(value ?? "")))),
    ),
    box(
      "row",
      primaryButton(say("Play again|再来一局"), () => cabinet.replay(), { "aria-keyshortcuts": "R" }),
      sequel.length > 0 && button(say("Keep going|继续挑战"), () => cabinet.replay({ checkpoint: sequel })),
      Boolean(sharePage) && button(say("Share|分享"), share),
      button(say("Menu|菜单"), () => cabinet.navigate(cabinet.place)),
    ),
    utilities(cabinet),
  );
}

/**
 * @param {Cabinet} cabinet
 * @param {Match} match
 */
function remarks(cabinet, match) {
  const { say, place, recorder } = cabinet;
  const { score, level } = match.status;
  const { best = 0, day = 0 } = recorder ?? {};
  if (!match.mode.ranked) return [];
  const said = [say(match.game.level_name, level)];
  if (!match.details().ranked) said.push(say("A custom or assisted run sets no record|自定义或有辅助的对局不计纪录"));
  else if (store.problem) said.push(say(store.problem));
  else if (score > best) said.push(say("New best!|新纪录！"));
  else if (best) said.push(say("Best {0}|最高 {0}", grouped(best)));
  if (place.seed && place.beat)
    said.push(
      say(
        score > Number(place.beat) ? "You beat {0}|已超过 {0}" : "Score to beat: {0}|目标分数：{0}",
        grouped(Number(place.beat)),
      ),
    );
  const goal = dailyGoal(cabinet, match, day);
  if (goal) said.push(store.save.days.includes(day) ? say("Daily challenge done!|每日挑战已完成！") : goal);
  return said;
}
