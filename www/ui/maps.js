// The player's own maps: keep, update, play, edit, share, rename and delete.

/** @import { Uses } from "../element/app.js" */
/** @import { MapRow, PresentMap, SavedMap } from "../pursuit-arcade.js" */
/** @import { Sheet } from "./screens.js" */
import { isComposing } from "../input/keyboard.js";
import { checkRequest } from "../pursuit-arcade.js";
import { writeLink } from "../runtime/links.js";
import { store } from "../runtime/store.js";
import { box, button, iconButton, make, primaryButton } from "./dom.js";
import { backupOffer } from "./save-file.js";
import { offerToCopy, sheet } from "./sheet.js";
import { begin } from "./unfinished.js";

/** @typedef {Uses<"say" | "attributes" | "runs" | "shell" | "screens" | "devices">} MapParts */

/**
 * What the sheet remembers while it is open.
 * @typedef {object} Sitting
 * @property {Map<number, SavedMap>} undos each map as it was before it was deleted or updated
 * @property {number} [renaming] the id of the map whose name is being typed
 */

/** As the module allows in a link. */
const LONGEST_NAME = 40;

/**
 * Offers a map's link, unless nobody could play it.
 * @param {MapParts} parts
 * @param {{ code: string, name: string } | undefined} map
 */
export function shareMap(parts, map) {
  const { say, attributes, runs, screens } = parts;
  const link = { game: runs.run?.game.id, map: map?.code, name: map?.name };
  if (screens.attempt(() => checkRequest(link))) {
    offerToCopy(parts, say("share.heading"), writeLink(attributes.sharePage, link));
  }
}

/** @param {Uses<"runs">} parts */
export function presentMap({ runs }) {
  runs.save();
  return runs.run?.call((player) => player.presentMap(store.text));
}

/** @param {MapParts} parts */
export function openMaps(parts) {
  /** @type {Sitting} */
  const sitting = { undos: new Map() };
  parts.runs.save();
  /** @type {Sheet} */
  const mapsSheet = () => {
    const { say, attributes, runs } = parts;
    const isMapOnShow = runs.phase !== "title" || Boolean(attributes.place.map);
    const present = isMapOnShow ? runs.run?.call((player) => player.presentMap(store.text)) : undefined;
    const rows = listed(parts, sitting).map((row) => mapRow(parts, sitting, row));
    return sheet(
      parts,
      say("maps.heading"),
      present && keepForm(parts, sitting, present),
      rows.length ? make("ul", {}, ...rows) : make("p", {}, say("maps.none")),
      backupOffer(parts),
    );
  };
  parts.screens.open(mapsSheet);
}

/**
 * Drafts first, but not the one that is being edited. A map that has just been deleted keeps its place.
 * @param {MapParts} parts
 * @param {Sitting} sitting
 */
function listed({ attributes, runs: { run } }, { undos }) {
  const maps = new Map([...undos, ...store.contents.maps.map(({ id, map }) => /** @type {const} */ ([id, map]))]);
  const byName = new Intl.Collator(attributes.lang, { numeric: true }).compare;
  return [...maps]
    .map(([id, map]) => ({ id, map }))
    .filter(({ id, map }) => map.game === run?.game.id && id !== run?.id)
    .sort((a, b) => Number(isKept(a.map)) - Number(isKept(b.map)) || byName(a.map.name, b.map.name) || a.id - b.id);
}

/**
 * @param {MapParts} parts
 * @param {Sitting} sitting
 * @param {MapRow} row
 */
