// One animation-frame loop for the whole page. It runs only while something asks for frames.

import { checkCanvasesIfDue } from "./lost-canvases.js";

/** @typedef {(seconds: number) => boolean} Runner given the time since the last frame; returns whether it wants another */

/** @type {Set<Runner>} */
const runners = new Set();
let request = 0;
let lastTime = 0;

/** The last frame in milliseconds: the time since the one before, and the time it took, painting included. */
export const frameTimes = { interval: 0, cost: 0 };

/** @param {Runner} runner */
export function wake(runner) {
  runners.add(runner);
  request ||= requestAnimationFrame(frame);
}

/** @param {Runner} runner */
export function sleep(runner) {
  runners.delete(runner);
  if (runners.size === 0) {
    cancelAnimationFrame(request);
    request = lastTime = 0;
  }
}

/** @param {number} time */
function frame(time) {
  const began = performance.now();
  frameTimes.interval = lastTime ? time - lastTime : 1000 / 60;
  lastTime = time;
  request = requestAnimationFrame(frame);
  checkCanvasesIfDue();
  for (const runner of [...runners]) {
    if (runners.has(runner) && !runner(frameTimes.interval / 1000)) sleep(runner);
  }
  // A canvas is rasterised after this callback returns; the next task runs after that.
  setTimeout(() => {
    frameTimes.cost = performance.now() - began;
  });
}
