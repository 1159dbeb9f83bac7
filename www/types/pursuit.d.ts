export type Phase = "title" | "setup" | "playing" | "paused" | "over";

/** For player 0, or red. */
export type Outcome = "won" | "lost" | "draw";

/** In world axes: x right, y down, positions at centres, headings in radians from +x toward +y. */
export interface Entity {
  /** Never reused within a run. The player keeps its own across lives. */
  id: number;
  kind: string;
  team?: "red" | "blue";
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
  heading: number;
  health: number;
  state: string;
  /** The id that it hunts or flees. */
  target?: number;
}

export interface Snapshot {
  game: string;
  mode: string;
  seed: number;
  phase: Phase;
  outcome: Outcome | null;
  /** Steps of 1/60 s played in this run, freeze frames included. */
  step: number;
  score: number;
  lives: number;
  /** Stage, round or wave, from 1. */
  level: number;
  /** Of the rules' whole state. */
  checksum: string;
  choices: string[];
  world: { width: number; height: number; tiles?: string[] };
  /** The part of the world that the element spans, from its least corner. */
  view: { x: number; y: number; width: number; height: number; rotated: boolean };
  entities: Entity[];
}

export interface Input {
  x?: number;
  y?: number;
  action?: boolean;
}

export interface PursuitEvents {
  "pursuit-start": CustomEvent<{ game: string; mode: string; seed: number }>;
  "pursuit-phase": CustomEvent<{ phase: Phase }>;
  "pursuit-score": CustomEvent<{ score: number }>;
  "pursuit-end": CustomEvent<{ game: string; mode: string; seed: number; score: number; outcome: Outcome }>;
  "pursuit-error": CustomEvent<{ message: string }>;
  /** The player picked a game, mode or map from a menu, and the attributes now say so. */
  "pursuit-navigate": CustomEvent<{ game: string | null }>;
}

/** `<pursuit-game>`. Each property mirrors an attribute; null removes it. */
export class PursuitGame extends HTMLElement {
  game: string | null;
  mode: string | null;
  get seed(): number | null;
  set seed(value: number | string | null);
  params: string | null;
  map: string | null;
  autoplay: boolean;
  manual: boolean;
  muted: boolean;
  wasmUrl: string | null;
  shareUrl: string | null;

  /** Loads if needed and begins a new run from the attributes. Rejects if one of them is wrong. */
  start(): Promise<void>;
  pause(): void;
  /** Ends a pause. In phase `setup`, accepts the default. */
  resume(): void;
  /** In phase `setup`, picks from the snapshot's `choices`. */
  choose(index: number): void;
  /** Advances by `seconds`, held to 0–0.05, then draws. */
  tick(seconds: number): void;
  /** Runs up to 1,000,000 steps without drawing. Stops early if the phase leaves `playing`. */
  advance(steps: number): void;
  /** Holds a direction (length up to 1) and the button. Null hands control back to the devices. */
  setInput(input: Input | null, player?: number): void;
  /** Null until loaded, and on the home screen. */
  snapshot(): Snapshot | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "pursuit-game": PursuitGame;
  }
  interface GlobalEventHandlersEventMap extends PursuitEvents {}
}
