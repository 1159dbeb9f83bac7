// Which run an element has: it opens what the attributes ask for, and passes on what people and scripts do.
// What each kind of start means, and what is recorded, are the module's business.

/** @import { Attributes } from "../element/attributes.js" */
/** @import { Display, Player, Start } from "../pursuit-arcade.js" */
/** @import { Phrase } from "../ui/words.js" */
/** @import { Place } from "./links.js" */
import { HostEvents } from "../element/host-events.js";
import { Autosave } from "./autosave.js";
import { crash, isRefusal, watchCrashes } from "./engine.js";
import { setPlace } from "./links.js";
import { Loader } from "./loader.js";
import { RunHandle } from "./run-handle.js";
import { store } from "./store.js";

/**
 * What run control needs of the interface.
 * @typedef {object} RunView
 * @property {HTMLCanvasElement} canvas
 * @property {() => Display} measure
 * @property {() => boolean} isInView
 * @property {() => void} loaded
 * @property {(closesLab: boolean) => void} clear puts away what belonged to the last run
 * @property {() => void} refresh shows everything again
 * @property {() => void} follow keeps up with a run that has moved on
 * @property {() => void} draw
 * @property {() => void} wake asks for a frame
 * @property {(message: Phrase) => void} tell
 */

export class RunControl {
  /** @type {RunHandle | undefined} */
  run;
  /** @type {Phrase | undefined} */
  error;
  #attributes;
  #view;
  #signal;
  #events;
  #autosave = new Autosave();
  #isOutdated = false;
  /** While it is, no title is made only to be replaced. */
  isRunComing = false;

