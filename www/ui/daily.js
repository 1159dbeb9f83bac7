// The daily challenge and the weekly: their panel on the home screen, and the words for them elsewhere.

/** @import { Uses } from "../element/app.js" */

/** @import { DailyGoal, GameInfo, WeeklySummary } from "../pursuit-arcade.js" */
/** @import { Say } from "./words.js" */
import { dailySummary } from "../pursuit-arcade.js";
import { gameById } from "../runtime/engine.js";
import { store } from "../runtime/store.js";
import { box, button, icon, lettering, make, primaryButton } from "./dom.js";
import { grouped } from "./words.js";

const MEDALS = { bronze: "🥉", silver: "🥈", gold: "🥇" };

/** @param {Uses<"say" | "runs">} parts */
export function dailyPanel({ say, runs }) {
  const {
    request,
    goal,
    streak: days,
    minutesLeft: minutes,
    isUnfinished,
    weekly,
    isCatchingUp,
  } = dailySummary(store.text);
  const game = gameById(request.game);
  // A build with fewer games has no challenge on the others' days.
  if (game.id !== request.game) return undefined;
  const isDone = Boolean(goal.rank);
  const ticked = Math.min(days, isDone ? 7 : 6);
  const week = Array.from({ length: 7 }, (_, index) =>
    index < ticked ? box("done", icon("tick")) : box(index === ticked && !isDone ? "next" : ""),
  );
  const caption = (/** @type {string} */ text) => make("small", {}, text);
  const [twist, level] = [say(goal.twist), say(game.levelName, { level: goal.next?.[1] ?? 0 })];
  const words = isDone
    ? `${say(game.name)} · ${twist} · ${rankRemarks(say, game, goal).join(" · ")}`
    : say("daily.game_goal", { game: say(game.name), twist, level });

  return make(
    "section",
    { class: "daily", "aria-label": say("daily.heading") },
    box("calendar", lettering(String(new Date(goal.day * 86_400_000).getUTCDate()))),
    box(
      "goal",
      make("h2", {}, lettering(say("daily.heading"))),
      make("p", {}, isCatchingUp && `${say("daily.catch_up")} `, words),
    ),
    box("streak", caption(say("daily.streak", { days })), box("week", ...week)),
    box(
      "ends",
      caption(say("daily.ends_in")),
      lettering(say("daily.time_left", { hours: Math.floor(minutes / 60), minutes: minutes % 60 })),
    ),
    weeklyButton({ say, runs }, weekly),
    primaryButton(say(isUnfinished ? "daily.continue" : "daily.play"), () => {
      // Midnight may have passed since this was drawn.
      runs.navigate(dailySummary(store.text).request);
    }),
  );
}

/**
 * @param {Uses<"say" | "runs">} parts
 * @param {WeeklySummary} weekly
 */
function weeklyButton({ say, runs }, { request, best }) {
  const game = gameById(request.game);
  if (game.id !== request.game) return undefined;
  const open = () => runs.navigate(dailySummary(store.text).weekly.request);
  const made = button(say("weekly.play", { game: say(game.name) }), open, { class: "weekly" });
  if (best) made.append(" ", make("small", {}, say("score.best", { score: grouped(best) })));
  return made;
}

/**
 * The rank that has been earned, and what the next takes.
 * @param {Say} say
 * @param {GameInfo} game
 * @param {DailyGoal} goal
 */
export function rankRemarks(say, game, { rank, next }) {
  const remarks = rank ? [say(`rank.${rank}`)] : [];
  if (next)
    remarks.push(
      say("daily.next_rank", { rank: say(`rank.${next[0]}`), level: say(game.levelName, { level: next[1] }) }),
    );
  return remarks;
}

/**
 * A line to paste into a chat.
 * @param {Say} say
 * @param {GameInfo} game
 * @param {DailyGoal} goal
 * @param {{ level: number, score: number }} status
 */
export function resultLine(say, game, { day, twist, rank }, { level, score }) {
  return say("daily.result_line", {
    date: new Date(day * 86_400_000).toISOString().slice(0, 10),
    game: say(game.name),
    twist: say(twist),
    result: `${rank ? `${MEDALS[rank]} ` : ""}${say(game.levelName, { level })}`,
    score: grouped(score),
  });
}
