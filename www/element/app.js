// Makes the parts of one element, and joins them up. It has no state of its own.

/** @import { RunView } from "../runtime/run-control.js" */
/** @import { Say } from "../ui/words.js" */
import { watchAttention } from "../input/attention.js";
import { Devices } from "../input/devices.js";
import { coverDoublePresses } from "../input/double-press.js";
import { pressButtonsByAnyFinger } from "../input/fingers.js";
import { listenToGamepads } from "../input/gamepads.js";
import { listenToKeys } from "../input/keyboard.js";
import { listenToPointers } from "../input/pointers.js";
import { CanvasDriver } from "../runtime/canvas-driver.js";
import { Music } from "../runtime/music.js";
import { RunControl } from "../runtime/run-control.js";
import { copyLanguage } from "../runtime/settings.js";
import { Speaker } from "../runtime/speaker.js";
import { store } from "../runtime/store.js";
import { watchSize } from "../runtime/surface.js";
import { Screens } from "../ui/screens.js";
import { Shell } from "../ui/shell.js";
import { Attributes } from "./attributes.js";

/**
 * @typedef {object} Parts
 * @property {Attributes} attributes what the host asks for
 * @property {Say} say
 * @property {RunControl} runs
 * @property {Shell} shell the fixed DOM
 * @property {Screens} screens which menus and panels are on show
 * @property {CanvasDriver} driver
 * @property {Devices} devices
 * @property {Speaker} speaker
 * @property {Music} music
 */

/**
 * The parts that something uses. `tsc` refuses it any other.
 * @template {keyof Parts} Name
 * @typedef {Pick<Parts, Name>} Uses
 */

/**
 * @param {HTMLElement} host
 * @param {ShadowRoot} root
 * @param {AbortSignal} signal tears it all down
 * @returns {Uses<"runs" | "screens" | "devices">}
 */
export function assemble(host, root, signal) {
  const attributes = new Attributes(host);
  const shell = new Shell(host, root);
  const speaker = new Speaker(attributes);
  // The rest need one another, so each is given this while it is still being filled.
  const parts = /** @type {Parts} */ ({ attributes, say: attributes.say, shell, speaker });
  parts.runs = new RunControl(attributes, viewOf(parts, signal), signal);
  parts.screens = new Screens(parts);
  parts.driver = new CanvasDriver(parts);
  parts.devices = new Devices(parts);
  parts.music = new Music(parts);

  listenToKeys(parts, signal);
  listenToPointers(parts, signal);
  coverDoublePresses(parts, signal);
  pressButtonsByAnyFinger(parts, signal);
  watchAttention(parts, listenToGamepads(parts, signal), signal);
  watchSize([shell.canvas, shell.field], () => parts.driver.redraw(), signal);
  for (const type of ["pointerup", "click", "keydown"]) {
    shell.frame.addEventListener(type, () => speaker.isSilent || speaker.unlock(), { signal });
  }
  signal.addEventListener("abort", () => {
    parts.driver.stop();
    parts.music.stop();
    speaker.close();
    parts.screens.dispose();
    shell.dispose();
  });
  shell.posterSlot.addEventListener("slotchange", () => parts.screens.render(), { signal });
  parts.screens.render();
  return parts;
}

/**
 * @param {Parts} parts
 * @param {AbortSignal} signal
 * @returns {RunView}
 */
function viewOf(parts, signal) {
  return {
    canvas: parts.shell.canvas,
    measure: () => parts.driver.measure(),
    isInView: () => parts.driver.isInView,
    loaded() {
      store.watch(() => {
        copyLanguage();
        parts.screens.saveChanged();
        parts.music.follow();
      }, signal);
    },
    clear(closesLab) {
      if (closesLab) parts.screens.closeLab();
      parts.screens.closeSheets();
      parts.screens.dropRefusal();
      parts.devices.heldKeys.clear();
    },
    refresh() {
      parts.screens.refresh();
      parts.music.follow();
    },
    follow: () => follow(parts),
    draw: () => parts.driver.draw(),
    wake: () => parts.driver.wake(true),
    tell: (message) => parts.shell.toast(parts.say(message)),
  };
}

/** @param {Parts} parts */
function follow({ runs, screens, driver, devices, speaker, music }) {
  runs.run?.call((player) => player.sound(speaker.isSilent ? undefined : speaker));
  const before = screens.phase;
  if (screens.follow()) driver.refit();
  if (runs.phase === before) return;
  driver.wake();
  music.follow();
  if (runs.phase === "playing") speaker.rouse();
  else devices.releaseAll();
  if (runs.phase === "paused") speaker.rest();
}
