// The ten best runs of each game, mode and difficulty, and the runs that are still unfinished.

/** @import { Uses } from "../element/app.js" */
/** @import { RunRecord, Table } from "../pursuit-arcade.js" */
/** @import { Sheet } from "./screens.js" */
/** @import { Text } from "./words.js" */
import { engine, gameById } from "../runtime/engine.js";
import { store } from "../runtime/store.js";
import { box, make, segments } from "./dom.js";
import { fileButtons } from "./save-file.js";
import { sheet } from "./sheet.js";
import { continueButton, levelOf } from "./unfinished.js";
import { DIFFICULTY_NAMES, duration, grouped } from "./words.js";

/**
 * @param {{ game?: string, mode?: string, difficulty: string }} shown the table to open on
 * @returns {Sheet}
 */
export function recordsSheet(shown) {
  return (parts) => {
    const { say, screens } = parts;
    const game = gameById(shown.game);
    const modes = game.modes.filter((mode) => mode.isRanked);
    const mode = (modes.find(({ id }) => id === shown.mode) ?? modes[0])?.id ?? "";
    /** @param {Table} table */
    const isShown = (table) => table.game === game.id && table.mode === mode && table.difficulty === shown.difficulty;
    const records = store.contents.records.filter(({ table }) => isShown(table));
    /** @type {(part: keyof typeof shown) => (value: string) => void} */
    const pick = (part) => (value) => {
      shown[part] = value;
      screens.refresh();
    };
    /** @type {(named: { id: string, name: Text }) => [string, Text]} */
    const option = ({ id, name }) => [id, name];

    return sheet(
      parts,
      say("records.heading"),
      segments(say, "records.game", engine.games.map(option), game.id, pick("game")),
      modes.length > 1 && segments(say, "menu.mode", modes.map(option), mode, pick("mode")),
      segments(say, "settings.difficulty", DIFFICULTY_NAMES, shown.difficulty, pick("difficulty")),
      records.length
        ? make("ol", {}, ...records.map((record) => row(parts, record)))
        : make("p", {}, say("records.none")),
      unfinishedRuns(parts, game.id),
      store.problem && make("p", { class: "note" }, say(store.problem)),
      fileButtons(parts),
    );
  };
}

/**
 * @param {Uses<"say" | "attributes">} parts
 * @param {RunRecord} record
 */
function row({ say, attributes }, record) {
  const about = [
    levelOf(say, record),
    record.steps > 0 && duration(Math.floor(record.steps / 60)),
    new Date(record.began).toLocaleDateString(attributes.lang, { dateStyle: "medium" }),
    record.rules !== gameById(record.table.game).rules && say("records.other_rules"),
  ];
  return make("li", {}, make("b", {}, grouped(record.score)), make("span", {}, about.filter(Boolean).join(" · ")));
}

/**
 * Here a run can be found whose link is lost. An embedded game stays on what its host chose.
 * @param {Uses<"say" | "runs" | "screens">} parts
 * @param {string} game
 */
function unfinishedRuns(parts, game) {
  const { runs, screens } = parts;
  const waiting = store.contents.unfinished.filter(({ standing }) => standing.table.game === game);
  const isBetweenRuns = (runs.phase ?? "title") === "title";
  if (!screens.hasHome || !isBetweenRuns || waiting.length === 0) return undefined;
  return box("row", ...waiting.map((run) => continueButton(parts, run, { isElsewhere: true })));
}
