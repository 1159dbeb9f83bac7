// The lab: a panel made from a game's parameter table, with time controls and the AI's overlay.

/** @import { Uses } from "../element/app.js" */
/** @import { Param } from "../pursuit-arcade.js" */
/** @import { ParamControl } from "./param-control.js" */
/** @import { RunHandle } from "../runtime/run-handle.js" */
import { engine } from "../runtime/engine.js";
import { frameTimes } from "../runtime/frame-loop.js";
import { writeLink } from "../runtime/links.js";
import { box, button, iconButton, lettering, make } from "./dom.js";
import { paramControl } from "./param-control.js";
import { offerLink, offerToCopy } from "./sheet.js";
import { timeControls } from "./time-controls.js";

const MILLISECONDS_BETWEEN_TIMINGS = 400;

export class Lab {
  showsThinking = true;
  isBotPlaying = false;
  #parts;
  #timings = make("p", { class: "timings" });
  #controls = box("row");
  #flaw = make("p", { class: "note" });
  /** @type {Map<string, ParamControl>} by name */
  #params = new Map();
  #timedAt = 0;
  /** The language and mode that the panel was built for. It outlives a run, since a control may be in use. */
  #builtFor = "";

  /** @param {Uses<"say" | "attributes" | "runs" | "shell" | "screens">} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  close() {
    const {
      shell,
      runs: { run },
    } = this.#parts;
    shell.replace(shell.labDock, undefined, false);
    run?.setSpeed(1);
    run?.call((player) => player.stopFollowing());
    run?.change((player) => player.lendToBot(false));
  }

  render() {
    const parts = this.#parts;
    const { say, attributes, runs, shell, screens } = parts;
    const { run } = runs;
    if (!run) return;
    const wanted = `${attributes.lang} ${run.mode.id}`;
    if (wanted !== this.#builtFor) shell.replace(shell.labDock, this.#panel(run), true);
    this.#builtFor = wanted;
    const { params, flaw } = run.details();
    for (const { param, value } of params) this.#params.get(param.name)?.show(value);
    this.#flaw.textContent = flaw ? say(flaw) : "";

    const toggleThinking = () => {
      this.showsThinking = !this.showsThinking;
      screens.refresh();
    };
    const thinking = button(say("lab.overlay"), toggleThinking, {
      "aria-pressed": this.showsThinking,
      title: say("lab.overlay.help"),
    });
    const bot = button(say("lab.bot"), () => this.lendToBot(!this.isBotPlaying), {
      "aria-pressed": this.isBotPlaying,
      title: say("lab.bot.help"),
    });
    shell.replace(this.#controls, box("row", ...timeControls(parts, run), thinking, bot), true);
  }

  /** @param {boolean} isLent */
  lendToBot(isLent) {
    this.isBotPlaying = isLent;
    this.#parts.runs.act((player) => player.lendToBot(isLent));
    this.#parts.screens.refresh();
  }

  /** The player has reached for the controls. */
  takeOver() {
    if (this.isBotPlaying) this.lendToBot(false);
  }

  /**
   * @param {number} x on the canvas
   * @param {number} y
   * @returns {boolean} whether that changed whom the camera follows
   */
  follow(x, y) {
    const { runs } = this.#parts;
    // In set-up, a tap is already a move.
    const hasChanged = runs.phase !== "setup" && Boolean(runs.run?.call((player) => player.follow(x, y)));
    if (hasChanged) runs.act((player) => player.tick(0));
    return hasChanged;
  }

  showTimings() {
    const {
      say,
      runs: { run },
    } = this.#parts;
    if (!run || performance.now() - this.#timedAt < MILLISECONDS_BETWEEN_TIMINGS) return;
    this.#timedAt = performance.now();
    const megabytes =
      ((run.call((player) => player.canvasBytes()) ?? 0) + (engine.memory?.buffer.byteLength ?? 0)) / 2 ** 20;
    this.#timings.textContent = say("lab.timings", {
      step: run.timings.step.toFixed(2),
      draw: run.timings.draw.toFixed(1),
      frame: frameTimes.cost.toFixed(1),
      fps: Math.round(1000 / (frameTimes.interval || Infinity)),
      megabytes: megabytes.toFixed(1),
    });
  }

  /** @param {RunHandle} run */
  #panel(run) {
    const parts = this.#parts;
    const { say, attributes, runs, screens } = parts;
    const close = () => {
      screens.closeLab();
      screens.isHeld = false;
      screens.refresh();
    };
    // After a click or tap, keys go back to the game. Someone who tabbed here stays.
    const click = (/** @type {MouseEvent} */ { detail, target }) =>
      detail && target instanceof Element && target.closest("button") && this.#returnKeys();

    return make(
      "section",
      { class: "lab", "aria-label": say("lab.heading"), click },
      make("h2", {}, lettering(say("lab.heading"))),
      iconButton("close", say("menu.close"), close, { class: "round close" }),
      this.#controls,
      this.#timings,
      make("p", {}, say("lab.help")),
      this.#flaw,
      ...this.#groups(run),
      box(
        "row",
        button(say("lab.reset"), () => runs.start("defaultParams")),
        Boolean(attributes.sharePage) &&
          button(say("lab.link"), () => offerLink(parts, (player) => player.link(), { heading: say("lab.link") })),
        attributes.shows("share") && button(say("lab.embed"), () => screens.attempt(() => this.#offerEmbedCode())),
      ),
    );
  }

  /** @param {RunHandle} run */
  #groups(run) {
    const { say, attributes } = this.#parts;
    /** @type {Map<string, HTMLElement>} */
    const groups = new Map();
    for (const { param } of run.details().params) {
      const heading = say(param.heading);
      const group = groups.get(heading) ?? make("fieldset", {}, make("legend", {}, heading));
      const change = (/** @type {string} */ typed) => this.#change(param, typed);
      const control = paramControl(attributes, param, { change, done: () => this.#returnKeys() });
      group.append(control.element);
      groups.set(heading, group);
      this.#params.set(param.name, control);
    }
    return groups.values();
  }

  /**
   * @param {Param} param
   * @param {string} typed
   */
  #change({ name, isLive }, typed) {
    const { runs, screens } = this.#parts;
    screens.attempt(() =>
      isLive ? runs.act((player) => player.tune(name, typed)) : runs.start({ withParam: { name, typed } }),
    );
    this.render();
  }

  #returnKeys() {
    const { shell } = this.#parts;
    if (!shell.labDock.inert) shell.frame.focus({ preventScroll: true });
  }

  #offerEmbedCode() {
    const { say, attributes, runs } = this.#parts;
    const { sharePage } = attributes;
    const link = { ...runs.run?.call((player) => player.link()), rules: "" };
    const given = Object.entries(link).filter(([, value]) => value);
    const written = given.map(([name, value]) => ` ${name}="${value.replaceAll("&", "&amp;")}"`).join("");
    const lines = [
      "<style>pursuit-game:not(:defined) { display: block; aspect-ratio: 16 / 9 }</style>",
      `<script type="module" src="${sharePage ? new URL("pursuit.js", writeLink(sharePage, {})) : "pursuit.js"}"></script>`,
      `<pursuit-game${written}></pursuit-game>`,
    ];
    offerToCopy(this.#parts, say("lab.embed"), lines.join("\n"));
  }
}
