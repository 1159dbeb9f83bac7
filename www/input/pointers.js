// Mouse, pen and touch on the canvas.

/** @import { Uses } from "../element/app.js" */

/** A press that ends within this many pixels and milliseconds is a tap. */
const [TAP_DISTANCE, TAP_TIME] = [8, 300];

/**
 * @param {Uses<"runs" | "shell" | "screens" | "devices">} parts
 * @param {AbortSignal} signal
 */
export function listenToPointers({ runs, shell, screens, devices }, signal) {
  const { canvas, frame } = shell;
  /** @type {PointerEvent | undefined} */
  let pressed;

  /** @param {MouseEvent} event */
  const pointOf = (event) => shell.pointOf(event);

  /** @param {PointerEvent} event */
  const kindOf = ({ pointerType, button }) => (pointerType !== "mouse" ? "finger" : button > 0 ? "grab" : "mouse");

  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(event: HTMLElementEventMap[Type]) => void} listener
   */
  const on = (type, listener) => canvas.addEventListener(type, listener, { signal, passive: false });

  frame.addEventListener("pointerdown", (event) => event.pointerType === "mouse" || devices.setTouch(true), {
    signal,
    capture: true,
  });
  on("pointerdown", (event) => {
    pressed = event;
    if (!devices.takesInput) return;
    frame.focus({ preventScroll: true });
    devices.setTouch(event.pointerType !== "mouse");
    // Touches are captured anyway. A pointer that a script made up cannot be.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    devices.send((player) => player.press(event.pointerId, kindOf(event), ...pointOf(event)));
  });
  on("pointermove", (event) => {
    if (devices.takesInput) devices.send((player) => player.slide(event.pointerId, kindOf(event), ...pointOf(event)));
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
    on(type, (event) => devices.send((player) => player.lift(event.pointerId)));
  }
  on("pointerup", (event) => {
    if (!pressed || event.timeStamp - pressed.timeStamp > TAP_TIME) return;
    const moved = Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY);
    if (moved < TAP_DISTANCE) screens.lab?.follow(...pointOf(event));
  });
  on("wheel", (event) => {
    if (!devices.takesInput || !shell.hasFocus || runs.run?.status.steers !== "board") return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 16 : 1);
    devices.send((player) => player.zoom(...pointOf(event), 2 ** (Math.max(-300, Math.min(300, -pixels)) / 400)));
  });
  // On iOS, `touch-action` alone still lets a long press raise the magnifier.
  for (const type of /** @type {const} */ (["touchstart", "contextmenu"])) {
    on(type, (event) => devices.takesInput && event.cancelable && event.preventDefault());
  }
}
