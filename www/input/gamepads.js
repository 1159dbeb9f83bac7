// Gamepads, which steer in play and work the menus. They are polled only while the element has focus.

/** @import { Uses } from "../element/app.js" */
import { sleep, wake } from "../runtime/frame-loop.js";
import { moveFocus, nudge } from "../ui/focus.js";

/** Buttons in the standard layout. */
const [A, B, X, Y, RIGHT_TRIGGER, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3, 7, 9, 12, 13, 14, 15];

function connected() {
  try {
    return navigator
      .getGamepads()
      .filter((pad) => pad !== null)
      .filter(isPlayable);
  } catch {
    // A host's permissions policy may forbid them, and insecure pages may lack them.
    return [];
  }
}

/** @type {Map<string, boolean>} by index and name: whether each device's first two axes rested near the middle */
const isStick = new Map();

/**
 * Pedals, throttles and some headsets are listed as gamepads too, with axes that rest at one end.
 * @param {Gamepad} pad
 */
function isPlayable({ index, id, mapping, axes }) {
  const key = `${index} ${id}`;
  if (!isStick.has(key)) isStick.set(key, axes.length >= 2 && axes.slice(0, 2).every((axis) => Math.abs(axis) < 0.5));
  return mapping === "standard" || Boolean(isStick.get(key));
}

/**
 * @param {Uses<"attributes" | "shell" | "screens" | "driver" | "devices">} parts
 * @param {AbortSignal} signal
 */
export function listenToGamepads({ attributes, shell, screens, driver, devices }, signal) {
  /** @type {(number | undefined)[]} the index of each player's pad, which stays theirs when the other is unplugged */
  const seats = [undefined, undefined];
  /** @type {Set<number>[]} what each pad held at the last poll; a pushed stick counts as the cross */
  const held = [new Set(), new Set()];
  /** The press that closed a menu is not also a dash or a shot. */
  const spent = [false, false];

  /**
   * @param {Gamepad} pad
   * @param {number} index
   */
  function read(pad, index) {
    const down = new Set(pad.buttons.flatMap((button, number) => (button.pressed ? [number] : [])));
    const x = (pad.axes[0] || 0) + Number(down.has(RIGHT)) - Number(down.has(LEFT));
    const y = (pad.axes[1] || 0) + Number(down.has(DOWN)) - Number(down.has(UP));
    if (Math.max(Math.abs(x), Math.abs(y)) > 0.6) {
      down.add(Math.abs(x) > Math.abs(y) ? (x > 0 ? RIGHT : LEFT) : y > 0 ? DOWN : UP);
    }
    const fresh = [...down].filter((button) => !held[index]?.has(button));
    held[index] = down;

    const isInMenus = shell.hasMenu || shell.focused !== shell.frame;
    const action = [A, X, RIGHT_TRIGGER].some((button) => down.has(button));
    spent[index] = action && (isInMenus || Boolean(spent[index]));
    if (devices.takesInput) {
      const [across, along] = isInMenus ? [0, 0] : [x, y];
      devices.send(
        (player) => player.gamepad(index, across, along, action && !spent[index]),
        down.size > 0 || Math.hypot(x, y) > 0.2,
      );
    }
    for (const button of fresh) pressed(button, isInMenus);
  }

  /**
   * @param {number} button
   * @param {boolean} isInMenus
   */
  function pressed(button, isInMenus) {
    shell.frame.classList.add("padded");
    devices.setTouch(false);
    if (button === START) screens.togglePause() || shell.pressPrimary();
    else if (button === Y) shell.swapFocus();
    else if (!isInMenus) screens.lab?.takeOver();
    else if (shell.isInterrupting && !attributes.isManual) button === A && shell.stayDeaf();
    else if (button === A) shell.focused === shell.frame ? shell.pressPrimary() : shell.focused?.click();
    else if (button === B) shell.hasMenu ? screens.escape() : shell.swapFocus();
    else if (button === UP || button === DOWN) moveFocus(shell.focusScope, 0, button === UP ? -1 : 1);
    else if (button === LEFT || button === RIGHT) {
      const way = button === LEFT ? -1 : 1;
      nudge(shell.focused, way) || moveFocus(shell.focusScope, way, 0);
    }
  }

  function poll() {
    const pads = shell.hasFocus && driver.isInView ? connected() : [];
    for (const [seat, index] of seats.entries())
      if (pads.length && !pads.some((pad) => pad.index === index)) seats[seat] = undefined;
    for (const pad of pads) {
      if (!seats.includes(pad.index) && seats.includes(undefined)) seats[seats.indexOf(undefined)] = pad.index;
      if (seats.includes(pad.index)) read(pad, seats.indexOf(pad.index));
    }
    return pads.length > 0;
  }

  const begin = () => connected().length && wake(poll);
  addEventListener("gamepadconnected", begin, { signal });
  shell.frame.addEventListener("focusin", begin, { signal });
  addEventListener(
    "gamepaddisconnected",
    ({ gamepad }) => (!gamepad || seats.includes(gamepad.index)) && devices.lookAway(),
    { signal },
  );
  signal.addEventListener("abort", () => sleep(poll));
  return begin;
}
