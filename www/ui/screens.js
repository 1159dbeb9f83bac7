// Decides which menu, toolbar and panel the element shows.

/** @import { Parts, Uses } from "../element/app.js" */
/** @import { RunHandle } from "../runtime/run-handle.js" */
import { isRefusal } from "../runtime/engine.js";
import { wantsCalm } from "../runtime/settings.js";
import { store } from "../runtime/store.js";
import { iconButton } from "./dom.js";
import { homeScreen } from "./home.js";
import { Lab } from "./lab.js";
import { choicesMenu, EARLY_ACCENTS, errorMenu, loadingMenu, pauseMenu } from "./menus.js";
import { Previews } from "./previews.js";
import { resultsMenu } from "./results.js";
import { titleMenu } from "./title.js";
import { ToolbarView } from "./toolbar.js";

/** @typedef {Uses<"say" | "attributes" | "runs" | "shell" | "screens" | "devices" | "speaker">} MenuParts */
/** @typedef {(parts: MenuParts) => HTMLElement | undefined} Sheet a menu opened from another */
/** @typedef {(parts: MenuParts, run: RunHandle) => HTMLElement | undefined} Menu */

export class Screens {
  /** @type {Previews | undefined} on the home screen */
  previews;
  /** @type {Lab | undefined} while it is open */
  lab;
  /** Whether there is a home screen to go back to. A host that embeds one game gets only that one. */
  hasHome;
  /** Paused from the lab or a toolbar, so no menu covers the game. */
  isHeld = false;
  #parts;
  #toolbar;
  /** @type {Sheet[]} the last is on top */
  #sheets = [];
  /** @type {Menu | undefined} */
  #shown;
  /** @type {{ identity?: object, phase?: string, level?: number }} the run as it is on show */
  #followed = {};
  #hasWarned = false;
  #refusal = "";
  #minuteTimer = 0;
  #medalsTold = 0;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#toolbar = new ToolbarView(parts);
    this.hasHome = parts.attributes.host.hasAttribute("standalone");
  }

  /** The phase that is on show. */
  get phase() {
    return this.#followed.phase;
  }

  dispose() {
    clearTimeout(this.#minuteTimer);
    this.#dropPreviews();
  }

  #dropPreviews() {
    this.previews?.dispose();
    this.previews = undefined;
  }

  /** @param {boolean} quietly with no menu */
  pause(quietly = Boolean(this.lab)) {
    if (this.#parts.runs.phase === "playing") this.isHeld = quietly;
    this.#parts.runs.pause();
  }

  /** @returns {boolean} whether there was anything to pause or resume */
  togglePause() {
    const { runs } = this.#parts;
    if (runs.phase === "playing") this.pause(false);
    else if (runs.phase === "paused") runs.resume();
    else return false;
    return true;
  }

  /** @param {Sheet} sheet */
  open(sheet) {
    this.pause(true);
    this.#sheets.push(sheet);
    this.refresh();
  }

  closeSheets() {
    this.#sheets = [];
  }

  /** @returns {boolean} whether there was anywhere to go back to */
  back() {
    const { runs } = this.#parts;
    if (this.#sheets.pop()) this.refresh();
    else if (runs.phase === "setup" || (runs.phase === "paused" && this.isHeld)) this.#openPauseMenu();
    else if (runs.phase === "over") runs.quit();
    else if (runs.phase === "title" && this.hasHome) runs.navigate({});
    else return false;
    return true;
  }

  /** Escape, or a gamepad's B. @returns {boolean} whether it did anything */
  escape() {
    return this.back() || this.togglePause() || this.#parts.shell.fullScreen.leaveFilledWindow();
  }

  /** From a title or the results, the bot plays what would not wait. A person's own run waits for them. */
  openLab() {
    const { runs } = this.#parts;
    const isBetweenRuns = runs.phase === "title" || runs.phase === "over";
    this.lab = new Lab(this.#parts);
    this.closeSheets();
    if (isBetweenRuns) runs.start(runs.phase === "title" ? "experiment" : "again");
    if (isBetweenRuns && runs.run?.status.steers === "player") this.lab.lendToBot(true);
    this.isHeld = true;
    this.refresh();
  }

  closeLab() {
    this.lab?.close();
    this.lab = undefined;
  }

  /**
   * Does something that the module may refuse, and shows the refusal.
   * @param {() => unknown} action
   * @returns {boolean} whether it was done
   */
  attempt(action) {
    try {
      this.dropRefusal();
      action();
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#refusal = this.#parts.say(error);
      this.#parts.shell.toast(this.#refusal);
      return false;
    }
  }

  /** Takes away the last refusal, which no longer applies. */
  dropRefusal() {
    this.#parts.shell.dropToast(this.#refusal);
  }

  saveChanged() {
    const { say, attributes, shell } = this.#parts;
    if (store.problem && !this.#hasWarned && !attributes.isAutoplay) shell.toast(say(store.problem));
    this.#hasWarned = Boolean(store.problem);
    // A slider that is being dragged, or a name that is being typed, must not be rebuilt.
    if (shell.hasMenu && !shell.focused?.matches("input")) this.refresh();
  }

  /**
   * Keeps up with the run. It is called every frame.
   * @returns {boolean} whether the phase or the layout changed
   */
  follow() {
    const {
      say,
      shell,
      runs: { run, phase },
    } = this.#parts;
    const before = this.#followed;
    // A refused command means nothing in the next phase, and would cover it.
    if (phase !== before.phase) this.dropRefusal();
    const notice = run?.takeNotice();
    if (notice) {
      this.#refusal = say(notice);
      shell.toast(this.#refusal);
    }
    const medal = run?.status.medals[this.#medalsTold];
    if (medal && phase !== "over") shell.toast(say("medals.earned", { name: say(medal) }));
    this.#medalsTold = run?.status.medals.length ?? 0;
    const hasMoved =
      run?.identity !== before.identity ||
      phase !== before.phase ||
      (phase === "setup" && run?.status.level !== before.level);
    if (!hasMoved) return this.#toolbar.update(false);
    if (phase === "playing") this.closeSheets();
    this.render();
    return true;
  }

  /** Shows menus and game again, after a change of settings or attributes. */
  refresh() {
    this.render();
    this.#parts.driver.redraw();
  }

  render() {
    const { say, attributes, runs, shell, devices } = this.#parts;
    const { run, phase } = runs;

    const isHome = runs.loader.isReady && !attributes.place.game;
    this.#followed = { identity: run?.identity, phase, level: run?.status.level };
    this.hasHome ||= isHome;
    shell.frame.lang = attributes.lang;
    shell.frame.setAttribute("aria-label", run ? `Pursuit: ${say(run.game.name)}` : "Pursuit");
    shell.frame.classList.toggle("calm", wantsCalm());
    const accent = run?.game.accent ?? EARLY_ACCENTS[attributes.place.game?.toLowerCase() ?? ""];
    shell.frame.style.setProperty("--game-accent", accent ?? "#ffd23f");
    shell.setSize(attributes.size);
    shell.posterSlot.hidden = runs.loader.isReady;
    shell.canvas.hidden = !run;
    this.#toolbar.update(true);
    if (!attributes.shows("lab")) this.closeLab();
    this.lab?.render();
    shell.frame.classList.toggle("with-lab", Boolean(this.lab));
    shell.replace(shell.field, this.#pauseButton(), true);

    const menu = this.#sheets.at(-1) ?? this.#menu();
    if (isHome && !runs.error) this.previews ??= new Previews(attributes);
    else this.#dropPreviews();
    shell.showMenu(menu?.(this.#parts, /** @type {RunHandle} */ (run)), menu === this.#shown);
    this.#shown = menu;
    this.previews?.fit();
    shell.frame.classList.toggle("steering", devices.takesInput);
    clearTimeout(this.#minuteTimer);
    // These two tell of the daily challenge, which counts down and changes at midnight.
    if (menu === homeScreen || (menu === titleMenu && attributes.place.seed)) {
      this.#minuteTimer = window.setTimeout(() => this.render(), 60_000 - (Date.now() % 60_000));
    }
  }

  /** @returns {Menu | undefined} */
  #menu() {
    const { error, loader, phase } = this.#parts.runs;
    const { isAutoplay, loadsOnClick } = this.#parts.attributes;
    if (error) return errorMenu;
    if (!loader.isReady) return isAutoplay && !loadsOnClick ? undefined : loadingMenu;
    if (!phase) return homeScreen;
    if (isAutoplay) return undefined;
    if (phase === "title") return titleMenu;
    if (phase === "over") return resultsMenu;
    if (phase === "paused" && !this.isHeld) return pauseMenu;
    return phase === "setup" && !this.#toolbar.hasTools ? choicesMenu : undefined;
  }

  #pauseButton() {
    const { say, attributes, runs } = this.#parts;
    const { phase } = runs;
    if (!phase || phase === "title" || phase === "over") return undefined;
    if (attributes.isAutoplay && phase === "paused") return iconButton("play", say("menu.resume"), () => runs.resume());
    return iconButton("pause", say(phase === "playing" ? "menu.pause" : "menu.menu"), () => this.escape());
  }

  /** Set-up has no paused phase, and a held pause shows no menu, so there it is a sheet. */
  #openPauseMenu() {
    this.open((parts) => parts.runs.run && pauseMenu(parts, parts.runs.run));
  }
}
