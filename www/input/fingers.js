// Browsers click only for a lone finger. With one thumb steering, the other must still be able to press Pause.

/** @import { Uses } from "../element/app.js" */

/**
 * @param {Uses<"shell">} parts
 * @param {AbortSignal} signal
 */
export function pressButtonsByAnyFinger({ shell }, signal) {
  /** @type {Set<number>} the fingers that have shared the screen with another */
  const accompanied = new Set();

  /** @param {TouchEvent} event */
  function started({ touches, changedTouches }) {
    for (const { identifier } of changedTouches) accompanied.delete(identifier);
    if (touches.length > 1) for (const { identifier } of touches) accompanied.add(identifier);
  }

  /** @param {TouchEvent} event */
  function ended(event) {
    const pressed = event.target instanceof Element && event.target.closest("button");
    const lifted = [...event.changedTouches].filter(({ identifier }) => accompanied.has(identifier));
    // Two fingers on a menu are a pinch or a scroll, which the browser has taken if the event cannot be cancelled.
    if (pressed && event.cancelable && lifted.some((touch) => shell.controlAt(touch) === pressed)) {
      event.preventDefault();
      pressed.click();
    }
  }

  shell.frame.addEventListener("touchstart", started, { signal, passive: true });
  shell.frame.addEventListener("touchend", ended, { signal, passive: false });
}
