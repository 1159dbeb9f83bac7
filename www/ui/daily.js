// The daily challenge, as the home and title screens show it.

/** @import { Cabinet } from "../runtime/cabinet.js" */
/** @import { Match } from "../runtime/match.js" */
/** @import { Challenge, Game } from "../types/engine.js" */
import { challenge, streak } from "../pursuit-arcade.js";
import { engine } from "../runtime/engine.js";
import { store, today } from "../runtime/store.js";
import { box, icon, lettering, make, primaryButton } from "./dom.js";

/**
 * What the challenge of `day` asks, if this run is that challenge.
 * @param {Cabinet} cabinet
 * @param {Match} match
 * @param {number} day
 */
export function dailyGoal({ say }, { game, mode, first }, day) {
  /** @type {Challenge} */
  const { game: id, seed, level } = challenge(day);
  const isDaily = game.id === id && mode === game.modes[0] && first.seed === seed && !first.params && !first.map;
  return isDaily ? say("reach {0}|到达{0}", say(game.level_name, level)) : "";
}

/** @param {Cabinet} cabinet */
export function dailyPanel(cabinet) {
  const { say } = cabinet;
  const day = today();
  /** @type {Challenge} */
  const { game: id, level } = challenge(day);
  const game = /** @type {Game} */ (engine.games.find((game) => game.id === id));
  const days = streak(Uint32Array.from(store.save.days), day);
  const isDone = store.save.days.includes(day);
  const minutes = Math.ceil(((day + 1) * 86_400_000 - Date.now()) / 60_000);
  const ticked = Math.min(days, isDone ? 7 : 6);
  const week = Array.from({ length: 7 }, (_, index) =>
    index < ticked ? box("done", icon("tick")) : box(index === ticked && !isDone ? "next" : ""),
  );
  const caption = (/** @type {string} */ text) => make("small", {}, text);
  const goal = say("{0}: reach {1}.|{0}：到达{1}。", say(game.name), say(game.level_name, level));

  return make(
    "section",
    { class: "daily", "aria-label": say("Daily challenge|每日挑战") },
    box("calendar", lettering(String(new Date().getUTCDate()))),
    box(
      "goal",
      make("h2", {}, lettering(say("Daily challenge|每日挑战"))),
      make("p", {}, goal, isDone && ` ${say("Done!|已完成！")}`),
    ),
    box("streak", caption(say("{0} day streak|连续 {0} 天", days)), box("week", ...week)),
    box(
      "ends",
      caption(say("Ends in|剩余时间")),
      lettering(say("{0}h {1}m|{0}时{1}分", Math.floor(minutes / 60), minutes % 60)),
    ),
    primaryButton(say("Play daily|开始挑战"), () => {
      // Midnight may have passed since this was drawn.
      const { game, seed } = challenge(today());
      cabinet.navigate({ game, seed: `${seed}` });
    }),
  );
}
