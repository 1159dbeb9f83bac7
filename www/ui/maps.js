// The player's own maps: keep, play, edit, share and delete.

/** @import { Cabinet } from "../runtime/cabinet.js" */
/** @import { Match } from "../runtime/match.js" */
import { checkMap } from "../pursuit-arcade.js";
import { writeLink } from "../runtime/links.js";
import { LONGEST_NAME } from "../runtime/orders.js";
import { store } from "../runtime/store.js";
import { box, button, iconButton, make, primaryButton } from "./dom.js";
import { offerToCopy, sheet } from "./sheet.js";

/**
 * Offers a map's link, unless nobody could play it.
 * @param {Cabinet} cabinet
 * @param {string} map
 * @param {string} name
 */
export function shareMap(cabinet, map, name) {
  const game = cabinet.match?.game.id ?? "";
  if (cabinet.screens.attempt(() => checkMap(game, map))) {
    offerToCopy(cabinet, cabinet.say("Share|分享"), writeLink(cabinet.sharePage, { game, map, name }));
  }
}

/** @param {Cabinet} cabinet */
export function mapsSheet(cabinet) {
  const { say, screens } = cabinet;
  const match = /** @type {Match} */ (cabinet.match);
  const game = match.game.id;
  const editor = match.game.modes.find((mode) => mode.edits_map)?.id ?? "";
  const prefix = `map/${game}/`;
  const present = cabinet.phase === "title" ? cabinet.place.map : match.details().map;

  const rows = store.save.entries
    .filter(({ key, text }) => key.startsWith(prefix) && text)
    .map(({ key, text: map }) => {
      const name = key.slice(prefix.length, prefix.length + LONGEST_NAME);
      const remove = button(say("Delete|删除"), () => {
        if (remove.classList.contains("danger")) store.put(key, "");
        remove.classList.add("danger");
        remove.textContent = say("Delete?|确定？");
      });
      return make(
        "li",
        {},
        make("b", {}, name),
        iconButton("play", say("Open {0}|打开 {0}", name), () =>
          screens.attempt(() => {
            checkMap(game, map);
            cabinet.navigate({ game, map, name });
          }),
        ),
        Boolean(cabinet.sharePage) &&
          iconButton("share", say("Share {0}|分享 {0}", name), () => shareMap(cabinet, map, name)),
        button(say("Edit|编辑"), () => {
          cabinet.navigate({ game, mode: editor, map, name });
          cabinet.play();
        }),
        remove,
      );
    });

  return sheet(
    cabinet,
    say("Maps|地图"),
    present !== undefined && keepForm(cabinet, prefix, present),
    rows.length
      ? make("ul", {}, ...rows)
      : make("p", {}, say("Maps that you keep in the editor appear here.|在编辑器中保存的地图会显示在这里。")),
  );
}

/**
 * @param {Cabinet} cabinet
 * @param {string} prefix
 * @param {string} map
 */
function keepForm(cabinet, prefix, map) {
  const { say, screens, shell, place } = cabinet;
  const label = say("Name|名称");
  const field = make("input", { maxlength: LONGEST_NAME, value: place.name, placeholder: label, "aria-label": label });
  const keep = () => {
    const typed = field.value.trim() || say("Untitled|未命名");
    // Another map with this name is never replaced: the new one gets a number.
    let name = typed;
    for (let copy = 2; (store.entry(prefix + name)?.text || map) !== map; copy++)
      name = `${typed.slice(0, LONGEST_NAME - 5)} ${copy}`;
    if (screens.attempt(() => store.put(prefix + name, map)))
      shell.toast(say(store.problem ?? "Kept as “{0}”.|已保存为“{0}”。", name));
    cabinet.refresh();
  };
  field.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && keep());
  return box("row", field, primaryButton(say("Keep|保存"), keep));
}
