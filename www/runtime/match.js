// One run in the wasm module. Every call goes through here, so that none follows a crash.

/** @import { Details, Display, Game, Mode, Order, Scene, Status } from "../types/engine.js" */
/** @import { Entity, Snapshot } from "../types/pursuit.js" */
import { Easel, Player } from "../pursuit-arcade.js";
import { crash, engine, isRefusal } from "./engine.js";

/** Milliseconds of a frame that the rules may take before time slows, and that a background job may take. */
const STEP_BUDGET = 9;
const WORK_BUDGET = 9;

export class Match {
  /** @type {Player | null} */
  #player;
  #generation = engine.generation;
  /** Game seconds to a real second. */
  speed = 1;
  /** Milliseconds, smoothed: one step, all of the last frame's steps, and one drawing. */
  timings = { step: 0, stepping: 0, draw: 0 };
  /** Whether the view has a background job under way. */
  working = false;

  /**
   * Throws a message if the order is wrong.
   * @param {HTMLCanvasElement} canvas
   * @param {Order} order
   * @param {Display} display
   * @param {Easel} [easel] that of an earlier run on the same canvas
   */
  constructor(canvas, order, display, easel = new Easel(canvas)) {
    this.#player = new Player(easel, order, display);
    this.order = order;
    /** @type {Status} as of the last call */
    this.status = this.#player.status();
    /** What is amiss with the order, though it can be played. */
    this.fault = this.status.notice;
    /** @type {Details} */
    this.first = this.#player.details();
    this.game = /** @type {Game} */ (engine.games.find((game) => game.id === this.first.game));
    this.mode = /** @type {Mode} */ (this.game.modes.find((mode) => mode.id === this.first.mode));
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
    });
  }

  /** @returns {Details} */
  details() {
    return this.call((player) => player.details()) ?? this.first;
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
    const collector = new Collector();
    /** @type {Scene | undefined} */
    const scene = this.call((player) => player.scene(collector));
    if (!scene) return null;
    const { phase, outcome = null, step, score, lives, level } = this.status;
    const { game, mode, seed } = this.first;
    const { checksum, choices, width, height, tiles, view, rotated } = scene;
    return {
      ...{ game, mode, seed, phase, outcome, step, score, lives, level, checksum },
      choices: choices.map((choice) => choice.id),
      world: { width, height, ...(tiles.length ? { tiles } : {}) },
      view: { x: view[0], y: view[1], width: view[2], height: view[3], rotated },
      entities: collector.entities,
    };
  }

  /** Ends the run, and gives back all that it baked. */
  retire() {
    const easel = this.call((player) => player.retire());
    this.#player = null;
    return easel;
  }

  free() {
    this.retire()?.free();
  }
}

/** Receives a snapshot's entities from the module, with kinds and states as numbers. */
class Collector {
  /** @type {Entity[]} */
  entities = [];
  /** @type {string[]} */
  #names = [];

  /** @param {string} name */
  name(name) {
    this.#names.push(name);
  }

  /** @type {(id: number, kind: number, team: number, x: number, y: number, vx: number, vy: number, radius: number, heading: number, health: number, state: number, target: number) => void} */
  add(id, kind, team, x, y, vx, vy, radius, heading, health, state, target) {
    const names = this.#names;
    /** @type {Entity} */
    const entity = { id, kind: names[kind] ?? "", x, y, vx, vy, radius, heading, health, state: names[state] ?? "" };
    if (team) entity.team = team === 1 ? "red" : "blue";
    if (target >= 0) entity.target = target;
    this.entities.push(entity);
  }
}
