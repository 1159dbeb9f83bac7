// Sound, motion, language and keys.

/** @import { Cabinet } from "../runtime/cabinet.js" */
/** @import { Setting } from "../runtime/settings.js" */
/** @import { Text } from "../types/engine.js" */
import { codeOf } from "../runtime/keyboard.js";
import { boundKeys, changeSetting, keyLabel, setting } from "../runtime/settings.js";
import { box, button, make, segments } from "./dom.js";
import { sheet } from "./sheet.js";
import { DIFFICULTY_NAMES } from "./words.js";

/** @type {Text[]} */
const CONTROLS = ["Up|上", "Down|下", "Left|左", "Right|右", "Action|动作"];

/** @param {Cabinet} cabinet */
export function settingsSheet(cabinet) {
  const { say } = cabinet;
  /** @type {(name: Setting, label: Text, options: [string, Text][]) => HTMLElement} */
  const choice = (name, label, options) =>
    box(
      "setting",
      make("span", {}, say(label)),
      segments(say, label, options, setting(name), (value) => changeSetting(name, value)),
    );
  const volume = make("input", { type: "range", min: 0, max: 100, step: 5, value: setting("volume") });
  volume.addEventListener("change", () => changeSetting("volume", volume.value));

  return sheet(
    cabinet,
    say("Settings|设置"),
    make("label", { class: "setting" }, make("span", {}, say("Volume|音量")), volume),
    "vibrate" in navigator &&
      choice("vibration", "Vibration|振动", [
        ["on", "On|开"],
        ["off", "Off|关"],
      ]),
    choice("difficulty", "Difficulty|难度", DIFFICULTY_NAMES),
    choice("motion", "Motion|动态效果", [
      ["auto", "Auto|自动"],
      ["full", "Full|完整"],
      ["reduced", "Reduced|减弱"],
    ]),
    !cabinet.host.lang &&
      choice("lang", "Language|语言", [
        ["auto", "Auto|自动"],
        ["en", "English|English"],
        ["zh", "中文|中文"],
      ]),
    ...[0, 1].map((set) =>
      box(
        "bindings",
        make("span", {}, say("Keys {0}|按键 {0}", set + 1)),
        ...CONTROLS.map((name, index) => binding(cabinet, name, set * 5 + index)),
      ),
    ),
    button(say("Reset keys|重置按键"), () => changeSetting("keys", "")),
  );
}

/**
 * A button that takes the next key pressed. A key that is in use swaps places with this one.
 * @param {Cabinet} cabinet
 * @param {Text} name
 * @param {number} index
 */
function binding({ say, shell }, name, index) {
  const keys = boundKeys();
  const bound = keys[index] ?? "";
  const shown = make("b", {}, keyLabel(bound));
  let isListening = false;
  /** @param {boolean} listens */
  const listen = (listens) => {
    isListening = listens;
    shown.textContent = listens ? "…" : keyLabel(bound);
    if (listens) shell.toast(say("Press a key for “{0}”.|请按下用于“{0}”的按键。", say(name)));
  };
  /** @param {KeyboardEvent} event */
  const keydown = (event) => {
    const code = codeOf(event);
    if (!isListening || code === "Tab") return;
    event.preventDefault();
    if (event.repeat) return;
    listen(false);
    // Keys held with these belong to the browser.
    if (/^(Escape|Control|Alt|Meta)/.test(code) || !/^\w{1,20}$/.test(code)) return;
    changeSetting("keys", keys.map((key, place) => (place === index ? code : key === code ? bound : key)).join(" "));
  };
  const click = () => {
    // Safari does not focus a clicked button.
    made.focus();
    listen(true);
  };
  const made = make(
    "button",
    { type: "button", click, keydown, blur: () => listen(false) },
    make("small", {}, say(name)),
    shown,
  );
  return made;
}