  /**
   * @param {Attributes} attributes
   * @param {RunView} view
   * @param {AbortSignal} signal ends the run for good
   */
  constructor(attributes, view, signal) {
    this.#attributes = attributes;
    this.#view = view;
    this.#signal = signal;
    this.#events = new HostEvents(attributes.host);
    this.loader = new Loader(attributes, { loaded: () => this.#loaded(), failed: (why) => this.#fail(why) }, signal);
    signal.addEventListener("abort", () => this.#close());
  }

  get phase() {
    return this.run?.status.phase;
  }

  /** After an error: loads again if that was what failed, and goes back to the title. */
  retry() {
    if (this.loader.isReady) return this.#reset();
    this.error = undefined;
    this.#view.refresh();
    this.loader.loadAgain();
  }

  /** An attribute that ends the run has changed. Others may be about to, so nothing happens until `settle`. */
  outdate() {
    this.#isOutdated = true;
    queueMicrotask(() => this.settle());
  }

  settle() {
    if (!this.#isOutdated || this.#signal.aborted) return;
    this.#isOutdated = false;
    if (!this.loader.isReady) this.#view.refresh();
    else if (!this.isRunComing) this.#reset();
  }

  /** An attribute that leaves a run alone has changed. */
  restyle() {
    if (this.#view.isInView() && !this.#attributes.loadsOnClick) this.loader.load();
    // A title has no run to lose, and a bot that was waiting for its host's clock may now have its own.
    if (this.phase === "title" && (this.#startsItself || !this.#isAsAsked)) this.outdate();
    this.#view.refresh();
    this.#view.wake();
  }

  /**
   * Goes where a person chose in a menu.
   * @param {Place} place
   */
  navigate(place) {
    setPlace(this.#attributes.host, place);
    this.outdate();
    this.settle();
    this.#events.fire("navigate", { game: place.game ?? null });
  }

  quit() {
    this.navigate(this.#attributes.place);
  }

  /** The element's `start()`. */
  async startAsRequested() {
    const { say } = this.#attributes;
    if (this.error && !this.loader.isReady) this.retry();
    if ((await this.#loadForRun()) && !this.#signal.aborted) {
      this.#view.clear(true);
      if (this.#open()) this.start("asRequested");
    }
    if (this.#signal.aborted) return;
    if (this.error) throw new Error(say(this.error));
    if (!this.#attributes.place.game) throw new Error("pursuit-game: start() needs the game attribute.");
  }

  /** A person's Play before the module has come. If they turn out to have a run to continue, it is that. */
  async playWhenLoaded() {
    const loading = this.#loadForRun();
    this.#view.refresh();
    if (!(await loading) || !this.#open()) return;
    const [waiting] = this.#attributes.isAutoplay ? [] : this.displacedBy("play");
    this.start(waiting ? { continue: { run: waiting.run } } : "play");
  }

  /** Brings the save up to date with the run. */
  save() {
    this.#autosave.flush();
  }

  /**
   * Where the runs stand that a start would end, if the player agreed.
   * @param {Start} start
   */
  displacedBy(start) {
    return this.run?.call((player) => player.displacedBy(start, store.text)) ?? [];
  }

  /**
   * Begins a run of the game that is open. A refusal is thrown, and changes nothing.
   * @param {Start} start
   */
  start(start, { isAgreed = false } = {}) {
    this.save();
    this.run?.start(start, this.run.isAutoplay ? undefined : store.text, isAgreed);
    // A crash has closed it.
    if (!this.run) return;
    const flaw = this.run.takeNotice();
    this.#events.follow(this.run);
    this.#view.clear(false);
    this.#autosave.follow(this.run);
    this.save();
    this.#view.refresh();
    if (flaw) this.#view.tell(flaw);
    this.#events.started();
    this.#events.report();
  }

  pause() {
    if (this.phase === "playing") this.act((player) => player.pause());
  }

  resume() {
    this.act((player) => player.resume());
  }

  /**
   * Changes the run between frames.
   * @param {(player: Player) => void} use
   */
  act(use) {
    this.run?.change(use);
    this.#follow();
    this.#view.wake();
    if (this.#attributes.isManual) this.#view.draw();
    this.#events.report();
  }

  /** @param {number} seconds */
  tick(seconds) {
    this.run?.tick(seconds);
    this.#follow();
    this.#view.draw();
    this.#events.report();
  }

  /** @param {number} steps */
  advance(steps) {
    this.run?.change((player) => player.advance(steps));
    this.#follow();
    this.#view.wake();
    this.#events.report();
  }

  get #startsItself() {
    return this.#attributes.isAutoplay && !this.#attributes.isManual;
  }

  get #isAsAsked() {
    const { place, isAutoplay } = this.#attributes;
    return this.run?.isAutoplay === isAutoplay && JSON.stringify(this.run.place) === JSON.stringify(place);
  }

  #loaded() {
    watchCrashes((message) => {
      if (this.run || !this.error) this.#fail(message);
    }, this.#signal);
    this.#view.loaded();
    if (!this.isRunComing) this.#reset();
  }

  /** @returns {Promise<boolean>} whether there is a game to begin */
  async #loadForRun() {
    this.isRunComing = true;
    await this.loader.load();
    this.isRunComing = false;
    if (!this.loader.isReady || this.#signal.aborted) return false;
    if (!this.#attributes.place.game) this.#reset();
    return Boolean(this.#attributes.place.game);
  }

  /** Back to what the attributes ask for: home, a title, or a bot's run. */
  #reset() {
    this.#view.clear(true);
    if (this.#open() && this.#startsItself) return this.start("asRequested");
    this.#view.refresh();
    this.#events.report();
  }

  /**
   * Puts the game that is asked for at its title, or shows the error that prevents it.
   * @returns {boolean} whether there is one
   */
  #open() {
    this.error = undefined;
    this.#isOutdated = false;
    if (this.phase === "title" && this.#isAsAsked) return true;
    const { place, isAutoplay } = this.#attributes;
    this.save();
    try {
      // The next run of the same game starts with its pictures baked.
      const renderer = place.game === this.run?.place.game ? this.run?.retire() : undefined;
      this.#close();
      const { canvas, measure } = this.#view;
      if (place.game)
        this.run = new RunHandle({ place, isAutoplay, canvas, renderer, display: measure(), save: store.text });
      this.#events.follow(this.run);
      this.#autosave.follow(this.run);
    } catch (error) {
      if (isRefusal(error)) this.#fail(error);
      else crash(error);
    }
    return Boolean(this.run);
  }

  #close() {
    this.save();
    this.run?.free();
    this.run = undefined;
    this.#autosave.follow(undefined);
    this.#events.follow(undefined);
  }

  /** @param {Phrase} message */
  #fail(message) {
    this.#close();
    this.#view.clear(true);
    this.error = message;
    this.#view.refresh();
    this.#events.fire("error", { message: this.#attributes.say(message) });
  }

  #follow() {
    this.#autosave.follow(this.run);
    this.#view.follow();
  }
}
