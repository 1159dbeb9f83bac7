// Keeps a score's beats scheduled ahead on the audio clock, so that a late frame never stumbles it.

/** @import { Uses } from "../element/app.js" */
import { playHomeBeat } from "../pursuit-arcade.js";
import { setting } from "./settings.js";

/** The page may stall for the difference between these two without a gap in the music. */
const LOOKAHEAD_SECONDS = 0.45;
const MILLISECONDS_BETWEEN_CHECKS = 100;
const HOME = {};

export class Music {
  #parts;
  /** @type {object | undefined} whose score it is: a run's identity, or home's */
  #owner;
  #beat = 0;
  /** When that beat starts, on the audio clock, or 0 while nothing is playing. */
  #beatAt = 0;
  #timer = 0;

  /** @param {Uses<"attributes" | "runs" | "speaker">} parts */
  constructor(parts) {
    this.#parts = parts;
    parts.speaker.onStateChange = () => this.follow();
  }

  /** Starts, changes or stops the music to suit what is on show. */
  follow() {
    const owner = this.#wanted;
    if (owner && owner === this.#owner && this.#timer) return;
    this.stop();
    if (!owner) return;
    // After a pause it takes up its bar again.
    this.#beat = owner === this.#owner ? this.#beat - (this.#beat % 4) : 0;
    this.#owner = owner;
    this.#timer = window.setInterval(() => this.#schedule(), MILLISECONDS_BETWEEN_CHECKS);
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = this.#beatAt = 0;
    this.#parts.speaker.endMusic();
  }

  /** An embed has no music until someone plays, and a host that keeps its own time has none. */
  get #wanted() {
    const { attributes, runs, speaker } = this.#parts;
    if (!speaker.isRunning || speaker.isSilent || attributes.isManual || setting("music") === "0") return undefined;
    if (runs.phase === "playing" || runs.phase === "setup") return runs.run?.identity;
    const isInMenus = runs.loader.isReady && !runs.error && (runs.phase ?? "title") === "title";
    return isInMenus && attributes.host.hasAttribute("standalone") ? HOME : undefined;
  }

  #schedule() {
    const { runs, speaker } = this.#parts;
    if (this.#wanted !== this.#owner) return this.follow();
    // After a long stall it goes on from now, and does not hurry through what was missed.
    if (this.#beatAt < speaker.now) this.#beatAt = speaker.now + 0.05;
    while (this.#beatAt < speaker.now + LOOKAHEAD_SECONDS) {
      const beat = this.#beat++;
      speaker.beginBeat(this.#beatAt);
      const seconds =
        this.#owner === HOME ? playHomeBeat(beat, speaker) : runs.run?.call((player) => player.playBeat(beat, speaker));
      if (!seconds) return this.stop();
      this.#beatAt += seconds;
    }
  }
}
