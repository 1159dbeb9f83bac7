// Mouse, pen and touch on the canvas.

/** @import { Uses } from "../element/app.js" */

/** The bit of a mouse's main button in `buttons`. */
const MAIN_BUTTON = 1;

/**
 * @param {Uses<"runs" | "shell" | "screens" | "devices">} parts
 * @param {AbortSignal} signal
 */
export function listenToPointers({ runs, shell, screens, devices }, signal) {
  const { canvas, frame } = shell;
  /** The mouse's buttons that the game knows to be down. */
  let heldButtons = 0;
  const steers = () => runs.run?.status.steers;

  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(event: HTMLElementEventMap[Type]) => void} listener
   */
  const on = (type, listener) => canvas.addEventListener(type, listener, { signal, passive: false });

  /** @param {PointerEvent} event */
  function kindOf({ pointerType, buttons }) {
    if (pointerType !== "mouse") return "finger";
    // On a board any other button pans. In play the main one also drives.
    return (steers() === "board" ? buttons > MAIN_BUTTON : buttons && !(buttons & MAIN_BUTTON)) ? "grab" : "mouse";
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.pointerType === "mouse") heldButtons = event.buttons;
    screens.lab?.takeOver();
    devices.send((player) => player.press(event.pointerId, kindOf(event), ...shell.pointOf(event)));
  }

  /** @param {PointerEvent} event */
  function slide(event) {
    devices.send((player) => player.slide(event.pointerId, kindOf(event), ...shell.pointOf(event)));
  }

  frame.addEventListener("pointerdown", (event) => event.pointerType === "mouse" || devices.setTouch(true), {
    signal,
    capture: true,
  });
  on("pointerdown", (event) => {
    if (shell.hasMenu || steers() === "nothing") return;
    frame.focus({ preventScroll: true });
    // In the lab, a press that picks a creature or lets one go is nothing more.
    if (screens.lab?.follow(...shell.pointOf(event)) || !devices.takesInput) return;
    devices.setTouch(event.pointerType !== "mouse");
    // Touches are captured anyway. A pointer that a script made up cannot be.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    press(event);
  });
  on("pointermove", (event) => {
    if (!devices.takesInput) return;
    // A second button that goes down or up under the first comes only as a move.
    const changed = event.pointerType === "mouse" && heldButtons && event.buttons ? event.buttons ^ heldButtons : 0;
    if (changed & event.buttons || (changed && steers() === "player")) press(event);
    else slide(event);
    if (changed) heldButtons = event.buttons;
  });
  // The mouse still leads the player from beyond the edge of a small element, and from over a menu.
  addEventListener(
    "pointermove",
    (event) => {
      const isElsewhere = event.pointerType === "mouse" && event.composedPath()[0] !== canvas;
      const isOnButtons = event.composedPath().some((node) => node === shell.labDock || node === shell.toolbarDock);
      if ((isElsewhere || !devices.takesInput) && !isOnButtons && shell.hasFocus && steers() === "player") slide(event);
    },
    { signal, passive: true },
  );
  on("pointerup", (event) => devices.send((player) => player.lift(event.pointerId)));
  for (const type of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
    on(type, (event) => {
      heldButtons = 0;
      devices.send((player) => player.cancel(event.pointerId));
    });
  }
  on("wheel", (event) => {
    if (!devices.takesInput || !shell.hasFocus || steers() !== "board") return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 16 : 1);
    devices.send((player) => player.zoom(...shell.pointOf(event), 2 ** (Math.max(-300, Math.min(300, -pixels)) / 400)));
  });
  // On iOS, `touch-action` alone still lets a long press raise the magnifier. A held mouse button would start
  // dragging a host's draggable card, or scrolling.
  for (const type of /** @type {const} */ (["touchstart", "mousedown", "contextmenu"])) {
    on(type, (event) => devices.takesInput && event.cancelable && event.preventDefault());
  }
}
