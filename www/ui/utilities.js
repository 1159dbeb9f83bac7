// The row of round buttons that most menus share.

/** @import { Cabinet } from "../runtime/cabinet.js" */
import { box, iconButton } from "./dom.js";
import { recordsSheet } from "./records.js";
import { settingsSheet } from "./settings.js";

/** @param {Cabinet} cabinet */
export function utilities(cabinet) {
  const { say, screens, shell, match, isSilent } = cabinet;
  const open = (/** @type {import("./screens.js").Sheet} */ sheet) => () => screens.open(sheet);
  return box(
    "utilities",
    match && screens.hasHome && iconButton("home", say("Home|主页"), () => cabinet.navigate({})),
    iconButton("trophy", say("Records|纪录"), open(recordsSheet(match?.game.id, match?.mode.id))),
    match && iconButton("lab", say("Lab|实验室"), () => screens.openLab()),
    iconButton(isSilent ? "muted" : "sound", say("Mute|静音"), () => cabinet.toggleSound(), {
      "aria-pressed": isSilent,
    }),
    iconButton("full", say("Full screen|全屏"), () => shell.toggleFullScreen()),
    iconButton("settings", say("Settings|设置"), open(settingsSheet)),
  );
}
