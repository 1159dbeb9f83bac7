// The data that crosses between JavaScript and the wasm module. `src/web/` has the other side.

import type { Outcome, Phase } from "./pursuit.js";

/** `english|中文` */
export type Text = `${string}|${string}`;
/** English, then Chinese. The module throws these to refuse. */
export type Message = [string, string];
export type Lang = "en" | "zh";
export type Say = (text: Text | Message, ...values: (string | number)[]) => string;

export interface Param {
  name: string;
  help: Text;
  default: number;
  min: number;
  max: number;
  whole: boolean;
  options: string[];
  live: boolean;
  modes: number;
}

export interface Mode {
  id: string;
  name: Text;
  help: Text;
  players: number;
  ranked: boolean;
  edits_map: boolean;
}

export interface Game {
  id: string;
  name: Text;
  pitch: Text;
  accent: string;
  level_name: Text;
  preview: string;
  starred_levels: number;
  rules: number;
  modes: Mode[];
  params: Param[];
}

/** What to run. The strings are as typed; an empty one is absent. */
export interface Order {
  game: string;
  mode: string;
  seed: string;
  params: string;
  map: string;
  autoplay: boolean;
  /** Level, score, lives and the game's own words. Empty for the very start. */
  checkpoint: number[];
}

/** CSS pixels, and canvas pixels to each. */
export interface Size {
  width: number;
  height: number;
  ratio: number;
}

export interface Display extends Size {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** 0–2. */
  detail: number;
  chinese?: boolean;
  calm?: boolean;
  touch?: boolean;
  hud?: boolean;
  hints?: boolean;
  overlay?: boolean;
  best?: number;
  /** The keys to move and for the action, for one player and then the other. */
  key(index: number): string;
}

export interface Status {
  phase: Phase;
  outcome?: Outcome;
  step: number;
  score: number;
  lives: number;
  level: number;
  /** Whether another frame would look different. */
  moving: boolean;
  steering: "none" | "board" | "player";
  notice?: Message;
}

export interface Choice {
  id: string;
  name: Text;
  help: Text;
  icon: number;
}

export interface Details {
  game: string;
  mode: string;
  seed: number;
  /** The overrides, in their shortest form. */
  params: string;
  /** One for each row of the game's table. */
  values: string[];
  ranked: boolean;
  choices: Choice[];
  verdict?: Text;
  tally: [Text, number][];
  retry: number[];
  sequel: number[];
  map?: string;
  /** Held in baked canvases. */
  bytes: number;
}

export interface Scene {
  checksum: string;
  choices: Choice[];
  width: number;
  height: number;
  tiles: string[];
  view: [number, number, number, number];
  rotated: boolean;
}

export interface Tool {
  id: number;
  name: Text;
  badge: string;
  icon?: number;
  pressed?: boolean;
  disabled: boolean;
  primary: boolean;
}

export interface Toolbar {
  tools: Tool[];
  note: string;
  transport: boolean;
}

export interface RunRecord {
  score: number;
  level: number;
  time: number;
  table: string;
  seed: number;
  difficulty: number;
  rules: number;
}

export interface Entry {
  key: string;
  time: number;
  text: string;
  numbers: number[];
}

export interface Save {
  records: RunRecord[];
  entries: Entry[];
  days: number[];
}

export interface Challenge {
  game: string;
  seed: number;
  level: number;
}

/** The element's attributes that say what to play, which are also a link's keys. */
export type Place = Partial<Record<"game" | "mode" | "seed" | "params" | "map" | "name" | "beat" | "rules", string>>;
