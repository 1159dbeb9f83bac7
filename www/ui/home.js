// The home screen. The cards carry all the colour; everything around them stays quiet.

/** @import { Uses } from "../element/app.js" */
/** @import { GameInfo } from "../pursuit-arcade.js" */
/** @import { MenuParts } from "./screens.js" */
import { engine } from "../runtime/engine.js";
import { store } from "../runtime/store.js";
import { dailyPanel } from "./daily.js";
import { box, icon, iconButton, lettering, make } from "./dom.js";
import { nearestMedal } from "./medals.js";
import { continueLabel } from "./unfinished.js";
import { utilities } from "./utilities.js";
import { grouped } from "./words.js";

/** @param {MenuParts} parts */
export function homeScreen(parts) {
  const { say, screens } = parts;
  const { previews } = screens;
  const buttons = utilities(parts);
  const togglePreviews = () => {
    if (previews) previews.isPaused = !previews.isPaused;
    screens.refresh();
  };
  const label = say(previews?.isPaused ? "home.resume_previews" : "home.pause_previews");
  buttons.prepend(iconButton(previews?.isPaused ? "play" : "pause", label, togglePreviews));
  const streaks = box("streaks", ...engine.games.map((game) => tinted(make("i"), game)));

  return box(
    "menu home",
    box(
      "page",
      make(
        "header",
        {},
        box("logo", streaks, make("h1", {}, lettering("Pursuit")), make("p", {}, say("home.tagline"))),
        buttons,
      ),
      store.problem && make("p", { class: "note" }, say(store.problem)),
      box("games", ...engine.games.map((game, index) => card(parts, game, index))),
      dailyPanel(parts),
      parts.attributes.shows("records") && nearestMedal(parts),
    ),
  );
}

/**
 * @param {Uses<"say" | "runs" | "screens">} parts
 * @param {GameInfo} game
 * @param {number} index
 */
function card({ say, runs, screens }, game, index) {
  const { records, unfinished } = store.contents;
  const mode = game.modes[0]?.id;
  const ranked = records.filter(({ table }) => table.game === game.id && table.mode === mode);
  const [best] = ranked.sort((a, b) => b.score - a.score);
  const waiting = unfinished.find(({ standing, isPlain }) => isPlain && standing.table.game === game.id)?.standing;
  const medals = store.medals(game.id);
  const waitingMode = waiting?.table.mode;
  const click = () => runs.navigate({ game: game.id, mode: waitingMode === mode ? "" : waitingMode });
  const made = make(
    "button",
    { type: "button", class: "game", click, "aria-keyshortcuts": index + 1, "data-first": index ? undefined : "" },
    make("span", { class: "art" }, screens.previews?.canvases[index]),
    make("span", { class: "go" }, icon("play")),
    make("b", {}, lettering(say(game.name))),
    waiting && make("span", { class: "waiting" }, continueLabel(say, waiting)),
    make("span", { class: "pitch" }, say(game.pitch)),
    make(
      "span",
      { class: "best" },
      icon("trophy"),
      make("small", {}, say("home.best")),
      lettering(best ? grouped(best.score) : "-"),
      medals &&
        medals.earned > 0 &&
        make(
          "span",
          {
            class: "medals",
            role: "img",
            "aria-label": say("medals.count", { earned: medals.earned, all: medals.medals.length }),
          },
          icon("medal"),
          String(medals.earned),
        ),
    ),
  );
  return tinted(made, game);
}

/**
 * @param {HTMLElement} element
 * @param {GameInfo} game
 */
function tinted(element, game) {
  element.style.setProperty("--accent", game.accent);
  return element;
}
