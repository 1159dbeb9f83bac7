// Time controls, shared by the lab and by toolbars that ask for them.

/** @import { Uses } from "../element/app.js" */
/** @import { RunHandle } from "../runtime/run-handle.js" */
import { iconButton } from "./dom.js";

const [SLOW, FAST] = [0.25, 4];

/**
 * @param {Uses<"say" | "runs" | "screens">} parts
 * @param {RunHandle} run
 */
export function timeControls({ say, runs, screens }, run) {
  const isPaused = runs.phase === "paused";
  /** @param {number} speed */
  const toggle = (speed) => () => {
    run.setSpeed(run.speed === speed ? 1 : speed);
    screens.refresh();
  };
  const step = () => {
    screens.pause(true);
    runs.act((player) => player.singleStep());
  };
  return [
    iconButton(isPaused ? "play" : "pause", say(isPaused ? "time.run" : "time.hold"), () =>
      isPaused ? runs.resume() : screens.pause(true),
    ),
    iconButton("step", say("time.single_step"), step),
    iconButton("slow", say("time.slow"), toggle(SLOW), { "aria-pressed": run.speed === SLOW }),
    iconButton("fast", say("time.fast"), toggle(FAST), { "aria-pressed": run.speed === FAST }),
  ];
}
