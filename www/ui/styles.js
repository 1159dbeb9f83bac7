// The element's style sheet. A constructed sheet passes a strict `style-src`, where `<style>` does not.

import { HOME_STYLES } from "./home-styles.js";

const STYLES = /* css */ `
:host { display: block; position: relative; box-sizing: border-box; width: 100%; aspect-ratio: 16 / 9; background: #0b1020 }
.natural-size { display: block; max-width: 100%; height: 0; visibility: hidden }
:host([hidden]), [hidden] { display: none !important }
* { box-sizing: border-box; margin: 0; min-width: 0; scrollbar-width: thin }
.frame {
  all: initial; --ink: #0b1020; --edge: #2b3758; --notch: 0px; --lab-width: 300px;
  --panel: var(--pursuit-panel, #161e36); --card: var(--pursuit-panel, #111830f2); --paper: var(--pursuit-text, #fff8ea);
  --prose: var(--pursuit-text, #c6d0e8); --muted: var(--pursuit-text, #a9b6d6); --radius: var(--pursuit-radius, 13px);
  --gold: var(--pursuit-accent, #ffd23f); --accent: var(--pursuit-accent, var(--game-accent)); --well: var(--pursuit-panel, var(--ink));
  position: absolute; inset: 0; container-type: size; overflow: hidden; border-radius: inherit; isolation: isolate;
  visibility: inherit; pointer-events: inherit; direction: ltr; background: var(--ink); color: var(--paper); color-scheme: dark;
  font: 500 medium/1.35 var(--pursuit-font, system-ui, sans-serif); touch-action: manipulation;
  -webkit-user-select: none; user-select: none; -webkit-touch-callout: none; -webkit-tap-highlight-color: transparent
}
.frame * { touch-action: manipulation }
.frame > * { font-size: 15px }
::slotted(*) { position: absolute; inset: 0; width: 100% !important; height: 100% !important; margin: 0 !important; object-fit: cover }
.frame.filled { position: fixed; z-index: 2147483647; border-radius: 0 }
:host([standalone]) .frame, :host(:fullscreen) .frame, .frame.filled {
  --notch: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left)
}
:host(:not([standalone])) .frame:focus-visible::after { content: ""; position: absolute; inset: 0; border: 2px solid var(--gold); pointer-events: none }
.frame > canvas, .docks, .menu { position: absolute; inset: 0; width: 100%; height: 100% }
.frame > canvas[hidden] { display: block !important; visibility: hidden }
.frame.steering > canvas { touch-action: none }
.docks { display: flex; padding: var(--notch); pointer-events: none }
.play-area { display: flex; flex: 1; flex-direction: column; min-height: 0 }
.field { flex: 1; min-height: 0; display: flex; justify-content: end; align-items: start }
.field > button { margin: 14px; background: #0b1020a8; border-color: #fff3 }
.field > button, .toolbar, .lab { pointer-events: auto }
.field[inert] > button { opacity: 0 }

button, input, select, textarea {
  min-width: 44px; min-height: 44px; padding: 4px 16px; border: 1.5px solid var(--edge); border-radius: var(--radius);
  background: var(--panel); color: inherit; font: inherit
}
button { cursor: pointer; font-weight: 600 }
input, select, textarea { padding: 4px 10px; background: var(--well); font-size: 16px; -webkit-user-select: text; user-select: text }
input[type=range] { width: 100%; padding: 0; border: 0; background: none; accent-color: var(--accent) }
.frame input[type=range] { touch-action: pan-y }
textarea { width: 100%; resize: none; word-break: break-all }
@media (hover: hover) { button:hover { filter: brightness(1.2) } }
:is(button, input, select, textarea, li, .menu):focus-visible, .padded :is(button, li):focus { outline: 3px solid var(--paper); outline-offset: 1px }
button[aria-pressed=true] { border-color: var(--accent); background: var(--accent); color: var(--ink) }
button[aria-disabled=true] { opacity: .5; cursor: default }
.primary { padding: 6px 26px 9px; min-height: 52px; border: 0; background: var(--gold); color: var(--ink); box-shadow: inset 0 -4px #0000004a; font-size: 20px }
.danger { border-color: #ff4d5e; color: #ff98a2 }
.round { display: inline-grid; flex: none; place-items: center; width: 44px; padding: 0; border-radius: 50% }
.close { position: absolute; top: 12px; right: 12px }
svg { fill: none; stroke: currentColor; stroke-linecap: round; stroke-linejoin: round }
.icon { width: 24px; height: 24px; stroke-width: 2 }
.lettering { position: relative; display: inline-block; max-width: 100%; vertical-align: middle }
.lettering svg { display: block; max-width: 100%; stroke-width: 2.3; overflow: visible }
.lettering span { position: absolute; inset: 0; overflow: hidden; opacity: 0; white-space: nowrap }
.plain { font-weight: 800; line-height: 1.1; vertical-align: middle }
small, dt { color: var(--muted); font-size: 12px; font-weight: 600 }
p { color: var(--prose); overflow-wrap: anywhere }
.note { color: var(--gold); font-weight: 600 }
.row, .utilities { display: flex; flex-wrap: wrap; gap: 8px; justify-content: center; align-items: center }
.segments { display: flex; border-radius: var(--radius); background: var(--well); box-shadow: 0 0 0 1.5px var(--edge); max-width: 100% }
.segments button { flex: auto; padding: 4px 11px; border: 0; font-size: 14px }
.segments [aria-pressed=false] { background: none; color: var(--muted) }

.menu { display: grid; grid-template-columns: 100%; overflow: auto; padding: var(--notch); background: #070b18a6 }
.menu.arriving { animation: arrive .18s backwards }
.results.arriving, .choices.arriving { animation: arrive .35s .35s backwards }
@keyframes arrive { from { opacity: 0 } }
.deaf .card { pointer-events: none }
.with-lab .menu:not(.sheet) { width: calc(100% - var(--lab-width)) }
.calm * { transition: none !important; animation: none !important }
.calm .game { transform: none !important }
.card {
  position: relative; display: flex; flex-direction: column; align-items: center; gap: 14px; margin: auto; padding: 24px;
  width: min(100% - 16px, 460px); border: 1.5px solid var(--edge); border-radius: var(--pursuit-radius, 22px); background: var(--card); text-align: center;
  box-shadow: 0 12px 40px #0008
}
.card > * { max-width: 100% }
h2 { font-size: 30px; line-height: 1 }
.loading .card { background: none; border: 0; box-shadow: none }
.loading { background: radial-gradient(#1c2848, var(--ink) 75%) }
.loading h2 { color: var(--accent); font-size: clamp(30px, 14cqh, 64px) }
.loading.over-poster { background: none }
.loading.over-poster .card { width: auto; background: #0b1020b8 }
.title { background: linear-gradient(90deg, #070b18d9, #070b1899 440px, #070b1800 720px) }
.title .card { margin: auto auto auto 4cqw; align-items: start; gap: 16px; background: none; border: 0; box-shadow: none; text-align: left }
.title :is(.row, .utilities) { justify-content: start }
.title h2 { font-size: 76px; color: var(--paper); filter: drop-shadow(0 4px 0 var(--accent)) }
.title .help { font-size: 17px; color: var(--paper) }
.title p { text-shadow: 0 1px 4px #000, 0 0 10px #070b18 }
.title .primary { min-width: 170px; min-height: 62px; font-size: 27px }
.continue small { display: block }
.title .primary.continue { font-size: 22px }
.primary.continue small { margin-top: 2px; color: inherit; font-size: 13px }
.medal { display: flex; align-items: center; gap: 10px; width: 100%; text-align: left }
.medal > .icon { flex: none; color: var(--muted) }
.medal.earned :is(.icon, .progress small) { color: var(--gold) }
.medal .words { flex: 1; font-size: 14px }
.medal .words small { display: block; font-weight: 500 }
.progress { flex: none; min-width: 56px; text-align: right }
.bar { height: 5px; margin-top: 3px; border-radius: 3px; background: var(--edge) }
.bar i { display: block; width: calc(var(--share) * 100%); height: 100%; border-radius: 3px; background: var(--gold) }
.nearest { width: 100%; padding-inline: 12px }
.liveries { display: flex; gap: 4px }
.liveries button { display: grid; flex: 1; justify-items: center; gap: 2px; padding: 6px 2px; font-size: 12px }
.liveries i { width: 18px; height: 18px; border: 2px solid var(--ink); border-radius: 50% }
.offer { display: grid; gap: 8px; padding: 10px; border: 1.5px solid var(--edge); border-radius: var(--radius); font-size: 14px }
.cover { position: absolute; width: 72px; height: 72px; margin: -36px; border-radius: 50% }
.keys { font-size: 13px }
.levels { display: flex; flex-wrap: wrap; gap: 5px }
.levels button { width: 46px; padding: 0; line-height: 1.1 }
.levels small { display: block; color: var(--gold); font-size: 10px }
.score { color: var(--gold); font-size: 50px; line-height: 1 }
.results .note { color: var(--accent) }
dl { display: flex; flex-wrap: wrap; gap: 8px 24px; justify-content: center }
dd { font-size: 18px }
.choices .card { width: min(100% - 16px, 760px) }
.options { display: flex; gap: 12px; width: 100% }
.options button { display: flex; flex: 1; flex-direction: column; align-items: center; gap: 10px; padding: 18px 12px; border-color: var(--accent); font-weight: 500 }
.options canvas { flex: none; width: 64px }
.options b { display: block; margin-bottom: 8px; font-size: 17px }
.sheet .card { align-items: stretch; gap: 10px; text-align: left }
.sheet h2 { margin: 0 40px 10px 0; font-size: 24px }
.sheet .row input { flex: 1 }
ol, ul { padding: 0; counter-reset: rank }
li { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 6px; padding: 5px 0; border-bottom: 1px solid var(--edge) }
li b { flex: auto; overflow-wrap: anywhere }
li .row { flex: auto; justify-content: end; gap: 4px }
li .row button:not(.round) { padding-inline: 10px }
li span { color: var(--muted); font-size: 13px }
ol b { color: var(--gold); font-size: 17px }
ol li::before { content: counter(rank); counter-increment: rank; width: 22px; color: var(--muted) }
.setting { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 4px 12px }
.setting > :last-child { flex: 0 1 240px }
.bindings { display: grid; grid-template-columns: repeat(5, 1fr); gap: 4px }
.bindings > span { grid-column: 1 / -1 }
.bindings button { display: grid; padding: 2px; font-size: 13px; overflow-wrap: anywhere }
.toast {
  position: absolute; left: 0; right: 0; width: fit-content; max-width: 90%; margin: 0 auto 10px; padding: 8px 16px;
  border-radius: var(--radius); background: #fff8ea; color: var(--ink); font-weight: 600; pointer-events: none; overflow-wrap: anywhere
}
.toast:empty { padding: 0 }

.toolbar-dock { display: flex; justify-content: center; max-height: 46% }
.toolbar { overflow: auto; padding: 6px; border-radius: 18px 18px 0 0; background: var(--pursuit-panel, #0b1020e6); text-align: center }
.toolbar p { padding: 0 6px 4px; font-size: 14px; color: var(--paper) }
.tools { display: flex; flex-wrap: wrap; gap: 4px; justify-content: center; align-items: center }
.tool { display: grid; place-content: center; place-items: center; align-self: stretch; padding: 2px 9px; font-size: 13px; line-height: 1.15 }
.tool canvas { width: 36px }
.tool small { color: var(--gold) }
.tool[aria-pressed=true] { border-color: var(--gold); background: #3a3420; color: inherit; box-shadow: inset 0 0 0 1.5px var(--gold) }
.tools small:empty { display: none }
.tools .primary { padding-inline: 18px; font-size: 17px }
.tools .primary small { display: block; color: inherit }
.lab-dock { display: flex; min-height: 0 }
.lab { position: relative; display: grid; grid-auto-rows: max-content; align-content: start; gap: 8px; width: var(--lab-width); overflow: auto; padding: 12px; background: var(--pursuit-panel, #111830); font-size: 13px }
.lab h2 { display: flex; align-items: center; height: 44px; font-size: 22px }
.lab .row { gap: 2px }
.lab .row button:not(.round) { padding-inline: 8px }
.timings { min-height: 2.7em; font-variant-numeric: tabular-nums }
.param label { display: flex; justify-content: space-between; align-items: center; gap: 8px; overflow-wrap: anywhere }
.param label > :last-child { flex: none; width: 104px }
.param code { color: var(--muted); font-size: 11px; white-space: nowrap }
fieldset { padding: 0; border: 0 }
legend { width: 100%; margin: 8px 0 6px; padding: 0 0 4px; border-bottom: 1px solid var(--edge); color: var(--accent); font-size: 15px; font-weight: 700 }
.lab .note { position: sticky; top: -12px; z-index: 1; padding: 6px 0; background: inherit }
.lab .note:empty { display: none }

@container (width > 1700px) and (height > 900px) {
  .card, .toolbar, .toast { zoom: 1.35 }
}
@container (aspect-ratio < 1) {
  .docks { flex-direction: column }
  .lab-dock:not(:empty) { height: 42% }
  .lab { width: 100% }
  .with-lab .menu:not(.sheet) { width: 100%; height: 58% }
  .title { background: none }
  .title .card {
    width: 100%; margin: auto 0 0; padding: 70px max(10px, 50% - 220px) 3cqh; border-radius: 0; align-items: center; text-align: center;
    background: linear-gradient(#070b1800, #070b18cc 100px, #070b18f0)
  }
  .title :is(.row, .utilities) { justify-content: center }
}
@container (width < 560px) and (height > 420px) {
  .options { flex-direction: column }
  .options button { flex-direction: row; padding: 10px; text-align: left }
}
@container (width < 420px) {
  .card { gap: 12px; padding: 18px 10px }
  .utilities { gap: 2px }
  .results .primary { flex-basis: 100% }
  .title h2 { font-size: 56px }
  .tool { padding: 2px 4px; font-size: 12px }
  .tool canvas { width: 28px }
}
@container (height < 520px) and (aspect-ratio > 1) {
  .card, .title .card { gap: 8px; padding: 12px 16px; width: min(100% - 12px, 620px) }
  .title .card { margin-left: 1cqw }
  .title { background: linear-gradient(90deg, #070b18d9, #070b1880 60%, #070b1800) }
  h2 { font-size: 22px }
  .title h2 { font-size: 42px }
  .title .help { max-width: 460px; font-size: 14px }
  .title .primary { min-height: 48px; font-size: 22px }
  .score { font-size: 32px }
  .keys { display: none }
  .play-area { flex-direction: row }
  .toolbar-dock { max-height: none; max-width: min(38%, 236px) }
  .toolbar { border-radius: 0; align-content: safe center }
  .tool { padding: 2px 4px; font-size: 12px }
  .tool canvas { width: 26px }
  .docks, .menu { --lab-width: min(300px, 45cqw) }
}
@container (height < 330px) {
  .card, .title .card { gap: 5px; padding: 8px }
  .title h2 { font-size: 28px }
  .title .help { max-width: 280px; font-size: 13px }
  .pause p, .results .nearest, .options canvas { display: none }
  .results dl { gap: 0 14px }
  .results dl div { display: flex; align-items: center; gap: 5px }
  .results dd { font-size: 14px }
  .results .score { font-size: 24px }
  .results .primary { min-height: 44px }
  .tools .primary { order: -1; min-height: 44px }
  .options button { padding: 10px 6px; font-size: 13px }
}
@media (prefers-contrast: more) {
  .frame { --edge: #a9b6d6; --muted: var(--paper); --prose: var(--paper) }
}
@media (prefers-contrast: more), (prefers-reduced-transparency: reduce), (forced-colors: active) {
  .card, .title .card, .toolbar, .field > button { background: var(--panel) }
  .title .card { padding-block: 16px }
}
@media (forced-colors: active) {
  .card, .title .card, .loading .card, .toolbar, .lab, .toast { background: Canvas }
  .card, .toast:not(:empty), .primary, .segments, .segments button, .waiting, .calendar, .week div { border: 1px solid }
  .title h2 { filter: none }
  .frame button[aria-pressed=true], .week .done { forced-color-adjust: none; background: Highlight; color: HighlightText; box-shadow: none }
  .frame button[aria-pressed=true] small { color: inherit }
  button[aria-disabled=true] { color: GrayText; opacity: 1 }
  .frame svg { color: inherit }
}`;

/** @type {WeakMap<Document, CSSStyleSheet>} a sheet can only be adopted in the document that made it */
const sheets = new WeakMap();

/** @param {Document} owner */
export function styleSheet(owner) {
  let sheet = sheets.get(owner);
  if (!sheet) {
    sheet = new (owner.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(withPreferredText(STYLES + HOME_STYLES));
    sheets.set(owner, sheet);
  }
  return sheet;
}

/**
 * What the `width` and `height` attributes ask for. Any of the page's own rules outweighs it.
 * @param {{ width: number, height: number }} size 0 for either leaves it to the other
 */
export function sizeRule({ width, height }) {
  if (!width && !height) return "";
  const shape = width && height ? `${width} / ${height}` : "16 / 9";
  return `:host { width: ${width || (height * 16) / 9}px; max-width: 100%; aspect-ratio: ${shape} }`;
}

/**
 * Small text follows the size that the player has set in their browser. `rem` would follow the host page's.
 * @param {string} styles
 */
function withPreferredText(styles) {
  return styles.replace(/font-size: ?(1[0-7](?:\.5)?)px/g, "font-size: calc($1 * var(--pt))");
}
