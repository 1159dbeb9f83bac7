// One parameter in the lab: a list, or a slider with a field.

/** @import { Param } from "../pursuit-arcade.js" */
/** @import { Say } from "./words.js" */
import { box, make } from "./dom.js";

/** A slider's positions, where its range is too wide for one each. */
const NOTCHES = 200;

/**
 * @param {Say} say
 * @param {Param} param
 * @param {string} value
 * @param {(typed: string) => boolean} apply returns whether the value was allowed
 */
export function paramControl(say, { name, help, allowed, isLive }, value, apply) {
  const label = make("label", {}, make("code", {}, isLive ? name : `${name} ↻`));
  const control = box("param", label, make("small", {}, say(help)));
  if (allowed.kind === "choice") {
    const list = make("select", {}, ...allowed.options.map((option) => make("option", {}, option)));
    list.addEventListener("change", () => apply(list.value));
    list.value = value;
    label.append(list);
    return control;
  }

  const [{ min, max }, whole] = [allowed, allowed.kind === "whole"];
  // Over a wide range, most of the travel goes to the small values.
  const power = max - min > 1500 ? 3 : 1;
  const notches = whole && max - min <= NOTCHES ? max - min : NOTCHES;
  const notchOf = (/** @type {number} */ number) => (Math.max(0, number - min) / (max - min)) ** (1 / power) * notches;
  const field = make("input", { inputmode: "decimal", value });
  const slider = make("input", {
    type: "range",
    min: 0,
    max: notches,
    step: 1,
    value: notchOf(Number(value)),
    "aria-label": name,
    "aria-valuetext": value,
  });
  field.addEventListener("change", () => {
    if (apply(field.value.trim())) slider.valueAsNumber = notchOf(Number(field.value));
  });
  slider.addEventListener("input", () => {
    const number = min + (slider.valueAsNumber / notches) ** power * (max - min);
    field.value = slider.ariaValueText = String(Number(number.toFixed(whole ? 0 : max - min > 20 ? 1 : 3)));
    if (isLive) apply(field.value);
  });
  slider.addEventListener("change", () => isLive || apply(field.value));
  label.append(field);
  control.append(slider);
  return control;
}
