// Keys, heard only while the element has focus.

/** @import { Uses } from "../element/app.js" */
import { boundKeys, CONTROLS } from "../runtime/settings.js";
import { moveFocus } from "../ui/focus.js";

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
 * Whether the key belongs to an input method. Safari ends the composition before it sends the key.
 * @param {KeyboardEvent} event
 */
export function isComposing({ isComposing, keyCode }) {
  return isComposing || keyCode === 229;
}

/**
 * @param {Uses<"attributes" | "runs" | "shell" | "screens" | "devices" | "speaker">} parts
 * @param {AbortSignal} signal
 */
export function listenToKeys({ attributes, runs, shell, screens, devices, speaker }, signal) {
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
    const name = CONTROLS[index % CONTROLS.length];
    if (name) devices.send((player) => player.key(Math.floor(index / CONTROLS.length), name, down));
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
    if (target instanceof HTMLInputElement && isComposing(event)) return false;
    if (code === "Escape") return repeat || screens.escape();
    if (target instanceof HTMLInputElement && target.type === "range" && /Up|Down/.test(code) && ARROWS[code]) {
      return moveFocus(shell.focusScope, ...ARROWS[code]);
    }
    if (target instanceof HTMLElement && target.matches("input, select, textarea")) return false;

    if (isActivator) {
      const isMashed =
        !attributes.isManual && shell.isInterrupting && timeStamp - (usedAt.get(code) ?? -MASHING) < MASHING;
      isSpaceStale = repeat || isOnFrame || (shell.hasMenu && isMashed);
      if (shell.hasMenu && isMashed) {
        usedAt.set(code, timeStamp);
        shell.stayDeaf();
      }
      if (shell.hasMenu && (repeat || isMashed)) return true;
      if (!isOnFrame) return false;
      if (shell.hasMenu) return shell.pressPrimary();
      if (code !== "Space" && runs.phase === "setup") return repeat || shell.pressPrimary();
    }
    if (devices.takesInput && boundKeys().includes(code) && (isOnFrame || !ARROWS[code])) {
      if (runs.phase === "playing") usedAt.set(code, timeStamp);
      // A direction held through a pause or a choice comes back with its repeats; the action needs a fresh press.
      if (!repeat || (!isActivator && runs.phase === "playing" && !devices.heldKeys.has(code))) control(code, true);
      devices.heldKeys.add(code);
      devices.setTouch(false);
      screens.lab?.takeOver();
      return true;
    }
    if (ARROWS[code] && (shell.hasMenu || !isOnFrame)) return repeat || moveFocus(shell.focusScope, ...ARROWS[code]);
    // A key that the player has bound is theirs on every screen.
    return !repeat && !boundKeys().includes(code) && shortcut(code);
  }

  /** @param {string} code */
  function shortcut(code) {
    if (code === "KeyP") return screens.togglePause();
    if (code === "KeyF") shell.fullScreen.toggle();
    else if (code === "KeyM" && !attributes.isAutoplay && runs.loader.isReady) speaker.toggle();
    else return shell.pressShortcut(code.replace(/^(Key|Digit)/, ""));
    return true;
  }

  shell.frame.addEventListener(
    "keydown",
    (event) => {
      const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented;
      if (isBrowsers || !press(event)) return;
      event.preventDefault();
      // A host's own shortcuts, such as a slide deck's arrows, must not fire too.
      event.stopPropagation();
    },
    { signal },
  );
  shell.frame.addEventListener(
    "keyup",
    (event) => {
      const code = codeOf(event);
      if (code === "Space" && isSpaceStale) event.preventDefault();
      // macOS reports no key as released while Meta is down.
      if (event.key === "Meta") devices.releaseAll();
      devices.heldKeys.delete(code);
      control(code, false);
    },
    { signal },
  );
}
