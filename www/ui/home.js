// The home screen. The cards carry all the colour; everything around them stays quiet.

/** @import { Cabinet } from "../runtime/cabinet.js" */
/** @import { Game } from "../types/engine.js" */
import { engine } from "../runtime/engine.js";
import { store } from "../runtime/store.js";
import { dailyPanel } from "./daily.js";
import { box, icon, iconButton, lettering, make } from "./dom.js";
import { utilities } from "./utilities.js";
import { grouped } from "./words.js";

/** @param {Cabinet} cabinet */
export function homeScreen(cabinet) {
  const { say, screens } = cabinet;
  const { previews } = screens;
  const buttons = utilities(cabinet);
  const togglePreviews = () => {
    if (previews) previews.isPaused = !previews.isPaused;
    cabinet.refresh();
  };
  const label = say(previews?.isPaused ? "Resume previews|继续预览" : "Pause previews|暂停预览");
  buttons.prepend(iconButton(previews?.isPaused ? "play" : "pause", label, togglePreviews));
  const streaks = box("streaks", ...engine.games.map((game) => tinted(make("i"), game)));

  return box(
    "menu home",
    box(
      "page",
      make(
        "header",
        {},
        box(
          "logo",
          streaks,
          make("h1", {}, lettering("Pursuit")),
          make("p", {}, say("Four games about hunting and being hunted.|四款关于追猎与逃生的游戏。")),
        ),
        buttons,
      ),
      store.problem && make("p", { class: "note" }, say(store.problem)),
      box("games", ...engine.games.map((game, index) => card(cabinet, game, index))),
      dailyPanel(cabinet),
    ),
  );
}

/**
 * @param {Cabinet} cabinet
 * @param {Game} game
 * @param {number} index
 */
function card(cabinet, game, index) {
  const { say, screens } = cabinet;
  const best = store.records(game.id, game.modes[0]?.id ?? "")[0];
  const click = () => cabinet.navigate({ game: game.id });
  const made = make(
    "button",
    { type: "button", class: "game", click, "aria-keyshortcuts": index + 1, "data-first": index ? undefined : "" },
    make("span", { class: "art" }, screens.previews?.canvases[index]),
    make("span", { class: "go" }, icon("play")),
    make("b", {}, lettering(say(game.name))),
    make("span", { class: "pitch" }, say(game.pitch)),
    make(
      "span",
      { class: "best" },
      icon("trophy"),
      make("small", {}, say("Best|最高")),
      lettering(best ? grouped(best.score) : "-"),
    ),
  );
  return tinted(made, game);
}

/**
 * @param {HTMLElement} element
 * @param {Game} game
 */
function tinted(element, game) {
  element.style.setProperty("--accent", game.accent);
  return element;
}
