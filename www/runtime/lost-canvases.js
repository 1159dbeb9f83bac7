// Notices that the browser has emptied the page's canvases, as it does when its GPU process crashes.
// Safari sends no event, so a small painted canvas is read now and then.

const MILLISECONDS_BETWEEN_CHECKS = 1500;

/** @type {Set<() => void>} */
const listeners = new Set();
/** @type {CanvasRenderingContext2D | null | undefined} */
let witness;
let checkedAt = 0;

/**
 * @param {() => void} repaint
 * @param {HTMLElement} scope where the canvases on show are
 * @param {AbortSignal} signal
 */
export function watchCanvases(repaint, scope, signal) {
  listeners.add(repaint);
  signal.addEventListener("abort", () => listeners.delete(repaint));
  // The event does not bubble, and comes for each canvas in turn.
  let timer = 0;
  const restored = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => signal.aborted || repaint());
  };
  scope.addEventListener("contextrestored", restored, { signal, capture: true });
  for (const type of ["focus", "pageshow", "visibilitychange"]) addEventListener(type, checkCanvases, { signal });
  checkCanvases();
}

export function checkCanvasesIfDue() {
  if (performance.now() - checkedAt > MILLISECONDS_BETWEEN_CHECKS) checkCanvases();
}

function checkCanvases() {
  checkedAt = performance.now();
  // Protection against fingerprinting gives noise, which is not all zeros.
  const isLost = witness?.getImageData(0, 0, 2, 2).data.every((byte) => byte === 0);
  if (isLost === false) return;
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  witness = canvas.getContext("2d", { willReadFrequently: true });
  witness?.fillRect(0, 0, 2, 2);
  if (isLost) for (const repaint of [...listeners]) repaint();
}
