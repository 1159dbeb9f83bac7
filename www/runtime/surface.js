// A canvas whose buffer follows its size on the page and the screen's pixel ratio.

/** The cap on the buffer: 2560×1640 or its like. Above it, the browser scales the picture up. */
const MOST_PIXELS = 4_200_000;
const MOST_RATIO = 3;

/**
 * Calls `changed` whenever the buffer may need fitting again.
 * @param {Element[]} elements
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watchSize(elements, changed, signal) {
  const observer = new ResizeObserver(changed);
  for (const element of elements) observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
  // A resolution query only reports leaving the ratio that it names.
  const watchRatio = () => {
    const onChange = () => {
      watchRatio();
      changed();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true, signal });
  };
  watchRatio();
}

/**
 * Sizes the buffer. A change of size clears it.
 * @param {HTMLCanvasElement} canvas
 * @param {number} scale the share of full resolution to use
 * @returns {{ width: number, height: number, ratio: number }} CSS pixels, and canvas pixels to each
 */
export function fit(canvas, scale) {
  // The first call decides: an opaque canvas is cheaper to put on the screen.
  canvas.getContext("2d", { alpha: false });
  // A hidden element has no size, and still has to give a sensible snapshot.
  const [width, height] = [canvas.clientWidth || 320, canvas.clientHeight || 180];
  const ratio = Math.min(devicePixelRatio, MOST_RATIO, Math.sqrt(MOST_PIXELS / (width * height))) * scale;
  const [across, down] = [Math.round(width * ratio) || 1, Math.round(height * ratio) || 1];
  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;
  return { width: across / ratio, height: down / ratio, ratio };
}