function mapRow(parts, sitting, { id, map }) {
  const { say, attributes, runs, screens } = parts;
  const name = isKept(map) ? map.name : say("maps.draft", { name: map.name || say("maps.untitled") });
  const before = sitting.undos.get(id);
  const isDeleted = Boolean(before) && !keptMap(id);
  const undo = () =>
    change(parts, () => {
      store.edit({ setMap: { id, map: before } });
      sitting.undos.delete(id);
      // The changes that were taken back are still in the editor.
      if (!isDeleted) runs.act((player) => player.draftAgain(store.text));
    });
  const remove = () =>
    change(parts, () => {
      sitting.undos.set(id, map);
      store.edit({ setMap: { id, map: undefined } });
    });
  const rename = () => {
    sitting.renaming = id;
    screens.refresh();
    parts.shell.frame.querySelector("li")?.parentElement?.querySelector("input")?.select();
  };
  const undoButton = before && button(say("tool.undo"), undo);

  if (isDeleted) return make("li", {}, make("b", {}, say("maps.deleted", { name })), undoButton);
  if (sitting.renaming === id) return renamingRow(parts, sitting, { id, map });
  return make(
    "li",
    {},
    make("b", {}, name),
    box(
      "row",
      undoButton,
      iconButton("play", say("maps.play", { name }), () => begin(parts, { playMap: { map: id } })),
      Boolean(attributes.sharePage) && iconButton("share", say("maps.share", { name }), () => shareMap(parts, map)),
      button(say("maps.edit"), () => begin(parts, { editMap: { map: id } })),
      isKept(map) && button(say("maps.rename"), rename),
      button(say("maps.delete"), remove),
    ),
  );
}

/**
 * @param {MapParts} parts
 * @param {Sitting} sitting
 * @param {MapRow} row
 */
function renamingRow(parts, sitting, { id, map }) {
  const finish = () =>
    change(parts, () => {
      sitting.renaming = undefined;
      store.edit({ renameMap: { id, name: field.value.trim() || map.name } });
    });
  const field = nameField(parts, map.name, finish);
  return make("li", {}, box("row", field, button(parts.say("maps.done"), finish)));
}

/**
 * @param {MapParts} parts
 * @param {Sitting} sitting
 * @param {PresentMap} present
 */
function keepForm(parts, sitting, { name, keptAs }) {
  const { say, runs, shell } = parts;
  const original = keptMap(keptAs);
  /** @param {boolean} asCopy */
  const keep = (asCopy) =>
    change(parts, () => {
      const wanted = field.value.trim() || say("maps.untitled");
      store.change((save) => runs.run?.call((player) => player.keepMap(save, wanted, asCopy)) ?? save);
      const kept = presentMap(parts);
      const isUpdate = original && keptAs !== undefined && kept?.keptAs === keptAs;
      if (isUpdate && kept.code !== original.code) sitting.undos.set(keptAs, original);
      shell.toast(say("maps.kept", { name: kept?.name ?? wanted }));
    });
  const field = nameField(parts, name, () => keep(false));
  // On a touch screen, focus would raise a keyboard over the list.
  field.toggleAttribute("data-first", !parts.devices.isTouch);
  return box(
    "row",
    field,
    primaryButton(say(original ? "maps.update" : "maps.keep"), () => keep(false)),
    original && button(say("maps.keep_copy"), () => keep(true)),
  );
}

/**
 * @param {Uses<"say">} parts
 * @param {string} value
 * @param {() => void} enter
 */
function nameField({ say }, value, enter) {
  const label = say("maps.name");
  /** @param {KeyboardEvent} event */
  const keydown = (event) => {
    if (event.key !== "Enter" || isComposing(event)) return;
    // The button that takes the field's place must not be pressed by the same key.
    event.preventDefault();
    if (!event.repeat) enter();
  };
  return make("input", { maxlength: LONGEST_NAME, value, placeholder: label, "aria-label": label, keydown });
}

/**
 * Changes the save, says so if that could not be kept, and shows the sheet again.
 * @param {MapParts} parts
 * @param {() => void} action
 */
function change({ say, shell, screens }, action) {
  shell.toast("");
  if (screens.attempt(action) && store.failure) shell.toast(say(store.failure));
  screens.refresh();
}

/** @param {number | undefined} id */
function keptMap(id) {
  return store.contents.maps.find((row) => row.id === id)?.map;
}

/** @param {SavedMap} map */
function isKept({ kind }) {
  return kind === "kept";
}
