// The lab: a panel made from a game's parameter table, with time controls and the AI's overlay.

/** @import { Cabinet } from "../runtime/cabinet.js" */
/** @import { Match } from "../runtime/match.js" */
/** @import { Param } from "../types/engine.js" */
import { engine } from "../runtime/engine.js";
import { writeLink } from "../runtime/links.js";
import { frameTimes } from "../runtime/loop.js";
import { box, button, iconButton, lettering, make } from "./dom.js";
import { offerToCopy } from "./sheet.js";
import { transport } from "./transport.js";

/** A slider's positions, where its range is too wide for one each. */
const NOTCHES = 200;
const MILLISECONDS_BETWEEN_TIMINGS = 400;

export class Lab {
  showsThinking = true;
  #cabinet;
  #timings = make("p", { class: "timings" });
  #controls = box("row");
  #timedAt = 0;
  #lang = "";
  #isApplying = false;

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
  }

  close() {
    const { shell, match } = this.#cabinet;
    shell.replace(shell.labDock, undefined, false);
    match?.setSpeed(1);
    match?.call((player) => player.stopFollowing());
  }

  /** @param {boolean} isAnotherRun */
  render(isAnotherRun) {
    const cabinet = this.#cabinet;
    const { match, shell, say, lang } = cabinet;
    if (!match) return;
    // The sliders outlive a pause or a step, and a restart of their own, since one may be in use.
    if ((isAnotherRun && !this.#isApplying) || lang !== this.#lang)
      shell.replace(shell.labDock, this.#panel(match), true);
    this.#lang = lang;
    const toggleThinking = () => {
      this.showsThinking = !this.showsThinking;
      cabinet.refresh();
    };
    const thinking = button(say("AI|AI"), toggleThinking, {
      "aria-pressed": this.showsThinking,
      title: say("Show what the AI is thinking|显示 AI 的想法"),
    });
    shell.replace(this.#controls, box("row", ...transport(cabinet, match), thinking), true);
  }

  /**
   * @param {number} x on the canvas
   * @param {number} y
   */
  follow(x, y) {
    // On a board, a tap is already a move.
    const { match, phase } = this.#cabinet;
    if (phase !== "setup") match?.call((player) => player.follow(x, y));
    this.#cabinet.act((player) => player.tick(0));
  }

  showTimings() {
    const { match, say } = this.#cabinet;
    if (!match || performance.now() - this.#timedAt < MILLISECONDS_BETWEEN_TIMINGS) return;
    this.#timedAt = performance.now();
    const megabytes = (match.details().bytes + (engine.memory?.buffer.byteLength ?? 0)) / 2 ** 20;
    this.#timings.textContent = say(
      "Step {0} ms · draw {1} ms · frame {2} ms · {3} fps · {4} MB|步进 {0} 毫秒 · 绘制 {1} 毫秒 · 整帧 {2} 毫秒 · {3} 帧/秒 · {4} MB",
      match.timings.step.toFixed(2),
      match.timings.draw.toFixed(1),
      frameTimes.cost.toFixed(1),
      Math.round(1000 / (frameTimes.interval || Infinity)),
      megabytes.toFixed(1),
    );
  }

  /** @param {Match} match */
  #panel(match) {
    const cabinet = this.#cabinet;
    const { say, screens, sharePage } = cabinet;
    const { game, mode } = match;
    const { values } = match.details();
    const modeBit = 1 << game.modes.indexOf(mode);
    const close = () => {
      screens.closeLab();
      cabinet.isHeld = false;
      cabinet.refresh();
    };
    const place = () => {
      const { seed, params, map = "" } = (cabinet.match ?? match).details();
      return { game: game.id, mode: mode.id, seed: `${seed}`, params, map };
    };
    const copyLink = () =>
      offerToCopy(cabinet, say("Link|链接"), writeLink(sharePage, { ...place(), rules: `${game.rules}` }));
    const copyEmbed = () => {
      const attributes = Object.entries(place()).flatMap(([name, value]) =>
        value ? [` ${name}="${value.replaceAll("&", "&amp;")}"`] : [],
      );
      const script = sharePage ? new URL("pursuit.js", writeLink(sharePage, {})) : "pursuit.js";
      offerToCopy(
        cabinet,
        say("Embed code|嵌入代码"),
        `<script type="module" src="${script}"></script>\n<pursuit-game${attributes.join("")}></pursuit-game>`,
      );
    };

    return make(
      "section",
      { class: "lab", "aria-label": say("Lab|实验室") },
      make("h2", {}, lettering(say("Lab|实验室"))),
      iconButton("close", say("Close|关闭"), close, { class: "round close" }),
      this.#controls,
      this.#timings,
      make(
        "p",
        {},
        say(
          "Tap a creature to follow it. A value marked ↻ restarts the run.|点按生物即可跟随。标有 ↻ 的数值会重新开局。",
        ),
      ),
      ...game.params.map(
        (param, row) => Boolean(param.modes & modeBit) && this.#control(param, row, values[row] ?? ""),
      ),
      box(
        "row",
        button(say("Reset|重置"), () => cabinet.replay({ params: "", ...(mode.ranked && { checkpoint: [] }) })),
        Boolean(sharePage) && button(say("Link|链接"), copyLink),
        button(say("Embed code|嵌入代码"), copyEmbed),
      ),
    );
  }

  /**
   * Throws a message if the value is not allowed.
   * @param {Param} param
   * @param {number} row
   * @param {string} typed
   */
  #apply({ name, live }, row, typed) {
    const cabinet = this.#cabinet;
    if (live) return cabinet.act((player) => player.tune(row, typed));
    const params = cabinet.match?.call((player) => player.paramsWith(row, typed)) ?? "";
    this.#isApplying = true;
    cabinet.replay({ params, seed: `${cabinet.match?.first.seed}`, ...(name === "level" && { checkpoint: [] }) });
    this.#isApplying = false;
  }

  /**
   * @param {Param} param
   * @param {number} row
   * @param {string} value
   */
  #control(param, row, value) {
    const cabinet = this.#cabinet;
    const { name, min, max, whole, options, live } = param;
    const apply = (/** @type {string} */ typed) => cabinet.screens.attempt(() => this.#apply(param, row, typed));
    const label = make("label", {}, make("code", {}, live ? name : `${name} ↻`));
    const control = box("param", label, make("small", {}, cabinet.say(param.help)));
    if (options.length) {
      const list = make("select", {}, ...options.map((option) => make("option", {}, option)));
      list.addEventListener("change", () => apply(list.value));
      list.value = value;
      label.append(list);
      return control;
    }

    // Over a wide range, most of the travel goes to the small values.
    const power = max - min > 1500 ? 3 : 1;
    const notches = whole && max - min <= NOTCHES ? max - min : NOTCHES;
    const notchOf = (/** @type {number} */ number) =>
      (Math.max(0, number - min) / (max - min)) ** (1 / power) * notches;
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
      if (live) apply(field.value);
    });
    slider.addEventListener("change", () => live || apply(field.value));
    label.append(field);
    control.append(slider);
    return control;
  }
}
