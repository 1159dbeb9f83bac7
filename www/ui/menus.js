// The small menus: loading, errors, pause and choices.

/** @import { Cabinet } from "../runtime/cabinet.js" */
/** @import { Match } from "../runtime/match.js" */
import { box, button, iconCanvas, lettering, make, menu, primaryButton } from "./dom.js";
import { utilities } from "./utilities.js";

/**
 * Play is there before the module is: on a slow line, the one tap also unlocks sound.
 * @param {Cabinet} cabinet
 */
export function loadingMenu(cabinet) {
  const { say, place } = cabinet;
  const play = primaryButton(say("Play|开始"), () => {
    if (!play.ariaDisabled) cabinet.play();
    play.ariaDisabled = "true";
  });
  return menu("loading", "Pursuit", make("p", {}, say("Loading…|加载中…")), Boolean(place.game) && play);
}

/** @param {Cabinet} cabinet */
export function errorMenu(cabinet) {
  const { say, error = ["", ""], screens, isReady } = cabinet;
  return menu(
    "error",
    say("Sorry|抱歉"),
    make("p", { role: "alert" }, say(error)),
    box(
      "row",
      primaryButton(say("Retry|重试"), () => cabinet.retry()),
      isReady && screens.hasHome && button(say("Home|主页"), () => cabinet.navigate({})),
    ),
  );
}

/**
 * @param {Cabinet} cabinet
 * @param {Match} match
 */
export function pauseMenu(cabinet, match) {
  const { say, phase, screens } = cabinet;
  return menu(
    "pause",
    say("Paused|已暂停"),
    make("p", {}, say(match.mode.help)),
    primaryButton(say("Resume|继续"), () => (phase === "setup" ? screens.back() : cabinet.resume())),
    box(
      "row",
      button(say("Restart|重来"), () => cabinet.replay(), { "aria-keyshortcuts": "R" }),
      button(say("Quit|退出"), () => cabinet.navigate(cabinet.place)),
    ),
    utilities(cabinet),
  );
}

/**
 * @param {Cabinet} cabinet
 * @param {Match} match
 */
export function choicesMenu(cabinet, match) {
  const { say } = cabinet;
  const cards = match.details().choices.map((choice, index) => {
    const picture = iconCanvas(64);
    match.call((player) => player.paintIcon(picture, choice.icon));
    const click = () => cabinet.act((player) => player.choose(index));
    const words = make("span", {}, make("b", {}, lettering(say(choice.name))), make("span", {}, say(choice.help)));
    return make("button", { type: "button", click, "aria-keyshortcuts": index + 1 }, picture, words);
  });
  return menu("choices", say("Choose one|选择一项"), box("options", ...cards));
}
