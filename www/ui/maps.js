// The player's own maps: keep, play, edit, share and delete.

/** @import { Cabinet } from "../runtime/cabinet.js" */
/** @import { Match } from "../runtime/match.js" */
import { checkMap } from "../pursuit-arcade.js";
import { writeLink } from "../runtime/links.js";
import { keepMap, keptMaps, LONGEST_NAME } from "../runtime/shelf.js";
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
  const present = cabinet.phase === "title" ? cabinet.place.map : match.details().map;

  const rows = keptMaps(game).map(({ key, name, map }) => {
    const remove = button(say("Delete|删除"), () => {
      if (remove.classList.contains("danger")) store.put(key, "");
      remove.classList.add("danger");
      remove.textContent = say("Delete?|确定？");
    });
    return make(
      "li",
      {},
      make("b", {}, name),
      iconButton("play", say("Play {0}|开始 {0}", name), () =>
        screens.attempt(() => {
          checkMap(game, map);
          cabinet.play({ mode: match.mode.edits_map ? "" : match.mode.id, map });
        }),
      ),
      Boolean(cabinet.sharePage) &&
        iconButton("share", say("Share {0}|分享 {0}", name), () => shareMap(cabinet, map, name)),
      button(say("Edit|编辑"), () => cabinet.play({ mode: editor, map })),
      remove,
    );
  });

  return sheet(
    cabinet,
    say("Maps|地图"),
    present !== undefined && keepForm(cabinet, game, present),
    rows.length
      ? make("ul", {}, ...rows)
      : make("p", {}, say("Maps that you keep in the editor appear here.|在编辑器中保存的地图会显示在这里。")),
  );
}

/**
 * @param {Cabinet} cabinet
 * @param {string} game
 * @param {string} map
 */
function keepForm(cabinet, game, map) {
  const { say, screens, shell, place } = cabinet;
  const label = say("Name|名称");
  const field = make("input", { maxlength: LONGEST_NAME, value: place.name, placeholder: label, "aria-label": label });
  const keep = () => {
    screens.attempt(() => {
      const name = keepMap(game, field.value.trim() || say("Untitled|未命名"), map);
      shell.toast(say(store.problem ?? "Kept as “{0}”.|已保存为“{0}”。", name));
    });
    cabinet.refresh();
  };
  field.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && keep());
  return box("row", field, primaryButton(say("Keep|保存"), keep));
}
