// Notices when the player has looked away, and when the element is in view.

/** @import { Uses } from "../element/app.js" */
import { watchCanvases } from "../runtime/lost-canvases.js";
import { CALM_QUERY } from "../runtime/settings.js";

/**
 * @param {Uses<"attributes" | "runs" | "shell" | "screens" | "driver" | "devices">} parts
 * @param {() => void} pollGamepads
 * @param {AbortSignal} signal
 */
export function watchAttention({ attributes, runs, shell, screens, driver, devices }, pollGamepads, signal) {
  const lookAway = () => devices.lookAway();

  shell.frame.addEventListener(
    "focusout",
    ({ relatedTarget }) => {
      const staysInside = relatedTarget instanceof Node && shell.frame.contains(relatedTarget);
      // Removing the focused element also fires this, in the middle of the removal.
      if (!staysInside) queueMicrotask(() => signal.aborted || (shell.hasFocus && document.hasFocus()) || lookAway());
    },
    { signal },
  );
  addEventListener("blur", lookAway, { signal });
  addEventListener("pagehide", lookAway, { signal });
  document.addEventListener("visibilitychange", () => (document.hidden ? lookAway() : screens.refresh()), { signal });
  // Coming Back to a frozen page, the canvas may have been discarded.
  addEventListener("pageshow", (event) => event.persisted && driver.repaint(), { signal });
  watchCanvases(() => driver.repaint(), shell.frame, signal);
  // The browser keeps for itself the Escape that leaves full screen.
  attributes.host.addEventListener("fullscreenchange", () => shell.fullScreen.wasEscaped && lookAway(), { signal });
  matchMedia(CALM_QUERY).addEventListener("change", () => screens.refresh(), { signal });

  /** @param {boolean} isInView */
  const setInView = (isInView) => {
    const hasLeft = driver.isInView && !isInView;
    driver.isInView = isInView;
    if (hasLeft) lookAway();
    pollGamepads();
    driver.wake();
  };
  const observers = [
    new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && !attributes.loadsOnClick && runs.loader.load(),
      {
        rootMargin: "300px",
      },
    ),
    new IntersectionObserver((entries) => setInView(entries.at(-1)?.isIntersecting ?? false)),
  ];
  for (const observer of observers) {
    // The frame may be filling the window, far from where its host is.
    observer.observe(shell.frame);
    signal.addEventListener("abort", () => observer.disconnect());
  }
}
