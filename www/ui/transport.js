// Time controls, shared by the lab and by toolbars that ask for them.

/** @import { Cabinet } from "../runtime/cabinet.js" */
/** @import { Match } from "../runtime/match.js" */
import { iconButton } from "./dom.js";

const [SLOW, FAST] = [0.25, 4];

/**
 * @param {Cabinet} cabinet
 * @param {Match} match
 */
export function transport(cabinet, match) {
  const { say } = cabinet;
  const isPaused = cabinet.phase === "paused";
  /** @param {number} speed */
  const toggle = (speed) => () => {
    match.setSpeed(match.speed === speed ? 1 : speed);
    cabinet.refresh();
  };
  const step = () => {
    cabinet.pause(true);
    cabinet.act((player) => player.singleStep());
  };
  return [
    iconButton(isPaused ? "play" : "pause", say(isPaused ? "Run|运行" : "Hold|定格"), () =>
      isPaused ? cabinet.resume() : cabinet.pause(true),
    ),
    iconButton("step", say("Single step|单步"), step),
    iconButton("slow", say("Slow motion|慢放"), toggle(SLOW), { "aria-pressed": match.speed === SLOW }),
    iconButton("fast", say("Fast forward|快进"), toggle(FAST), { "aria-pressed": match.speed === FAST }),
  ];
}
