// One parameter in the lab: a list, or a slider with a field.

/** @import { Attributes } from "../element/attributes.js" */
/** @import { Param } from "../pursuit-arcade.js" */
import { isComposing } from "../input/keyboard.js";
import { box, make } from "./dom.js";
import { optionName } from "./words.js";

/** A slider's positions, where its range is too wide for one each. */
const NOTCHES = 200;

/**
 * @typedef {object} ParamControl
 * @property {HTMLElement} element
 * @property {(value: string) => void} show the value that is in effect
 */

/**
 * @typedef {object} ParamListener
 * @property {(typed: string) => void} change afterwards it shows the value in effect, changed or not
 * @property {() => void} done the player has finished with the control, and their keys are the game's again
 */

/**
 * @param {Attributes} attributes
 * @param {Param} param
 * @param {ParamListener} listener
 * @returns {ParamControl}
 */
export function paramControl({ say, lang }, param, listener) {
  const { name, help, allowed, isLive } = param;
  const words = make("span", {}, say(help), " ", make("code", {}, isLive ? name : `${name} ↻`));
  const names = { "aria-label": name, title: say(help) };
  if (allowed.kind !== "choice") {
    const { field, slider, show } = numberControls(allowed, isLive, names, listener);
    return { element: box("param", make("label", {}, words, field), slider), show };
  }
  const options = allowed.options.map((value) => make("option", { value }, optionName(lang, value)));
  const list = make("select", names, ...options);
  let isByPointer = false;
  list.addEventListener("pointerdown", () => (isByPointer = true));
  list.addEventListener("keydown", () => (isByPointer = false));
  list.addEventListener("change", () => {
    listener.change(list.value);
    if (isByPointer) listener.done();
  });
  return { element: box("param", make("label", {}, words, list)), show: (value) => (list.value = value) };
}

/**
 * @param {{ kind: string, min: number, max: number }} range
 * @param {boolean} isLive
 * @param {Record<string, string>} names
 * @param {ParamListener} listener
 */
function numberControls({ kind, min, max }, isLive, names, { change, done }) {
  // Over a wide range, most of the travel goes to the small values.
  const power = max - min > 1500 ? 3 : 1;
  const notches = kind === "whole" && max - min <= NOTCHES ? max - min : NOTCHES;
  const decimals = kind === "whole" ? 0 : max - min > 20 ? 1 : 3;
  const field = make("input", { inputmode: "decimal", ...names });
  const slider = make("input", { type: "range", min: 0, max: notches, step: 1, ...names });
  /** While one is being typed in or dragged, a run that starts again leaves it alone. */
  let isEditing = false;
  const commit = () => {
    isEditing = false;
    change(field.value);
  };

  field.addEventListener("input", () => (isEditing = true));
  field.addEventListener("change", commit);
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || isComposing(event)) return;
    // Leaving the field changes it.
    event.preventDefault();
    done();
  });
  slider.addEventListener("input", () => {
    isEditing = true;
    field.value = String(Number((min + (slider.valueAsNumber / notches) ** power * (max - min)).toFixed(decimals)));
    if (isLive) change(field.value);
  });
  slider.addEventListener("change", commit);
  slider.addEventListener("pointerup", () => setTimeout(done));

  /** @param {string} value */
  const show = (value) => {
    if (isEditing) return;
    // A slider that would round back to this value stays on its notch, or arrow keys could never leave it.
    if (field.value !== value || !slider.hasAttribute("aria-valuetext") || !slider.matches(":focus")) {
      slider.valueAsNumber = (Math.max(0, Number(value) - min) / (max - min)) ** (1 / power) * notches;
    }
    field.value = value;
    slider.setAttribute("aria-valuetext", value);
  };
  return { field, slider, show };
}
