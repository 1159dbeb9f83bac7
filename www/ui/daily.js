// The daily challenge, as the home screen shows it.

/** @import { Uses } from "../element/app.js" */

import { dailySummary } from "../pursuit-arcade.js";
import { gameById } from "../runtime/engine.js";
import { store } from "../runtime/store.js";
import { box, icon, lettering, make, primaryButton } from "./dom.js";

/** @param {Uses<"say" | "runs">} parts */
export function dailyPanel({ say, runs }) {
  const {
    request,
    goal: { level, isMet: isDone },
    streak: days,
    minutesLeft: minutes,
    isUnfinished,
    day,
    isCatchingUp,
  } = dailySummary(store.text);
  const game = gameById(request.game);
  // A build with fewer games has no challenge on the others' days.
  if (game.id !== request.game) return undefined;
  const ticked = Math.min(days, isDone ? 7 : 6);
  const week = Array.from({ length: 7 }, (_, index) =>
    index < ticked ? box("done", icon("tick")) : box(index === ticked && !isDone ? "next" : ""),
  );
  const caption = (/** @type {string} */ text) => make("small", {}, text);
  const goal = say("daily.game_goal", { game: say(game.name), level: say(game.levelName, { level }) });

  return make(
    "section",
    { class: "daily", "aria-label": say("daily.heading") },
    box("calendar", lettering(String(new Date(day * 86_400_000).getUTCDate()))),
    box(
      "goal",
      make("h2", {}, lettering(say("daily.heading"))),
      make("p", {}, isCatchingUp && `${say("daily.catch_up")} `, goal, isDone && ` ${say("daily.done")}`),
    ),
    box("streak", caption(say("daily.streak", { days })), box("week", ...week)),
    box(
      "ends",
      caption(say("daily.ends_in")),
      lettering(say("daily.time_left", { hours: Math.floor(minutes / 60), minutes: minutes % 60 })),
    ),
    primaryButton(say(isUnfinished ? "daily.continue" : "daily.play"), () => {
      // Midnight may have passed since this was drawn.
      runs.navigate(dailySummary(store.text).request);
    }),
  );
}
