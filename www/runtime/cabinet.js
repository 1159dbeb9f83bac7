// The life of one element: loading, and the present run from its title to its end.

/** @import { Lang, Message, Order, Place, Say } from "../types/engine.js" */
/** @import { Player } from "../pursuit-arcade.js" */
/** @import { Lab } from "../ui/lab.js" */
import { Screens } from "../ui/screens.js";
import { Shell } from "../ui/shell.js";
import { languageOf, translate } from "../ui/words.js";
import { watchAttention } from "./attention.js";
import { crash, crashListeners, isRefusal, load, origins } from "./engine.js";
import { listenToGamepads } from "./gamepads.js";
import { Herald } from "./herald.js";
import { listenToKeys } from "./keyboard.js";
import { placeOf, setPlace } from "./links.js";
import { Match } from "./match.js";
import { orderOf, preferences } from "./orders.js";
import { listenToPointers } from "./pointers.js";
import { Projector } from "./projector.js";
import { Recorder } from "./recorder.js";
import { changeSetting, setting } from "./settings.js";
import { Speaker } from "./speaker.js";
import { store } from "./store.js";
import { watchSize } from "./surface.js";

export class Cabinet {
  /** @type {Match | undefined} */
  match;
  /** @type {Recorder | undefined} */
  recorder;
  /** @type {Lab | undefined} while it is open */
  lab;
  /** @type {Message | undefined} */
  error;
  /** @type {Set<string>} the keys that the module knows to be down */
  heldKeys = new Set();
  isReady = false;
  isTouch = matchMedia("(pointer: coarse)").matches;
  /** Paused from the lab or a toolbar, so no menu covers the game. */
  isHeld = false;
  projector = new Projector(this);

