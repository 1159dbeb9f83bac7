// The lab: a panel made from a game's parameter table, with time controls and the AI's overlay.

/** @import { Uses } from "../element/app.js" */
/** @import { Param } from "../pursuit-arcade.js" */
/** @import { RunHandle } from "../runtime/run-handle.js" */
import { engine } from "../runtime/engine.js";
import { frameTimes } from "../runtime/frame-loop.js";
import { writeLink } from "../runtime/links.js";
import { box, button, iconButton, lettering, make } from "./dom.js";
import { paramControl } from "./param-control.js";
import { offerToCopy } from "./sheet.js";
import { timeControls } from "./time-controls.js";

const MILLISECONDS_BETWEEN_TIMINGS = 400;

export class Lab {
  showsThinking = true;
  #parts;
  #timings = make("p", { class: "timings" });
  #controls = box("row");
  #timedAt = 0;
  #lang = "";
  #isApplying = false;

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
  }

  /** @param {boolean} isAnotherRun */
  render(isAnotherRun) {
    const parts = this.#parts;
    const {
      say,
      shell,
      screens,
      attributes: { lang },
      runs: { run },
    } = parts;
    if (!run) return;
    // The sliders outlive a pause or a step, and a restart of their own, since one may be in use.
    if ((isAnotherRun && !this.#isApplying) || lang !== this.#lang)
      shell.replace(shell.labDock, this.#panel(run), true);
    this.#lang = lang;
    const toggleThinking = () => {
      this.showsThinking = !this.showsThinking;
      screens.refresh();
    };
    const thinking = button(say("lab.overlay"), toggleThinking, {
      "aria-pressed": this.showsThinking,
      title: say("lab.overlay.help"),
    });
    shell.replace(this.#controls, box("row", ...timeControls(parts, run), thinking), true);
  }

  /**
   * @param {number} x on the canvas
   * @param {number} y
   */
  follow(x, y) {
    // On a board, a tap is already a move.
    const { runs } = this.#parts;
    if (runs.phase !== "setup") runs.run?.call((player) => player.follow(x, y));
    runs.act((player) => player.tick(0));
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
    const {
      say,
      runs,
      screens,
      attributes: { sharePage },
    } = parts;
    const close = () => {
      screens.closeLab();
      screens.isHeld = false;
      screens.refresh();
    };
    const link = () => (runs.run ?? run).details().link;
    const copyLink = () => offerToCopy(parts, say("lab.link"), writeLink(sharePage, link()));
    const copyEmbed = () => {
      const attributes = Object.entries({ ...link(), rules: "" }).flatMap(([name, value]) =>
        value ? [` ${name}="${value.replaceAll("&", "&amp;")}"`] : [],
      );
      const script = sharePage ? new URL("pursuit.js", writeLink(sharePage, {})) : "pursuit.js";
      offerToCopy(
        parts,
        say("lab.embed"),
        `<script type="module" src="${script}"></script>\n<pursuit-game${attributes.join("")}></pursuit-game>`,
      );
    };

    return make(
      "section",
      { class: "lab", "aria-label": say("lab.heading") },
      make("h2", {}, lettering(say("lab.heading"))),
      iconButton("close", say("menu.close"), close, { class: "round close" }),
      this.#controls,
      this.#timings,
      make("p", {}, say("lab.help")),
      ...run
        .details()
        .params.map(({ param, value }) =>
          paramControl(say, param, value, (typed) => screens.attempt(() => this.#apply(param, typed))),
        ),
      box(
        "row",
        button(say("lab.reset"), () => runs.start("defaultParams")),
        Boolean(sharePage) && button(say("lab.link"), copyLink),
        button(say("lab.embed"), copyEmbed),
      ),
    );
  }

  /**
   * Throws a message if the value is not allowed.
   * @param {Param} param
   * @param {string} typed
   */
  #apply({ name, isLive }, typed) {
    const { runs } = this.#parts;
    if (isLive) return runs.act((player) => player.tune(name, typed));
    this.#isApplying = true;
    try {
      runs.start({ withParam: { name, typed } });
    } finally {
      this.#isApplying = false;
    }
  }
}
