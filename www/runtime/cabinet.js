// The life of one element: loading, the present run, its frames and its events.

/** @import { Display, Lang, Message, Order, Place, Say } from "../types/engine.js" */
/** @import { Player } from "../pursuit-arcade.js" */
/** @import { Lab } from "../ui/lab.js" */
import { Screens } from "../ui/screens.js";
import { Shell } from "../ui/shell.js";
import { languageOf, translate } from "../ui/words.js";
import { watchAttention } from "./attention.js";
import { crash, crashListeners, isRefusal, load, origins } from "./engine.js";
import { listenToGamepads } from "./gamepads.js";
import { listenToKeys } from "./keyboard.js";
import { placeOf, setPlace } from "./links.js";
import { frameTimes, sleep, wake } from "./loop.js";
import { Match } from "./match.js";
import { orderOf, preferences } from "./orders.js";
import { listenToPointers } from "./pointers.js";
import { Quality } from "./quality.js";
import { Recorder } from "./recorder.js";
import { changeSetting, keyHints, setting, wantsCalm } from "./settings.js";
import { Speaker } from "./speaker.js";
import { store } from "./store.js";
import { fit, watchSize } from "./surface.js";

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
  isInView = false;
  isTouch = matchMedia("(pointer: coarse)").matches;
  /** Paused from the lab or a toolbar, so no menu covers the game. */
  isHeld = false;
  quality = new Quality();

  #life = new AbortController();
  #speaker = new Speaker();
  #pollGamepads;
  /** @type {Promise<void> | undefined} */
  #loading;
  #isOutdated = false;
  /** What the host has been told. */
  #told = { phase: "", score: 0 };

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} root
   */
  constructor(host, root) {
    const { signal } = this.#life;
    this.host = host;
    this.signal = signal;
    this.shell = new Shell(host, root);
    this.screens = new Screens(this);
    listenToKeys(this, signal);
    listenToPointers(this, signal);
    this.#pollGamepads = listenToGamepads(this, signal);
    watchAttention(this, signal);
    watchSize([this.shell.canvas, this.shell.field], () => this.redraw(), signal);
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
        this.#reset();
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
    if (this.isReady) this.#reset();
    else this.screens.render();
  }

  /**
   * Goes where a person chose in a menu.
   * @param {Place} place
   */
  navigate(place) {
    setPlace(this.host, place);
    this.outdate();
    this.settle();
    this.#tell("navigate", { game: place.game ?? null });
  }

  /** The element's `start()`. */
  async start() {
    if (this.error && !this.isReady) this.retry();
    await this.prepare();
    if (this.signal.aborted) return;
    if (this.isReady) {
      if (!this.place.game) throw new Error("pursuit-game: start() needs the game attribute.");
      this.screens.closeLab();
      this.begin({});
    }
    if (this.error) throw new Error(this.say(this.error));
  }

  /**
   * A person's Play, which may come before the module has.
   * @param {Partial<Order>} changes
   */
  async play(changes = {}) {
    if (!this.isReady) await this.prepare();
    if (this.isReady && !this.signal.aborted && this.place.game) this.begin({ ...preferences(this.place), ...changes });
  }

  /**
   * Starts the present set-up again, as the lab may have tuned it.
   * @param {Partial<Order>} changes
   */
  replay(changes = {}) {
    if (!this.match) return;
    const { params, map = "", retry } = this.match.details();
    this.begin({ params, map, checkpoint: retry, ...changes });
  }

  /** @param {Partial<Order>} changes to what the attributes ask for */
  begin(changes) {
    const match = this.#open(changes);
    if (!match) return;
    this.recorder = new Recorder(match);
    const notice = match.status.notice;
    match.change((player) => player.start());
    this.#told = { phase: "", score: match.status.score };
    this.refresh();
    if (notice) this.shell.toast(this.say(notice));
    const { game, mode, seed } = match.first;
    if (this.match === match) this.#tell("start", { game, mode, seed });
    this.#report();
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
    const hasLeft = this.isInView && !isInView;
    this.isInView = isInView;
    if (hasLeft) this.lookAway();
    this.#pollGamepads();
    this.wake();
  }

  /** @param {boolean} isTouch */
  setTouch(isTouch) {
    if (isTouch === this.isTouch) return;
    this.isTouch = isTouch;
    this.redraw();
  }

  /**
   * Passes on something that a device did.
   * @param {(player: Player) => void} use
   * @param {boolean} mayShow whether a still screen could change
   */
  input(use, mayShow = true) {
    this.match?.call(use);
    if (mayShow && this.takesInput) this.wake(true);
  }

  /**
   * Changes the run between frames.
   * @param {(player: Player) => void} use
   */
  act(use) {
    this.match?.change(use);
    this.#update();
    this.wake(true);
    if (this.isManual) this.#draw();
    this.#report();
  }

  /** @param {number} seconds */
  tick(seconds) {
    this.match?.tick(seconds);
    this.match?.call((player) => player.sound(this.isSilent ? undefined : this.#speaker));
    this.#update();
    this.#draw();
    this.#report();
  }

  /** @param {number} steps */
  advance(steps) {
    this.match?.change((player) => player.advance(steps));
    this.#update();
    this.wake(true);
    this.#report();
  }

  /** Shows menus and game again, after a change of settings or attributes. */
  refresh() {
    this.screens.render();
    this.redraw();
  }

  /** Fits the canvas and draws, now, since fitting may have cleared it. */
  redraw() {
    this.match?.call((player) => player.setDisplay(this.#display()));
    this.#draw();
    this.wake();
  }

  /** Bakes everything again. */
  repaint() {
    this.match?.call((player) => player.forgetPictures());
    this.screens.previews?.repaint();
    this.redraw();
  }

  /**
   * Asks for frames, if there is anything to show and anyone to see it.
   * @param {boolean} evenIfStill for one frame at least
   */
  wake(evenIfStill = false) {
    this.screens.previews?.setRunning(this.isInView && !this.isManual);
    if (!this.match || this.isManual || !this.isInView) sleep(this.#frame);
    else if (evenIfStill || this.#wantsFrames) wake(this.#frame);
  }

  get #wantsFrames() {
    const { match } = this;
    return Boolean(match && (match.status.moving || match.working || (this.isAutoplay && this.phase === "over")));
  }

  /** @param {number} seconds */
  #frame = (seconds) => {
    const { match } = this;
    if (!match) return false;
    if (this.isAutoplay && this.phase === "over" && !match.status.moving) this.begin({});
    else this.tick(match.affordable(seconds));
    const isSteady = this.phase === "playing" && !match.working;
    if (isSteady && this.quality.judge(frameTimes.interval, frameTimes.cost, match.timings.stepping)) this.redraw();
    return this.#wantsFrames;
  };

  #draw() {
    this.match?.draw();
    this.lab?.showTimings();
  }

  /** @returns {Display} */
  #display() {
    const { scale, detail } = this.quality.current;
    const keys = [0, 1].flatMap(keyHints);
    return {
      ...fit(this.shell.canvas, scale),
      ...this.shell.safeArea(),
      detail,
      key: (index) => keys[index] ?? "",
      chinese: this.lang === "zh",
      calm: wantsCalm(),
      touch: this.isTouch && !this.isAutoplay,
      hud: Boolean(this.recorder),
      hints: !this.isAutoplay && !this.shell.hasMenu,
      overlay: Boolean(this.lab?.showsThinking),
      best: this.recorder?.best ?? 0,
    };
  }

  /** Back to what the attributes ask for: home, a title, or a bot's run. */
  #reset() {
    this.screens.closeLab();
    if (this.place.game && this.isAutoplay && !this.isManual) return this.begin({});
    this.#open({});
    this.refresh();
    this.#report();
  }

  /**
   * Replaces the run with one waiting at its title, or with the error that prevents it.
   * @param {Partial<Order>} changes
   */
  #open(changes) {
    this.#endMatch();
    this.screens.closeSheet();
    this.error = undefined;
    this.#isOutdated = false;
    try {
      if (this.place.game) {
        this.match = new Match(
          this.shell.canvas,
          { ...orderOf(this.place, this.isAutoplay), ...changes },
          this.#display(),
        );
      }
    } catch (error) {
      if (isRefusal(error)) this.#fail(error);
      else crash(error);
    }
    return this.match;
  }

  #endMatch() {
    sleep(this.#frame);
    this.heldKeys.clear();
    this.match?.free();
    this.match = this.recorder = undefined;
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
    this.#told.phase = "";
    this.screens.render();
    this.#tell("error", { message: this.say(message) });
  }

  /** Brings the save and the menus up to date with the run. */
  #update() {
    const notice = this.match?.status.notice;
    if (notice) this.shell.toast(this.say(notice));
    this.screens.attempt(() => this.recorder?.update());
    const before = this.screens.phase;
    if (this.screens.follow()) this.match?.call((player) => player.setDisplay(this.#display()));
    if (this.phase === before) return;
    if (this.phase === "playing") this.#speaker.rouse();
    else this.releaseAll();
  }

  /** Fires events for what has changed. A listener may do anything, even start another run. */
  #report() {
    const { match } = this;
    if (!match) return;
    const { phase, score, outcome } = match.status;
    const told = this.#told;
    if (score !== told.score && phase !== "title") {
      told.score = score;
      this.#tell("score", { score });
    }
    if (this.match !== match || phase !== match.status.phase || phase === told.phase) return;
    told.phase = phase;
    this.#tell("phase", { phase });
    const { game, mode, seed } = match.first;
    if (phase === "over") this.#tell("end", { game, mode, seed, score, outcome });
  }

  /**
   * @param {string} name
   * @param {object} detail
   */
  #tell(name, detail) {
    this.host.dispatchEvent(new CustomEvent(`pursuit-${name}`, { detail, bubbles: true, composed: true }));
  }
}
