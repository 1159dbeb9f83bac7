// Notices when the player has looked away, and when the element is in view.

/** @import { Cabinet } from "./cabinet.js" */
import { CALM_QUERY } from "./settings.js";

/**
 * @param {Cabinet} cabinet
 * @param {AbortSignal} signal
 */
export function watchAttention(cabinet, signal) {
  const { shell, projector } = cabinet;
  const lookAway = () => cabinet.lookAway();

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
  document.addEventListener("visibilitychange", () => (document.hidden ? lookAway() : cabinet.refresh()), { signal });
  // Coming Back to a frozen page, the canvas may have been discarded.
  addEventListener("pageshow", (event) => event.persisted && projector.repaint(), { signal });
  shell.canvas.addEventListener("contextrestored", () => projector.repaint(), { signal });
  matchMedia(CALM_QUERY).addEventListener("change", () => cabinet.refresh(), { signal });

  const observers = [
    new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && cabinet.prepare(), {
      rootMargin: "300px",
    }),
    new IntersectionObserver((entries) => cabinet.setInView(entries.at(-1)?.isIntersecting ?? false)),
  ];
  for (const observer of observers) {
    // The frame may be filling the window, far from where its host is.
    observer.observe(shell.frame);
    signal.addEventListener("abort", () => observer.disconnect());
  }
}
