// The player's own maps: keep, play, edit, share and delete.

/** @import { Uses } from "../element/app.js" */
/** @import { RunHandle } from "../runtime/run-handle.js" */
import { checkRequest } from "../pursuit-arcade.js";
import { writeLink } from "../runtime/links.js";
import { store } from "../runtime/store.js";
import { box, button, iconButton, make, primaryButton } from "./dom.js";
import { offerToCopy, sheet } from "./sheet.js";

/** @typedef {Uses<"say" | "attributes" | "runs" | "shell" | "screens">} MapParts */

/** As the module allows in a link. */
const LONGEST_NAME = 40;

/**
 * Offers a map's link, unless nobody could play it.
 * @param {MapParts} parts
 * @param {string} map
 * @param {string} name
 */
export function shareMap(parts, map, name) {
  const { say, attributes, runs, screens } = parts;
  const game = runs.run?.game.id ?? "";
  if (screens.attempt(() => checkRequest({ game, map }))) {
    offerToCopy(parts, say("share.heading"), writeLink(attributes.sharePage, { game, map, name }));
  }
}

/** @param {MapParts} parts */
export function mapsSheet(parts) {
  const { say, attributes, runs, screens } = parts;
  const run = /** @type {RunHandle} */ (runs.run);
  const game = run.game.id;

  const present = runs.phase === "title" ? attributes.place.map : run.details().link.map || undefined;

  const rows = mapsOf(game).map(({ name, code }) => {
    const remove = button(say("maps.delete"), () => {
      if (remove.classList.contains("danger")) store.edit({ kind: "deleteMap", game, name });
      remove.classList.add("danger");
      remove.textContent = say("maps.confirm_delete");
    });
    return make(
      "li",
      {},
      make("b", {}, name),
      iconButton("play", say("maps.play", { name }), () =>
        screens.attempt(() => runs.start({ kind: "playMap", code })),
      ),
      Boolean(attributes.sharePage) &&
        iconButton("share", say("maps.share", { name }), () => shareMap(parts, code, name)),
      button(say("maps.edit"), () => runs.start({ kind: "editMap", code })),
      remove,
    );
  });

  return sheet(
    parts,
    say("maps.heading"),
    present !== undefined && keepForm(parts, game, present),
    rows.length ? make("ul", {}, ...rows) : make("p", {}, say("maps.none")),
  );
}

/**
 * @param {MapParts} parts
 * @param {string} game
 * @param {string} code
 */
function keepForm({ say, attributes, shell, screens }, game, code) {
  const label = say("maps.name");
  const field = make("input", {
    maxlength: LONGEST_NAME,
    value: attributes.place.name,
    placeholder: label,
    "aria-label": label,
  });
  const keep = () => {
    screens.attempt(() => {
      const [wanted, before] = [field.value.trim() || say("maps.untitled"), mapsOf(game).map(({ name }) => name)];
      store.edit({ kind: "keepMap", game, name: wanted, code });
      // The name gets a number if a different map has it.
      const copies = mapsOf(game)
        .filter((map) => map.code === code)
        .map(({ name }) => name);
      const name = copies.includes(wanted)
        ? wanted
        : (copies.find((name) => !before.includes(name)) ?? copies.at(-1) ?? wanted);
      shell.toast(say(store.problem ?? "maps.kept", { name }));
    });
    screens.refresh();
  };
  field.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && keep());
  return box("row", field, primaryButton(say("maps.keep"), keep));
}

/** @param {string} game */
function mapsOf(game) {
  return store.contents.maps.filter((map) => map.game === game);
}
