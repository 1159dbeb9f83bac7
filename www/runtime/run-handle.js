// One game in the wasm module, and its present run. Every call goes through here, so that none follows a crash.

/** @import { Display, ModeInfo, RunDetails, Start } from "../pursuit-arcade.js" */
/** @import { Snapshot } from "../types/pursuit.js" */
/** @import { Phrase } from "../ui/words.js" */
/** @import { Place } from "./links.js" */
import { Player, Renderer } from "../pursuit-arcade.js";
import { catalogueOf } from "../ui/words.js";
import { crash, engine, gameById, isRefusal } from "./engine.js";
import { EntityCollector } from "./entity-collector.js";

/** Milliseconds of a frame that the rules may take before time slows, and that a background job may take. */
const STEP_BUDGET = 9;
const WORK_BUDGET = 9;

export class RunHandle {
  /** @type {Player | null} */
  #player;
  #details;
  #generation = engine.generation;
  /** Game seconds to a real second. */
  speed = 1;
  /** Milliseconds, smoothed: one step, all of the last frame's steps, and one drawing. */
  timings = { step: 0, stepping: 0, draw: 0 };
  /** Whether the view has a background job under way. */
  working = false;
  /** @type {Phrase | undefined} */
  #notice;
  #lang = "";
  #wasToldInPlay = false;

  /**
   * A game at its title. Throws a refusal if `place` is wrong.
   * @param {object} options
   * @param {Place} options.place
   * @param {boolean} options.isAutoplay
   * @param {HTMLCanvasElement} options.canvas
   * @param {Display} options.display
   * @param {Renderer} [options.renderer] that of an earlier run on the same canvas
   * @param {string} [options.save]
   */
  constructor({ place, isAutoplay, canvas, display, renderer = new Renderer(canvas), save }) {
    this.#player = new Player(renderer, place, isAutoplay, display, save);
    this.place = place;
    this.isAutoplay = isAutoplay;
    /** As of the last change. */
    this.status = this.#player.status();
    this.#details = this.#player.details();
    /** A new object for each run. */
    this.identity = identityOf(this.#details);
    this.game = gameById(this.identity.game);
  }

  get mode() {
    return /** @type {ModeInfo} */ (this.game.modes.find((mode) => mode.id === this.identity.mode));
  }

  /** The run's id in the save. */
  get id() {
    return this.#details.id;
  }

  /**
   * @param {Start} start
   * @param {string | undefined} save
   * @param {boolean} isAgreed whether the player has agreed to end the runs that it displaces
   */
  start(start, save, isAgreed) {
    this.change((player) => player.start(start, save, isAgreed));
    this.identity = identityOf(this.details());
    this.speed = 1;
  }

  /**
   * What the run has to add to the save, if anything.
   * @param {number} turn the save's next
   * @param {boolean} isAtRest whether there is time to store its place in a form that opens faster
   */
  takeNews(turn, isAtRest) {
    if (!this.status.hasNews && !(isAtRest && this.#wasToldInPlay)) return undefined;
    [this.status.hasNews, this.#wasToldInPlay] = [false, !isAtRest];
    return this.call((player) => player.news(turn, isAtRest));
  }

  /** What the player should be told: a refused command, or a flaw in what was asked for. */
  takeNotice() {
    const notice = this.#notice;
    this.#notice = undefined;
    return notice;
  }

  /**
   * @param {Display} display
   * @param {string} lang
   */
  show(display, lang) {
    this.call((player) => {
      if (lang !== this.#lang) player.setLanguage(catalogueOf(lang));
      player.setDisplay(display);
    });
    this.#lang = lang;
  }

  /**
   * Runs `use` unless the run is gone. Refusals are thrown on; a crash is reported to the whole page.
   * @template T
   * @param {(player: Player) => T} use
   * @returns {T | undefined}
   */
  call(use) {
    try {
      return this.#player && this.#generation === engine.generation ? use(this.#player) : undefined;
    } catch (error) {
      if (isRefusal(error)) throw error;
      crash(error);
    }
  }

  /**
   * A call that may change the status.
   * @param {(player: Player) => void} use
   */
  change(use) {
    this.call((player) => {
      use(player);
      this.status = player.status();
      this.#notice = this.status.notice ?? this.#notice;
    });
  }

  details() {
    this.#details = this.call((player) => player.details()) ?? this.#details;
    return this.#details;
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.call((player) => player.setSpeed(speed));
  }

  /**
   * As much of `seconds` as the rules can afford in a frame: under load, time slows down rather
   * than each frame catching up with more steps than the last.
   * @param {number} seconds
   */
  affordable(seconds) {
    return Math.min(seconds, Math.max(1, Math.floor(STEP_BUDGET / this.timings.step)) / 60 / this.speed);
  }

  /** @param {number} seconds */
  tick(seconds) {
    const { timings, status } = this;
    const began = performance.now();
    this.change((player) => player.tick(seconds));
    timings.stepping = performance.now() - began;
    const steps = this.status.step - status.step;
    if (steps) timings.step += (timings.stepping / steps - timings.step) * 0.2;
    do this.working = this.call((player) => player.work()) ?? false;
    while (this.working && performance.now() - began < WORK_BUDGET);
  }

  draw() {
    const began = performance.now();
    this.change((player) => player.draw());
    this.timings.draw += (performance.now() - began - this.timings.draw) * 0.2;
  }

  /** @returns {Snapshot | null} */
  snapshot() {
    const collector = new EntityCollector();

    const scene = this.call((player) => player.scene(collector));
    if (!scene) return null;
    const { phase, outcome = null, step, score, lives, level, isRanked: ranked } = this.status;
    const { entities } = collector;
    return /** @type {Snapshot} */ ({
      ...this.identity,
      phase,
      outcome,
      step,
      score,
      lives,
      level,
      ranked,
      ...scene,
      entities,
    });
  }

  /** Ends the run, and gives back all that it baked. */
  retire() {
    const renderer = this.call((player) => player.retire());
    this.#player = null;
    return renderer;
  }

  free() {
    this.retire()?.free();
  }
}

/** @param {RunDetails} details */
function identityOf({ game, mode, seed }) {
  return { game, mode, seed };
}
