// The small menus: loading, errors, pause and choices.

/** @import { Uses } from "../element/app.js" */
/** @import { RunHandle } from "../runtime/run-handle.js" */
/** @import { MenuParts } from "./screens.js" */
import { box, button, iconCanvas, lettering, make, menu, primaryButton } from "./dom.js";
import { begin } from "./unfinished.js";
import { utilities } from "./utilities.js";

/** @type {Record<string, string>} the games' colours, for before the module has come */
export const EARLY_ACCENTS = { fish: "#3fd0e0", ants: "#ff8a4c", tanks: "#8fe060", chase: "#ff5fb4" };

/**
 * Play is there before the module is: on a slow line, the one tap also unlocks sound.
 * @param {Uses<"say" | "attributes" | "runs" | "shell">} parts
 */
export function loadingMenu({ say, attributes, runs, shell }) {
  const name = gameNameOf(attributes);
  const isWaiting = attributes.loadsOnClick && !runs.loader.hasBegun;
  const play = primaryButton(say("menu.play"), () => runs.isRunComing || runs.playWhenLoaded(), {
    "aria-disabled": runs.isRunComing,
  });
  const made = menu(
    "loading",
    name ? say(name) : "Pursuit",
    !isWaiting && make("p", {}, say("menu.loading")),
    (isWaiting || Boolean(attributes.place.game)) && play,
  );
  made.classList.toggle("over-poster", shell.posterSlot.assignedElements().length > 0);
  return made;
}

/** @param {{ place: { game?: string } }} attributes */
function gameNameOf({ place }) {
  const id = place.game?.toLowerCase() ?? "";
  return Object.hasOwn(EARLY_ACCENTS, id) && { key: `${id}.name`, values: {} };
}

/** @param {Uses<"say" | "runs" | "screens">} parts */
export function errorMenu({ say, runs, screens }) {
  return menu(
    "error",
    say("menu.error"),
    make("p", { role: "alert" }, runs.error && say(runs.error)),
    box(
      "row",
      primaryButton(say("menu.retry"), () => runs.retry()),
      runs.loader.isReady && screens.hasHome && button(say("menu.home"), () => runs.navigate({})),
    ),
  );
}

/**
 * @param {MenuParts} parts
 * @param {RunHandle} run
 */
export function pauseMenu(parts, run) {
  const { say, runs, screens } = parts;
  const { canRetry, isAssisted } = run.details();
  return menu(
    "pause",
    say("menu.paused"),
    make("p", {}, say(run.mode.help)),
    isAssisted && make("p", { class: "note" }, say("results.unranked")),
    primaryButton(say("menu.resume"), () => (runs.phase === "setup" ? screens.back() : runs.resume())),
    box(
      "row",
      button(
        say(canRetry ? "menu.restart_level" : "menu.restart", {
          level: say(run.game.levelName, { level: run.status.level }),
        }),
        () => begin(parts, "again"),
        { "aria-keyshortcuts": "R" },
      ),
      button(say("menu.quit"), () => runs.quit()),
    ),
    utilities(parts),
  );
}

/**
 * @param {Uses<"say" | "runs">} parts
 * @param {RunHandle} run
 */
export function choicesMenu({ say, runs }, run) {
  const cards = run.details().choices.map((choice, index) => {
    const picture = iconCanvas(64);
    run.call((player) => player.paintChoice(picture, index));
    const click = () => runs.act((player) => player.choose(index));
    const words = make("span", {}, make("b", {}, lettering(say(choice.name))), make("span", {}, say(choice.help)));
    return make("button", { type: "button", click, "aria-keyshortcuts": index + 1 }, picture, words);
  });
  return menu("choices", say("menu.choose"), box("options", ...cards));
}
