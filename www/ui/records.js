// The ten best runs of each game and mode, and the save as a file.

/** @import { Uses } from "../element/app.js" */
/** @import { GameInfo, RecordRow } from "../pursuit-arcade.js" */
/** @import { Sheet } from "./screens.js" */
/** @import { Text } from "./words.js" */
import { mergeSaves } from "../pursuit-arcade.js";
import { engine } from "../runtime/engine.js";
import { store } from "../runtime/store.js";
import { box, button, make, segments } from "./dom.js";
import { sheet } from "./sheet.js";
import { grouped } from "./words.js";

/** A byte more than the module reads, so that it refuses a larger file without all of it being loaded. */
const ENOUGH_BYTES = 2_000_004;

/**
 * @param {string | undefined} gameId the table to open on
 * @param {string | undefined} modeId
 * @returns {Sheet}
 */
export function recordsSheet(gameId, modeId) {
  return (parts) => {
    const { say, screens } = parts;
    const game = /** @type {GameInfo} */ (engine.games.find(({ id }) => id === gameId) ?? engine.games[0]);
    const modes = game.modes.filter((mode) => mode.isRanked);
    const mode = (modes.find(({ id }) => id === modeId) ?? modes[0])?.id ?? "";
    const records = store.records(game.id, mode);
    /** @type {(game: string, mode?: string) => void} */
    const show = (game, mode) => {
      [gameId, modeId] = [game, mode];
      screens.refresh();
    };
    /** @type {(named: { id: string, name: Text }) => [string, Text]} */
    const option = ({ id, name }) => [id, name];

    return sheet(
      parts,
      say("records.heading"),
      segments(say, "records.game", engine.games.map(option), game.id, show),
      modes.length > 1 && segments(say, "menu.mode", modes.map(option), mode, (id) => show(game.id, id)),
      records.length
        ? make("ol", {}, ...records.map((record) => row(parts, game, record)))
        : make("p", {}, say("records.none")),
      store.problem && make("p", { class: "note" }, say(store.problem)),
      fileButtons(parts),
    );
  };
}

/**
 * @param {Uses<"say" | "attributes">} parts
 * @param {GameInfo} game
 * @param {RecordRow} record
 */
function row({ say, attributes }, game, record) {
  const about = [
    say(game.levelName, { level: record.level }),
    say(`difficulty.${record.difficulty}`),
    new Date(record.began).toLocaleDateString(attributes.lang, { dateStyle: "medium" }),
    ...(record.rules === game.rules ? [] : [say("records.other_rules")]),
  ];
  return make("li", {}, make("b", {}, grouped(record.score)), make("span", {}, about.join(" · ")));
}

/** @param {Uses<"say" | "shell" | "screens">} parts */
function fileButtons({ say, screens, shell }) {
  const picker = make("input", { type: "file", hidden: "", "aria-label": say("records.import") });
  picker.addEventListener("change", async () => {
    const text = await picker.files?.[0]
      ?.slice(0, ENOUGH_BYTES)
      .text()
      .catch(() => "");
    picker.value = "";
    if (text !== undefined && screens.attempt(() => store.add(text))) {
      shell.toast(say("records.imported"));
    }
  });
  const { unreadable } = store;
  return box(
    "row",
    button(say("records.export"), () => download("pursuit-save.txt", store.text ?? mergeSaves())),
    button(say("records.import"), () => picker.click()),
    picker,
    unreadable !== undefined &&
      button(say("records.download_unreadable"), () => download("pursuit-unreadable.txt", unreadable)),
    unreadable !== undefined && button(say("records.set_aside"), () => store.setAside()),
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
