// The ten best runs of each game and mode, and the save as a file.

/** @import { Cabinet } from "../runtime/cabinet.js" */
/** @import { Sheet } from "./screens.js" */
/** @import { Game, RunRecord, Text } from "../types/engine.js" */
import { saveOfEntry } from "../pursuit-arcade.js";
import { engine } from "../runtime/engine.js";
import { store } from "../runtime/store.js";
import { box, button, make, segments } from "./dom.js";
import { sheet } from "./sheet.js";
import { DIFFICULTY_NAMES, grouped } from "./words.js";

/** A byte more than the module reads, so that it refuses a larger file without all of it being loaded. */
const ENOUGH_BYTES = 2_000_004;

/**
 * @param {string | undefined} gameId the table to open on
 * @param {string | undefined} modeId
 * @returns {Sheet}
 */
export function recordsSheet(gameId, modeId) {
  return (cabinet) => {
    const { say } = cabinet;
    const game = /** @type {Game} */ (engine.games.find(({ id }) => id === gameId) ?? engine.games[0]);
    const modes = game.modes.filter((mode) => mode.ranked);
    const mode = (modes.find(({ id }) => id === modeId) ?? modes[0])?.id ?? "";
    const records = store.records(game.id, mode);
    /** @type {(game: string, mode?: string) => void} */
    const show = (game, mode) => {
      [gameId, modeId] = [game, mode];
      cabinet.refresh();
    };
    /** @type {(named: { id: string, name: Text }) => [string, Text]} */
    const option = ({ id, name }) => [id, name];

    return sheet(
      cabinet,
      say("Records|纪录"),
      segments(say, "Game|游戏", engine.games.map(option), game.id, show),
      modes.length > 1 && segments(say, "Mode|模式", modes.map(option), mode, (id) => show(game.id, id)),
      records.length
        ? make("ol", {}, ...records.map((record) => row(cabinet, game, record)))
        : make("p", {}, say("No runs yet.|还没有纪录。")),
      store.problem && make("p", { class: "note" }, say(store.problem)),
      fileButtons(cabinet),
    );
  };
}

/**
 * @param {Cabinet} cabinet
 * @param {Game} game
 * @param {RunRecord} record
 */
function row({ say, lang }, game, record) {
  const about = [
    say(game.level_name, record.level),
    say(DIFFICULTY_NAMES[record.difficulty]?.[1] ?? "Normal|普通"),
    new Date(record.time).toLocaleDateString(lang, { dateStyle: "medium" }),
    ...(record.rules === game.rules ? [] : [say("other rules|另一版规则")]),
  ];
  return make("li", {}, make("b", {}, grouped(record.score)), make("span", {}, about.join(" · ")));
}

/** @param {Cabinet} cabinet */
function fileButtons({ say, screens, shell }) {
  const picker = make("input", { type: "file", hidden: "", "aria-label": say("Import|导入") });
  picker.addEventListener("change", async () => {
    const text = await picker.files?.[0]
      ?.slice(0, ENOUGH_BYTES)
      .text()
      .catch(() => "");
    picker.value = "";
    if (text !== undefined && screens.attempt(() => store.add(text))) {
      shell.toast(say("Imported, and merged with what was here.|已导入，并与现有存档合并。"));
    }
  });
  const { unreadable } = store;
  return box(
    "row",
    button(say("Export|导出"), () => download("pursuit-save.txt", store.text ?? saveOfEntry("", "", 0))),
    button(say("Import|导入"), () => picker.click()),
    picker,
    unreadable !== undefined &&
      button(say("Download the unreadable save|下载无法读取的存档"), () =>
        download("pursuit-unreadable.txt", unreadable),
      ),
    unreadable !== undefined && button(say("Set it aside and start afresh|搁置它并重新开始"), () => store.setAside()),
  );
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  make("a", { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
