// The row of round buttons that most menus share.

/** @import { Uses } from "../element/app.js" */
import { setting } from "../runtime/settings.js";
import { box, iconButton } from "./dom.js";
import { medalsSheet } from "./medals.js";
import { recordsSheet } from "./records.js";
import { settingsSheet } from "./settings.js";

/** @param {Uses<"say" | "attributes" | "runs" | "shell" | "screens" | "speaker">} parts */
export function utilities({ say, attributes, runs, shell, screens, speaker }) {
  const [{ run }, { isSilent }] = [runs, speaker];
  const open = (/** @type {import("./screens.js").Sheet} */ sheet) => () => screens.open(sheet);
  const openRecords = () => {
    const difficulty = run && runs.phase !== "title" ? run.details().difficulty : setting("difficulty");
    screens.open(recordsSheet({ game: run?.game.id, mode: run?.mode.id, difficulty }));
  };
  return box(
    "utilities",
    run && screens.hasHome && iconButton("home", say("menu.home"), () => runs.navigate({})),
    attributes.shows("records") && iconButton("trophy", say("records.heading"), openRecords),
    attributes.shows("records") && iconButton("medal", say("medals.heading"), open(medalsSheet(run?.game.id))),
    run && attributes.shows("lab") && iconButton("lab", say("lab.heading"), () => screens.openLab()),
    iconButton(isSilent ? "muted" : "sound", say("menu.mute"), () => speaker.toggle(), {
      "aria-pressed": isSilent,
    }),
    iconButton("full", say("menu.full_screen"), () => shell.fullScreen.toggle()),
    attributes.shows("settings") && iconButton("settings", say("settings.heading"), open(settingsSheet)),
  );
}
