// The save as a file: export, import, and the offer to make a copy where the browser may delete it.

/** @import { Uses } from "../element/app.js" */
/** @import { Imported } from "../pursuit-arcade.js" */
/** @import { Say } from "./words.js" */
import { importSave, mergeSaves } from "../pursuit-arcade.js";
import { isInstalled, storageRisk } from "../runtime/persistence.js";
import { changeSetting, setting } from "../runtime/settings.js";
import { store } from "../runtime/store.js";
import { box, button, make } from "./dom.js";
import { grouped } from "./words.js";

/** More than the module reads, so that it refuses a larger file without all of it being loaded. */
const ENOUGH_BYTES = 4_600_000;
const DAYS_BETWEEN_OFFERS = 6;

/** @typedef {Uses<"say" | "shell" | "screens">} FileParts */

/** @param {FileParts} parts */
export function fileButtons(parts) {
  const { say, shell } = parts;
  const picker = make("input", { type: "file", hidden: "", "aria-label": say("records.import") });
  picker.addEventListener("change", async () => {
    const text = await picker.files?.[0]
      ?.slice(0, ENOUGH_BYTES)
      .text()
      .catch(() => "");
    picker.value = "";
    if (text !== undefined) importText(parts, text);
  });
  const [unreadable] = store.unreadable;
  const setAside = () => shell.toast(say(store.setAside() ? "records.is_set_aside" : "save.blocked"));
  return box(
    "row",
    button(say("records.export"), exportSave),
    button(say("records.import"), () => picker.click()),
    picker,
    unreadable && button(say("records.download_unreadable"), () => giveFile("pursuit-unreadable.txt", unreadable.text)),
    unreadable && button(say("records.set_aside"), setAside),
  );
}

/** @param {Uses<"say">} parts */
export function backupOffer({ say }) {
  const risk = storageRisk();
  // A clock that has been corrected may put the last answer in the future.
  const isDue = Math.abs(today() - Number(setting("backup"))) >= DAYS_BETWEEN_OFFERS;
  if (!risk || !isDue || !store.contents.hasEarnings || store.failure) return undefined;
  return box(
    "offer",
    make("p", {}, say(risk === "safari" ? "backup.safari" : "backup.frame")),
    box("row", button(say("records.export"), exportSave), button(say("backup.later"), noteAnswer)),
  );
}

function today() {
  return Math.floor(Date.now() / 86_400_000);
}

function noteAnswer() {
  if (storageRisk()) changeSetting("backup", String(today()));
}

function exportSave() {
  store.sync();
  giveFile("pursuit-save.txt", store.text ?? mergeSaves());
  noteAnswer();
}

/**
 * @param {FileParts} parts
 * @param {string} text
 */
function importText({ say, shell, screens }, text) {
  screens.attempt(() => {
    let report = "";
    store.change((save) => {
      const result = importSave(save, text);
      report = describe(say, result.added);
      return result.save;
    });
    shell.toast(store.failure ? say("import.not_kept", { reason: store.failure }) : report);
    screens.refresh();
  });
}

/**
 * @param {Say} say
 * @param {Imported} added
 */
function describe(say, added) {
  const kinds = /** @type {const} */ (["records", "runs", "maps", "stars", "medals", "days", "weeks"]);
  const counts = kinds
    .filter((kind) => added[kind])
    .map((kind) => say(`import.${kind}`, { count: grouped(added[kind]) }));
  return counts.length ? say("import.added", { counts: counts.join(" · ") }) : say("import.nothing");
}

/**
 * An app installed on iOS cannot download, so an installed app uses the share sheet where it can.
 * @param {string} name
 * @param {string} text
 */
async function giveFile(name, text) {
  const file = new File([text], name, { type: "text/plain" });
  if (isInstalled() && navigator.canShare?.({ files: [file] })) {
    try {
      return await navigator.share({ files: [file] });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
