// The second press of a double click or tap is meant for the button that took the first. Where that has
// given way to something else, a small cover takes the press instead.

/** @import { Uses } from "../element/app.js" */
import { box } from "../ui/dom.js";

/** As long as systems wait for a second click. */
const COVER_MILLISECONDS = 500;

/**
 * @param {Uses<"runs" | "shell" | "devices">} parts
 * @param {AbortSignal} signal
 */
export function coverDoublePresses({ runs, shell, devices }, signal) {
  const { frame } = shell;
  const cover = box("cover");
  let timer = 0;
  // Focus stays where the new screen put it.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  signal.addEventListener("abort", () => clearTimeout(timer));

  /** @param {MouseEvent} event */
  function clicked(event) {
    const pressed = event.composedPath().find((node) => node instanceof HTMLButtonElement);
    // Keys click with a `detail` of 0. A finger that comes straight back to steer is welcome.
    if (!pressed || event.detail === 0 || (devices.takesInput && runs.run?.status.steers === "player")) return;
    const successor = shell.controlAt(event);
    if (successor === pressed || (successor && nameOf(successor) === nameOf(pressed))) return;
    const [x, y] = shell.pointOf(event);
    Object.assign(cover.style, { left: `${x}px`, top: `${y}px` });
    frame.append(cover);
    clearTimeout(timer);
    timer = window.setTimeout(() => cover.remove(), COVER_MILLISECONDS);
  }

  frame.addEventListener("click", clicked, { signal });
}

/** @param {Element} control */
function nameOf(control) {
  return control.getAttribute("aria-label") ?? control.textContent;
}
