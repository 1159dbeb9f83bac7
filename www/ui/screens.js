// Decides which menu, toolbar and panel the element shows.

/** @import { Cabinet } from "../runtime/cabinet.js" */
/** @import { Match } from "../runtime/match.js" */
import { isRefusal } from "../runtime/engine.js";
import { wantsCalm } from "../runtime/settings.js";
import { store } from "../runtime/store.js";
import { iconButton } from "./dom.js";
import { homeScreen } from "./home.js";
import { Lab } from "./lab.js";
import { choicesMenu, errorMenu, loadingMenu, pauseMenu } from "./menus.js";
import { Previews } from "./previews.js";
import { resultsMenu } from "./results.js";
import { titleMenu } from "./title.js";
import { ToolbarView } from "./toolbar.js";

/** @typedef {(cabinet: Cabinet) => HTMLElement} Sheet a menu opened from another */
/** @typedef {(cabinet: Cabinet, match: Match) => HTMLElement} Menu */

export class Screens {
  /** @type {Previews | undefined} on the home screen */
  previews;
  /** Whether there is a home screen to go back to. A host that embeds one game gets only that one. */
  hasHome;
  #cabinet;
  #toolbar;
  /** @type {Sheet[]} the last is on top */
  #sheets = [];
  /** @type {Menu | undefined} */
  #shown;
  /** @type {{ match?: Match | undefined, phase?: string | undefined, level?: number | undefined }} */
  #followed = {};
  #hasWarned = false;

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
    this.#toolbar = new ToolbarView(cabinet);
    this.hasHome = cabinet.host.hasAttribute("standalone");
  }

  /** The phase that is on show. */
  get phase() {
    return this.#followed.phase;
  }

  dispose() {
    this.previews?.dispose();
    this.previews = undefined;
  }

  /** @param {Sheet} sheet */
  open(sheet) {
    this.#cabinet.pause(true);
    this.#sheets.push(sheet);
    this.#cabinet.refresh();
  }

  closeSheet() {
    this.#sheets = [];
  }

  /** @returns {boolean} whether there was anywhere to go back to */
  back() {
    const cabinet = this.#cabinet;
    if (this.#sheets.pop()) cabinet.refresh();
    else if (cabinet.phase === "setup" || (cabinet.phase === "paused" && cabinet.isHeld)) this.#openPauseMenu();
    else if (cabinet.phase === "over") cabinet.navigate(cabinet.place);
    else if (cabinet.phase === "title" && this.hasHome) cabinet.navigate({});
    else return false;
    return true;
  }

  openLab() {
    const cabinet = this.#cabinet;
    cabinet.lab = new Lab(cabinet);
    this.closeSheet();
    if (cabinet.phase === "title") cabinet.play();
    else if (cabinet.phase === "over") cabinet.replay();
    else if (cabinet.phase === "paused" && !cabinet.isHeld) cabinet.resume();
    cabinet.refresh();
  }

  closeLab() {
    this.#cabinet.lab?.close();
    this.#cabinet.lab = undefined;
  }

  /**
   * Does something that the module may refuse, and shows the refusal.
   * @param {() => unknown} action
   * @returns {boolean} whether it was done
   */
  attempt(action) {
    try {
      action();
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#cabinet.shell.toast(this.#cabinet.say(error));
      return false;
    }
  }

  saveChanged() {
    const { shell, say, isAutoplay } = this.#cabinet;
    if (store.problem && !this.#hasWarned && !isAutoplay) shell.toast(say(store.problem));
    this.#hasWarned = Boolean(store.problem);
    // A slider that is being dragged, or a name that is being typed, must not be rebuilt.
    if (shell.hasMenu && !shell.focused?.matches("input")) this.#cabinet.refresh();
  }

  /**
   * Keeps up with the run. It is called every frame.
   * @returns {boolean} whether the phase or the layout changed
   */
  follow() {
    const { match, phase } = this.#cabinet;
    const before = this.#followed;
    const hasMoved =
      match !== before.match || phase !== before.phase || (phase === "setup" && match?.status.level !== before.level);
    if (!hasMoved) return this.#toolbar.update(false);
    if (phase === "playing") this.closeSheet();
    this.render();
    return true;
  }

  render() {
    const cabinet = this.#cabinet;
    const { shell, match, phase, say } = cabinet;
    const isAnotherRun = match !== this.#followed.match;
    this.#followed = { match, phase, level: match?.status.level };
    this.hasHome ||= cabinet.isReady && !cabinet.place.game;
    shell.frame.lang = cabinet.lang;
    shell.frame.ariaLabel = match ? `Pursuit: ${say(match.game.name)}` : "Pursuit";
    shell.frame.classList.toggle("calm", wantsCalm());
    shell.frame.style.setProperty("--accent", match?.game.accent ?? "#ffd23f");
    shell.canvas.hidden = !match;
    this.#toolbar.update(true);
    cabinet.lab?.render(isAnotherRun);
    shell.replace(shell.field, this.#pauseButton(), true);

    const menu = this.#sheets.at(-1) ?? this.#menu();
    if (!cabinet.isReady || cabinet.place.game || cabinet.error) this.dispose();
    else this.previews ??= new Previews();
    shell.showMenu(menu?.(cabinet, /** @type {Match} */ (match)), menu === this.#shown);
    this.#shown = menu;
    this.previews?.fit();
    shell.frame.classList.toggle("steering", cabinet.takesInput);
  }

  /** @returns {Menu | undefined} */
  #menu() {
    const { error, isReady, isAutoplay, isHeld, phase } = this.#cabinet;
    if (error) return errorMenu;
    if (!isReady) return isAutoplay ? undefined : loadingMenu;
    if (!phase) return homeScreen;
    if (isAutoplay) return undefined;
    if (phase === "title") return titleMenu;
    if (phase === "over") return resultsMenu;
    if (phase === "paused" && !isHeld) return pauseMenu;
    return phase === "setup" && !this.#toolbar.hasTools ? choicesMenu : undefined;
  }

  #pauseButton() {
    const cabinet = this.#cabinet;
    const { phase, say, isAutoplay } = cabinet;
    if (!phase || phase === "title" || phase === "over") return undefined;
    if (isAutoplay && phase === "paused") return iconButton("play", say("Resume|继续"), () => cabinet.resume());
    return iconButton("pause", say(phase === "playing" ? "Pause|暂停" : "Menu|菜单"), () => cabinet.back());
  }

  /** Set-up has no paused phase, and a held pause shows no menu, so there it is a sheet. */
  #openPauseMenu() {
    this.open((cabinet) => pauseMenu(cabinet, /** @type {Match} */ (cabinet.match)));
  }
}