  #life = new AbortController();
  #speaker = new Speaker();
  #herald;
  #pollGamepads;
  /** @type {Promise<void> | undefined} */
  #loading;
  #isOutdated = false;
  #refusal = "";
  /** While it is, no title is made only to be replaced. */
  #isRunComing = false;

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} root
   */
  constructor(host, root) {
    const { signal } = this.#life;
    this.host = host;
    this.#herald = new Herald(host);
    this.signal = signal;
    this.shell = new Shell(host, root);
    this.screens = new Screens(this);
    listenToKeys(this, signal);
    listenToPointers(this, signal);
    this.#pollGamepads = listenToGamepads(this, signal);
    watchAttention(this, signal);
    watchSize([this.shell.canvas, this.shell.field], () => this.projector.redraw(), signal);
    for (const type of ["pointerup", "click", "keydown"]) {
      this.shell.frame.addEventListener(type, () => this.isSilent || this.#speaker.unlock(), { signal });
    }
    this.screens.render();
  }

  dispose() {
    this.#life.abort();
    crashListeners.delete(this.#crashed);
    this.#endMatch();
    this.#speaker.close();
    this.screens.dispose();
    this.shell.dispose();
  }

  get place() {
    return placeOf(this.host);
  }

  get phase() {
    return this.match?.status.phase;
  }

  get isAutoplay() {
    return this.host.hasAttribute("autoplay");
  }

  get isManual() {
    return this.host.hasAttribute("manual");
  }

  get isSilent() {
    return this.isAutoplay || this.host.hasAttribute("muted") || setting("sound") === "off";
  }

  /** Whether keys and touches are the game's, rather than a menu's or the page's. */
  get takesInput() {
    const steering = this.match?.status.steering ?? "none";
    return !this.shell.hasMenu && steering !== "none" && (this.phase !== "paused" || steering === "board");
  }

  /** The page that shared links open, if there is one. */
  get sharePage() {
    return this.host.getAttribute("share-url")?.trim() || origins.page;
  }

  /** @returns {Lang} */
  get lang() {
    return languageOf(this.host);
  }

  /** @type {Say} */
  say = (text, ...values) => translate(this.lang, text, values);

  /** Loads the module if need be, and shows what the attributes ask for. Never rejects. */
  prepare() {
    this.#loading ??= load(this.host.getAttribute("wasm-url")?.trim() || origins.wasm).then(
      () => {
        if (this.signal.aborted) return;
        this.isReady = true;
        crashListeners.add(this.#crashed);
        store.watch(() => this.screens.saveChanged(), this.signal);
        if (!this.#isRunComing) this.#reset();
      },
      (message) => {
        if (!this.signal.aborted) this.#fail(message);
      },
    );
    return this.#loading;
  }

  /** After an error: loads again if that was what failed, and goes back to the title. */
  retry() {
    if (this.isReady) return this.#reset();
    this.error = this.#loading = undefined;
    this.screens.render();
    this.prepare();
  }

  /** An attribute has changed. Others may be about to, so nothing happens until `settle`. */
  outdate() {
    this.#isOutdated = true;
    queueMicrotask(() => this.settle());
  }

  settle() {
    if (!this.#isOutdated || this.signal.aborted) return;
    this.#isOutdated = false;
    if (!this.isReady) this.screens.render();
    else if (!this.#isRunComing) this.#reset();
  }

  /**
   * Goes where a person chose in a menu.
   * @param {Place} place
   */
  navigate(place) {
    setPlace(this.host, place);
    this.outdate();
    this.settle();
    this.#herald.tell("navigate", { game: place.game ?? null });
  }

  /** An attribute that leaves the run alone has changed. */
  restyle() {
    // A bot that was waiting for its host's clock now has its own.
    if (this.phase === "title" && this.isAutoplay && !this.isManual) this.outdate();
    this.refresh();
  }

  /** The element's `start()`. */
  async start() {
    if (this.error && !this.isReady) this.retry();
    if ((await this.#prepareForRun()) && !this.signal.aborted) {
      this.screens.closeLab();
      this.begin({});
    }
    if (this.signal.aborted) return;
    if (this.error) throw new Error(this.say(this.error));
    if (!this.place.game) throw new Error("pursuit-game: start() needs the game attribute.");
  }

  /**
   * A person's Play, which may come before the module has.
   * @param {Partial<Order>} changes
   */
  async play(changes = {}) {
    if (this.isReady || (await this.#prepareForRun())) this.begin({ ...preferences(this.place), ...changes });
  }

  /**
   * Starts the present set-up again, as the lab may have tuned it.
   * @param {Partial<Order>} changes
   */
  replay(changes = {}) {
    if (!this.match) return;
    const { mode, seed, params, map = "", retry, ranked } = this.match.details();
    const order = { mode, params, map, checkpoint: retry, ...changes };
    // From a later level it is the same run going on: one seed, one record, and no clean slate after help.
    const goesOn = (order.checkpoint[0] ?? 0) > 1;
    if (goesOn) this.begin({ ...order, seed: `${seed}` }, this.recorder?.began, !ranked);
    else this.begin(order);
  }

  /**
   * @param {Partial<Order>} changes to what the attributes ask for
   * @param {number} [began] for a run that is going on
   * @param {boolean} isAssisted
   */
  begin(changes, began, isAssisted = false) {
    const match = this.#open(changes);
    if (!match) return;
    this.recorder = new Recorder(match, began);
    match.change((player) => player.start(isAssisted));
    this.screens.attempt(() => this.recorder?.update());
    this.refresh();
    if (match.fault) this.shell.toast(this.say(match.fault));
    this.#herald.started();
    this.#herald.report();
  }

  /** @param {boolean} quietly with no menu */
  pause(quietly = Boolean(this.lab)) {
    if (this.phase !== "playing") return;
    this.isHeld = quietly;
    this.act((player) => player.pause());
  }

  resume() {
    this.act((player) => player.resume());
  }

  /** @returns {boolean} whether there was anything to pause or resume */
  togglePause() {
    if (this.phase === "playing") this.pause(false);
    else if (this.phase === "paused") this.resume();
    else return false;
    return true;
  }

  /** Escape, or a gamepad's B. @returns {boolean} whether it did anything */
  back() {
    return this.screens.back() || this.togglePause() || this.shell.leaveFilledWindow();
  }

  toggleSound() {
    const wasSilent = this.isSilent;
    if (wasSilent) this.host.removeAttribute("muted");
    if (this.isReady) changeSetting("sound", wasSilent ? "on" : "off");
  }

  /** The player's attention has gone elsewhere. */
  lookAway() {
    this.releaseAll();
    this.#speaker.rest();
    if (!this.isManual && !this.isAutoplay) this.pause();
  }

  releaseAll() {
    this.heldKeys.clear();
    this.match?.call((player) => player.releaseAll());
  }

  /** @param {boolean} isInView */
  setInView(isInView) {
    const hasLeft = this.projector.isInView && !isInView;
    this.projector.isInView = isInView;
    if (hasLeft) this.lookAway();
    this.#pollGamepads();
    this.projector.wake();
  }

  /** @param {boolean} isTouch */
  setTouch(isTouch) {
    if (isTouch === this.isTouch) return;
    this.isTouch = isTouch;
    this.projector.redraw();
  }

  /**
   * Passes on something that a device did.
   * @param {(player: Player) => void} use
   * @param {boolean} mayShow whether a still screen could change
   */
  input(use, mayShow = true) {
    this.match?.call(use);
    if (mayShow && this.takesInput) this.projector.wake(true);
  }

  /**
   * Changes the run between frames.
   * @param {(player: Player) => void} use
   */
  act(use) {
    this.match?.change(use);
    this.#update();
    this.projector.wake(true);
    if (this.isManual) this.projector.draw();
    this.#herald.report();
  }

  /** @param {number} seconds */
  tick(seconds) {
    this.match?.tick(seconds);
    this.match?.call((player) => player.sound(this.isSilent ? undefined : this.#speaker));
    this.#update();
    this.projector.draw();
    this.#herald.report();
  }

  /** @param {number} steps */
  advance(steps) {
    this.match?.change((player) => player.advance(steps));
    this.#update();
    this.projector.wake(true);
    this.#herald.report();
  }

  /** Shows menus and game again, after a change of settings or attributes. */
  refresh() {
    this.screens.render();
    this.projector.redraw();
  }

  /** @returns {Promise<boolean>} whether there is a game to begin */
  async #prepareForRun() {
    this.#isRunComing = true;
    await this.prepare();
    this.#isRunComing = false;
    if (!this.isReady || this.signal.aborted) return false;
    if (!this.place.game) this.#reset();
    return Boolean(this.place.game);
  }

  /** Back to what the attributes ask for: home, a title, or a bot's run. */
  #reset() {
    this.screens.closeLab();
    if (this.place.game && this.isAutoplay && !this.isManual) return this.begin({});
    this.#open(preferences(this.place));
    this.refresh();
    this.#herald.report();
  }

  /**
   * Replaces the run with one waiting at its title, or with the error that prevents it.
   * @param {Partial<Order>} changes
   */
  #open(changes) {
    this.screens.closeSheet();
    this.error = undefined;
    this.#isOutdated = false;
    try {
      const order = { ...orderOf(this.place, this.isAutoplay), ...changes };
      // The run that waits at the title is usually the one wanted.
      if (this.phase === "title" && JSON.stringify(order) === JSON.stringify(this.match?.order)) return this.match;
      // The next run of the same game starts with its pictures baked.
      const easel = order.game === this.match?.order.game ? this.match.retire() : undefined;
      this.#endMatch();
      if (order.game) this.match = new Match(this.shell.canvas, order, this.projector.measure(), easel);
      this.#herald.follow(this.match);
    } catch (error) {
      if (isRefusal(error)) this.#fail(error);
      else crash(error);
    }
    return this.match;
  }

  #endMatch() {
    this.projector.stop();
    this.heldKeys.clear();
    this.match?.free();
    this.match = this.recorder = undefined;
    this.#herald.follow(undefined);
  }

  /** @param {Message} message */
  #crashed = (message) => {
    if (this.match || !this.error) this.#fail(message);
  };

  /** @param {Message} message */
  #fail(message) {
    this.#endMatch();
    this.screens.closeLab();
    this.screens.closeSheet();
    this.error = message;
    this.screens.render();
    this.#herald.tell("error", { message: this.say(message) });
  }

  /** Brings the save and the menus up to date with the run. */
  #update() {
    const notice = this.match?.status.notice;
    // A refused command means nothing in the next phase, and would cover it.
    if (this.phase !== this.screens.phase) this.shell.dropToast(this.#refusal);
    if (notice) {
      this.#refusal = this.say(notice);
      this.shell.toast(this.#refusal);
    }
    this.screens.attempt(() => this.recorder?.update());
    const before = this.screens.phase;
    if (this.screens.follow()) this.projector.refit();
    if (this.phase === before) return;
    if (this.phase === "playing") this.#speaker.rouse();
    else this.releaseAll();
    if (this.phase === "paused") this.#speaker.rest();
  }
}
