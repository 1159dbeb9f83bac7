// Plays the module's sounds and notes, and vibrates with them.

/** @import { Attributes } from "../element/attributes.js" */
import { changeSetting, setting } from "./settings.js";

/** Under an effect, music dips to this share of its level, and comes back with this time constant in seconds. */
const [DUCKED, RECOVERY] = [0.6, 0.2];

export class Speaker {
  onStateChange = () => {};
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {AudioNode | undefined} */
  #limiter;
  /** @type {Map<number, AudioBuffer>} */
  #sounds = new Map();
  /** @type {Map<number, number>} when each last began, in the context's seconds */
  #began = new Map();
  /** @type {GainNode | undefined} all of the music that is sounding or scheduled goes through it */
  #music;
  #beatAt = 0;
  #wasStuck = false;
  #attributes;

  /** @param {Attributes} attributes */
  constructor(attributes) {
    this.#attributes = attributes;
  }

  get isSilent() {
    const { host, isAutoplay } = this.#attributes;
    return isAutoplay || host.hasAttribute("muted") || setting("sound") === "off";
  }

  get isRunning() {
    return this.#context?.state === "running";
  }

  /** On the audio clock, in seconds. */
  get now() {
    return this.#context?.currentTime ?? 0;
  }

  /** Call it only once the module has loaded, since the choice is saved. */
  toggle() {
    const wasSilent = this.isSilent;
    if (wasSilent) this.#attributes.host.removeAttribute("muted");
    changeSetting("sound", wasSilent ? "on" : "off");
  }

  /** Call it from a tap, click or key press: only those may start or revive sound. */
  unlock() {
    // After a phone call, iOS can leave a context that never resumes.
    if (this.#wasStuck && `${this.#context?.state}` === "interrupted") this.close();
    if (!this.#context && globalThis.AudioContext) {
      this.#context = new AudioContext();
      this.#limiter = new DynamicsCompressorNode(this.#context, { threshold: -8, knee: 6, ratio: 16 });
      this.#limiter.connect(this.#context.destination);
      this.#context.addEventListener("statechange", () => this.onStateChange());
    }
    this.#wasStuck = `${this.#context?.state}` === "interrupted";
    if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
  }

  /** A running context keeps a thread busy even in silence. */
  rest() {
    if (this.#context?.state === "running") this.#context.suspend().catch(() => {});
  }

  /** Undoes `rest`, where the browser allows it without another tap. */
  rouse() {
    if (this.#context?.state === "suspended") this.#context.resume().catch(() => {});
  }

  close() {
    this.#context?.close().catch(() => {});
    this.#context = this.#music = undefined;
    this.#began.clear();
  }

  /** @param {number} id */
  knows(id) {
    return !this.#context || this.#sounds.has(id);
  }

  /**
   * @param {number} id
   * @param {Float32Array} samples
   * @param {number} sampleRate
   */
  learn(id, samples, sampleRate) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(samples);
    this.#sounds.set(id, buffer);
  }

  /**
   * @param {number} id
   * @param {number} playbackRate
   * @param {number} buzz milliseconds
   */
  play(id, playbackRate, buzz) {
    const [context, limiter] = [this.#context, this.#limiter];
    if (!context || !limiter) return;
    if (buzz && setting("vibration") === "on" && top === self && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(buzz);
    }
    // Sounds asked for while suspended would all come out together later.
    if (context.state !== "running" || context.currentTime - (this.#began.get(id) ?? -1) < 0.04) return;
    this.#began.set(id, context.currentTime);
    const source = new AudioBufferSourceNode(context, { buffer: this.#sounds.get(id) ?? null, playbackRate });
    source.connect(new GainNode(context, { gain: gainOf("volume") })).connect(limiter);
    source.start();
    this.#music?.gain.cancelScheduledValues(this.now);
    this.#music?.gain.setTargetAtTime(DUCKED, this.now, 0.01).setTargetAtTime(1, this.now + 0.15, RECOVERY);
  }

  /** @param {number} time on the audio clock: what the next notes' delays count from */
  beginBeat(time) {
    this.#beatAt = time;
  }

  /**
   * @param {number} id
   * @param {number} delay seconds
   * @param {number} playbackRate
   * @param {number} gain
   */
  playNote(id, delay, playbackRate, gain) {
    const [context, limiter] = [this.#context, this.#limiter];
    if (!context || !limiter) return;
    if (!this.#music) {
      this.#music = new GainNode(context);
      this.#music.connect(limiter);
    }
    const source = new AudioBufferSourceNode(context, { buffer: this.#sounds.get(id) ?? null, playbackRate });
    source.connect(new GainNode(context, { gain: gain * gainOf("music") * gainOf("volume") })).connect(this.#music);
    source.start(this.#beatAt + delay);
  }

  /** Fades out what is sounding, and with it the notes that are still to come. */
  endMusic() {
    if (!this.isRunning) this.#music?.disconnect();
    this.#music?.gain.cancelScheduledValues(this.now).setTargetAtTime(0, this.now, 0.04);
    this.#music = undefined;
  }
}

/** @param {"volume" | "music"} name loudness is heard roughly as the root of gain */
function gainOf(name) {
  return (Number(setting(name)) / 100) ** 2;
}
