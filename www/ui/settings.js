// Sound, motion, language and keys.

/** @import { Uses } from "../element/app.js" */
/** @import { Setting } from "../runtime/settings.js" */
/** @import { Text } from "./words.js" */
import { codeOf } from "../input/keyboard.js";
import { LANGUAGES } from "../locales.js";
import { boundKeys, CONTROLS, changeSetting, keyLabel, setting } from "../runtime/settings.js";
import { box, button, make, segments } from "./dom.js";
import { sheet } from "./sheet.js";
import { DIFFICULTY_NAMES, translate } from "./words.js";

/** @type {(lang: string) => [string, Text]} each language is named in itself */
const languageOption = (lang) => [
  lang,
  { key: "settings.language_option", values: { name: translate(lang, "language.name") } },
];

/** @param {Uses<"say" | "attributes" | "shell" | "screens">} parts */
export function settingsSheet(parts) {
  const { say, attributes } = parts;
  /** @type {(name: Setting, label: Text, options: [string, Text][]) => HTMLElement} */
  const choice = (name, label, options) =>
    box(
      "setting",
      make("span", {}, say(label)),
      segments(say, label, options, setting(name), (value) => changeSetting(name, value)),
    );
  /** @type {(name: Setting, label: Text) => HTMLElement} */
  const level = (name, label) => {
    const slider = make("input", { type: "range", min: 0, max: 100, step: 5, value: setting(name) });
    slider.addEventListener("change", () => changeSetting(name, slider.value));
    return make("label", { class: "setting" }, make("span", {}, say(label)), slider);
  };

  return sheet(
    parts,
    say("settings.heading"),
    level("volume", "settings.volume"),
    level("music", "settings.music"),
    "vibrate" in navigator &&
      choice("vibration", "settings.vibration", [
        ["on", "settings.on"],
        ["off", "settings.off"],
      ]),
    attributes.shows("difficulty") && choice("difficulty", "settings.difficulty", DIFFICULTY_NAMES),
    choice("hand", "settings.hand", [
      ["left", "settings.hand.left"],
      ["right", "settings.hand.right"],
    ]),
    choice("motion", "settings.motion", [
      ["auto", "settings.auto"],
      ["full", "settings.motion.full"],
      ["reduced", "settings.motion.reduced"],
    ]),
    !attributes.host.lang &&
      choice("lang", "settings.language", [["auto", "settings.auto"], ...LANGUAGES.map(languageOption)]),
    ...[0, 1].map((set) =>
      box(
        "bindings",
        make("span", {}, say("settings.keys", { set: set + 1 })),
        ...CONTROLS.map((name, index) => binding(parts, `settings.key.${name}`, set * CONTROLS.length + index)),
      ),
    ),
    button(say("settings.reset_keys"), () => changeSetting("keys", "")),
  );
}

/**
 * A button that takes the next key pressed. A key that is in use swaps places with this one.
 * @param {Uses<"say" | "shell">} parts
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
    if (listens) shell.toast(say("settings.press_key", { control: say(name) }));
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
