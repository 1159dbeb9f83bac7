// Keys, heard only while the element has focus.

/** @import { Cabinet } from "./cabinet.js" */
import { moveFocus } from "../ui/focus.js";
import { boundKeys } from "./settings.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const ACTIVATORS = ["Space", "Enter", "NumpadEnter"];
/** A key pressed again this soon after it was used in play is still being mashed, in milliseconds. */
const MASHING = 1500;

/**
 * The key's position, whatever is printed on it. Android leaves `code` empty.
 * @param {KeyboardEvent} event
 */
export function codeOf({ code, key = "" }) {
  return code || (key === " " ? "Space" : key.length === 1 ? `Key${key.toUpperCase()}` : key);
}

/**
 * @param {Cabinet} cabinet
 * @param {AbortSignal} signal
 */
export function listenToKeys(cabinet, signal) {
  const { shell } = cabinet;
  /** @type {Map<string, number>} when each key was last pressed in play */
  const usedAt = new Map();
  /** Firefox clicks a focused button when Space comes up, wherever it went down. */
  let isSpaceStale = false;

  /**
   * @param {string} code
   * @param {boolean} down
   */
  function control(code, down) {
    const index = boundKeys().indexOf(code);
    if (index >= 0) cabinet.input((player) => player.key(Math.floor(index / 5), index % 5, down));
    return index >= 0;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was ours
   */
  function press(event) {
    const code = codeOf(event);
    const { target, repeat, timeStamp } = event;
    const isOnFrame = target === shell.frame;
    const isActivator = ACTIVATORS.includes(code);
    if (code === "Escape") return repeat || cabinet.back();
    if (target instanceof HTMLInputElement && target.type === "range" && /Up|Down/.test(code) && ARROWS[code]) {
      return moveFocus(shell.focusScope, ...ARROWS[code]);
    }
    if (target instanceof HTMLElement && target.matches("input, select, textarea")) return false;

    if (isActivator) {
      const isMashed =
        !cabinet.isManual && shell.isInterrupting && timeStamp - (usedAt.get(code) ?? -MASHING) < MASHING;
      isSpaceStale = repeat || isOnFrame || (shell.hasMenu && isMashed);
      if (shell.hasMenu && (repeat || isMashed)) return true;
      if (!isOnFrame) return false;
      if (shell.hasMenu) return shell.pressPrimary();
      if (code !== "Space" && cabinet.phase === "setup") return repeat || shell.pressPrimary();
    }
    if (cabinet.takesInput && boundKeys().includes(code) && (isOnFrame || !ARROWS[code])) {
      if (cabinet.phase === "playing") usedAt.set(code, timeStamp);
      // A direction held through a pause or a choice comes back with its repeats; the action needs a fresh press.
      if (!repeat || (!isActivator && cabinet.phase === "playing" && !cabinet.heldKeys.has(code))) control(code, true);
      cabinet.heldKeys.add(code);
      cabinet.setTouch(false);
      return true;
    }
    if (ARROWS[code] && (shell.hasMenu || !isOnFrame)) return repeat || moveFocus(shell.focusScope, ...ARROWS[code]);
    return !repeat && shortcut(code);
  }

  /** @param {string} code */
  function shortcut(code) {
    if (code === "KeyP") return cabinet.togglePause();
    if (code === "KeyF") shell.toggleFullScreen();
    else if (code === "KeyM" && !cabinet.isAutoplay) cabinet.toggleSound();
    else return shell.pressShortcut(code.replace(/^(Key|Digit)/, ""));
    return true;
  }

  shell.frame.addEventListener(
    "keydown",
    (event) => {
      const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented;
      if (!isBrowsers && press(event)) event.preventDefault();
    },
    { signal },
  );
  shell.frame.addEventListener(
    "keyup",
    (event) => {
      const code = codeOf(event);
      if (code === "Space" && isSpaceStale) event.preventDefault();
      // macOS reports no key as released while Meta is down.
      if (event.key === "Meta") cabinet.releaseAll();
      cabinet.heldKeys.delete(code);
      control(code, false);
    },
    { signal },
  );
}
