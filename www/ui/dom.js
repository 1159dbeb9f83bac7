// Builders for the menus. Nothing here parses markup, so text stays text and Trusted Types hold.

/** @import { Say, Text } from "./words.js" */
import { glyphOf } from "../pursuit-arcade.js";
import { engine } from "../runtime/engine.js";

/** @typedef {Node | string | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes functions are listeners */

/** Strokes within 12 units of the origin. */
const ICONS = {
  play: "M-4-7L8 0L-4 7ZM-2-3V3L3 0Z",
  pause: "M-5-6V6H-4V-6ZM4-6V6H5V-6Z",
  step: "M-7-6L2 0L-7 6ZM7-6V6",
  slow: "M-9 6H9M-7 6Q-7-5 0-5Q6-5 6 3L9-1M0 1H0",
  fast: "M-9-6L-1 0L-9 6ZM1-6L9 0L1 6Z",
  sound: "M-9-3H-5L0-8V8L-5 3H-9ZM4-4Q7 0 4 4M7-7Q13 0 7 7",
  muted: "M-9-3H-5L0-8V8L-5 3H-9ZM5-3L11 3M11-3L5 3",
  settings: "M-9-6H9M-9 0H9M-9 6H9M-3-8.5v5M4-2.5v5M-4 3.5v5",
  full: "M-8-3V-8H-3M3-8H8V-3M8 3V8H3M-3 8H-8V3",
  home: "M-9 0L0-8L9 0M-6-2V8H6V-2",
  lab: "M-4-9H4M-2.5-9V-2L-8 8H8L2.5-2V-9M-5 3H5",
  trophy: "M-5-8H5V-2Q5 3 0 3Q-5 3-5-2ZM0 3V8M-4 8H4M-5-6H-9Q-9-1-5 0M5-6H9Q9-1 5 0",
  medal: "M-4-1L-7-9H-2L0-5L2-9H7L4-1M0-2A5.5 5.5 0 1 0 0 9A5.5 5.5 0 1 0 0-2Z",
  map: "M-9-6L-3-8L3-6L9-8V6L3 8L-3 6L-9 8ZM-3-8V6M3-6V8",
  share: "M0 3V-9M-4-5L0-9L4-5M-7-1V8H7V-1",
  close: "M-6-6L6 6M6-6L-6 6",
  tick: "M-6 0l4 5l8-10",
};

/** @typedef {keyof typeof ICONS} Icon */

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} name its classes
 * @param {Child[]} children
 */
export function box(name, ...children) {
  return make("div", { class: name }, ...children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function drawing(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {Icon} name */
export function icon(name) {
  return drawing(
    "svg",
    { class: "icon", viewBox: "-12 -12 24 24", "aria-hidden": true },
    drawing("path", { d: ICONS[name] }),
  );
}

/**
 * Text in the games' stroke alphabet, where that has all its letters.
 * @param {string} text
 */
export function lettering(text) {
  const glyphs = engine.games.length ? [...text].map(glyphOf) : [undefined];
  if (!text || glyphs.includes(undefined)) return make("span", { class: "plain" }, text);
  let x = 0;
  const paths = glyphs.map(({ width, strokes: d } = { width: 0, strokes: "" }) => {
    x += width + 3.8;
    return drawing("path", { d, transform: `skewX(-9) translate(${x - width - 1})` });
  });
  const strokes = drawing("svg", { viewBox: `0 -1.5 ${x + 1} 13`, "aria-hidden": true }, ...paths);
  strokes.style.width = `${(x + 1) / 13}em`;
  return make("span", { class: "lettering" }, strokes, make("span", {}, text));
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} click
 * @param {Attributes} attributes
 */
export function button(label, click, attributes = {}) {
  return make("button", { type: "button", click, ...attributes }, label);
}

/**
 * The gold button, which Enter and a gamepad's A work.
 * @param {string} label
 * @param {() => unknown} click
 * @param {Attributes} attributes
 */
export function primaryButton(label, click, attributes = {}) {
  return make("button", { type: "button", class: "primary", click, ...attributes }, lettering(label));
}

/**
 * @param {Icon} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} click
 * @param {Attributes} attributes
 */
export function iconButton(name, label, click, attributes = {}) {
  return make(
    "button",
    { type: "button", class: "round", "aria-label": label, title: label, click, ...attributes },
    icon(name),
  );
}

/**
 * A row of buttons of which one is pressed.
 * @param {Say} say
 * @param {Text} label
 * @param {[string, Text][]} options each one's value and name
 * @param {string} chosen
 * @param {(value: string) => unknown} pick
 */
export function segments(say, label, options, chosen, pick) {
  const buttons = options.map(([value, name]) =>
    button(say(name), () => pick(value), { "aria-pressed": value === chosen }),
  );
  return make("div", { class: "segments", role: "group", "aria-label": say(label) }, ...buttons);
}

/**
 * A menu over the game.
 * @param {string} name its classes
 * @param {string} heading
 * @param {Child[]} children
 */
export function menu(name, heading, ...children) {
  const card = box("card", make("h2", {}, lettering(heading)), ...children);
  return make("div", { class: `menu ${name}`, role: "dialog", "aria-label": heading }, card);
}

/**
 * A canvas for the module to paint an icon on.
 * @param {number} size in CSS pixels
 */
export function iconCanvas(size) {
  const pixels = Math.ceil(size * Math.min(devicePixelRatio, 3));
  return make("canvas", { width: pixels, height: pixels, "aria-hidden": true });
}
