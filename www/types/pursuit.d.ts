export type Phase = "title" | "setup" | "playing" | "paused" | "over";

export interface Modes {
  fish: "dive" | "duel";
  ants: "campaign" | "sandbox";
  tanks: "solo" | "coop" | "editor";
  chase: "survive" | "swarm";
}

export interface Kinds {
  fish: "player" | "copy" | "fish" | "jellyfish" | "mine" | "speed" | "shield" | "split";
  ants: "worker" | "scout" | "soldier" | "major";
  tanks:
    | ("player" | "basic" | "fast" | "power" | "armor" | "base" | "shell")
    | ("cannon" | "shield" | "freeze" | "bomb" | "steel" | "life");
  chase: "player" | "dart" | "weaver" | "mite" | "saw" | "gate" | "nova" | "freeze" | "decoy" | "gem" | "lure" | "mine";
}

export type Game = keyof Modes;
export type Mode = Modes[Game];
export type Kind = Kinds[Game];
export type Difficulty = "easy" | "normal" | "hard";
export type Tactic = "nearest" | "intercept" | "spread";

/** Times are seconds left. */
export interface Swimmer {
  /** 0 to 1. */
  stamina: number;
  meals: number;
  combo: number;
  comboLeft: number;
  safe: number;
  haste: number;
  stung: number;
}

/** Times are seconds left. */
export interface Gunner {
  /** 0 to 3. */
  cannon: number;
  reload: number;
  shield: number;
}

/** All that a player can see besides the entities. What is not on show is undefined. */
export interface Statuses {
  fish: Swimmer & { goalRadius?: number; target?: number; rival?: Swimmer };
  ants: {
    sugar?: number;
    flag?: { x: number; y: number };
    /** Seconds until a stalemate is a draw. */
    clock?: number;
    redTactic: Tactic;
    blueTactic: Tactic;
    rocks: { x: number; y: number; radius: number }[];
  };
  /** `carriers` are the ids of the enemies that will drop a power-up. */
  tanks: Gunner & { toCome: number; carriers: number[]; freeze: number; steel: number; partner?: Gunner };
  /** A dash needs a whole one of `dashes`. `clock` is the seconds left in the wave. */
  chase: { dashes: number; clock?: number; combo: number; upgrades: string[] };
}

/** For player 0, or red. */
export type Outcome = "won" | "lost" | "draw";

/** In world axes: x right, y down, positions at centres, headings in radians from +x toward +y. */
export interface Entity<K extends string = Kind> {
  /** Never reused within a run. The player keeps its own across lives. */
  id: number;
  kind: K;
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

/** Checking `game` narrows the rest. */
export type Snapshot = { [G in Game]: SnapshotOf<G> }[Game];

export interface SnapshotOf<G extends Game> {
  game: G;
  mode: Modes[G];
  seed: number;
  phase: Phase;
  outcome: Outcome | null;
  /** Steps of 1/60 s played in this run, freeze frames included. */
  step: number;
  score: number;
  lives: number;
  /** Stage, round or wave, from 1. */
  level: number;
  /** Whether its score may go on record: false after any help or change. */
  ranked: boolean;
  status: Statuses[G];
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

export interface Ending {
  game: Game;
  mode: Mode;
  seed: number;
  score: number;
  outcome: Outcome;
  /** False after any help or change. */
  ranked: boolean;
  /** The version of the game's rules. */
  rules: number;
  difficulty: Difficulty;
  /** Those in effect that differ from their defaults, as a query string. */
  params: string;
  level: number;
  steps: number;
}

/** The element's attributes, as JSX takes them. */
export interface PursuitAttributes {
  game?: Game;
  mode?: Mode;
  seed?: number | string;
  params?: string;
  map?: string;
  armies?: string;
  name?: string;
  beat?: number | string;
  rules?: number | string;
  width?: number | string;
  height?: number | string;
  loading?: "click";
  hide?: string;
  lang?: string;
  autoplay?: boolean;
  manual?: boolean;
  muted?: boolean;
  overlay?: boolean;
  standalone?: boolean;
  "wasm-url"?: string;
  "share-url"?: string;
}

export interface PursuitEvents {
  "pursuit-start": CustomEvent<{ game: Game; mode: Mode; seed: number }>;
  "pursuit-phase": CustomEvent<{ phase: Phase }>;
  "pursuit-score": CustomEvent<{ score: number }>;
  "pursuit-end": CustomEvent<Ending>;
  "pursuit-error": CustomEvent<{ message: string }>;
  /** The player picked a game, mode or map from a menu, and the attributes now say so. */
  "pursuit-navigate": CustomEvent<{ game: Game | null }>;
}

/** `<pursuit-game>`. Each property mirrors an attribute; null removes it. */
export class PursuitGame extends HTMLElement {
  get game(): Game | null;
  /** Any string is taken, and a wrong one is reported. */
  set game(value: Game | (string & {}) | null);
  get mode(): Mode | null;
  set mode(value: Mode | (string & {}) | null);
  get seed(): number | null;
  set seed(value: number | string | null);
  params: string | null;
  map: string | null;
  autoplay: boolean;
  manual: boolean;
  muted: boolean;
  overlay: boolean;
  armies: string | null;
  width: number | null;
  height: number | null;
  loading: "click" | null;
  hide: string | null;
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
  /** Changes a live parameter in mid-run, which is then unranked. Throws a RangeError if it is refused. */
  tune(name: string, value: number | string | boolean): void;
  /** In Ants' set-up, places one ant on the nearest free spot. Returns whether it did. */
  place(kind: Kinds["ants"], x: number, y: number): boolean;
  /** Null until loaded, and on the home screen. */
  snapshot(): Snapshot | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "pursuit-game": PursuitGame;
  }
  interface GlobalEventHandlersEventMap extends PursuitEvents {}
}
