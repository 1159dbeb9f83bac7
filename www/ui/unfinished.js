// Continuing an unfinished run, and asking before another takes its place.

/** @import { Uses } from "../element/app.js" */
/** @import { RunRecord, Start, UnfinishedSummary } from "../pursuit-arcade.js" */
/** @import { Say } from "./words.js" */
import { gameById } from "../runtime/engine.js";
import { box, button, make, primaryButton } from "./dom.js";
import { sheet } from "./sheet.js";
import { grouped } from "./words.js";

/**
 * Begins a run, after asking if that would end another.
 * @param {Uses<"say" | "runs" | "screens">} parts
 * @param {Start} start
 */
export function begin(parts, start) {
  const { say, runs, screens } = parts;
  const displaced = runs.displacedBy(start);
  if (displaced.length === 0) return screens.attempt(() => runs.start(start));
  const agree = () => screens.attempt(() => runs.start(start, { isAgreed: true }));
  screens.open(() =>
    sheet(
      parts,
      say("start_over.heading"),
      ...displaced.map((standing) =>
        make("p", {}, say("start_over.ends", { level: levelOf(say, standing), score: grouped(standing.score) })),
      ),
      box(
        "row",
        primaryButton(say("start_over.cancel"), () => screens.back()),
        button(say("start_over.agree"), agree, { class: "danger", "aria-keyshortcuts": "R" }),
      ),
    ),
  );
}

/**
 * @param {Uses<"say" | "runs" | "screens">} parts
 * @param {UnfinishedSummary} unfinished
 * @param {{ isPrimary?: boolean, isElsewhere?: boolean }} options whether its title must be opened first
 */
export function continueButton({ say, runs, screens }, unfinished, { isPrimary, isElsewhere }) {
  const { standing, origin, request } = unfinished;
  const click = () => {
    if (isElsewhere) runs.navigate(request);
    screens.attempt(() => runs.start({ continue: { run: standing.run } }));
  };
  const made = (isPrimary ? primaryButton : button)(continueLabel(say, standing), click);
  const about = [say(`difficulty.${standing.table.difficulty}`), grouped(standing.score), origin && say(origin)];
  made.classList.add("continue");
  made.append(" ", make("small", {}, about.filter(Boolean).join(" · ")));
  return made;
}

/**
 * @param {Say} say
 * @param {RunRecord} standing
 */
export function continueLabel(say, standing) {
  const game = gameById(standing.table.game);
  const mode = game.modes.find((mode) => mode.id === standing.table.mode);
  return say("title.continue", { level: mode && !mode.isRanked ? say(mode.name) : levelOf(say, standing) });
}

/**
 * @param {Say} say
 * @param {RunRecord} standing
 */
export function levelOf(say, { table, level }) {
  return say(gameById(table.game).levelName, { level });
}
