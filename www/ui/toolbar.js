// A game's own buttons, along the edge of the field.

/** @import { Cabinet } from "../runtime/cabinet.js" */
/** @import { Match } from "../runtime/match.js" */
/** @import { Tool, Toolbar } from "../types/engine.js" */
import { box, iconButton, iconCanvas, lettering, make } from "./dom.js";
import { mapsSheet, shareMap } from "./maps.js";
import { transport } from "./transport.js";

/** @type {Toolbar} */
const EMPTY = { tools: [], note: "", transport: false };

export class ToolbarView {
  #cabinet;
  #toolbar = EMPTY;
  #note = make("p");
  /** @type {Map<number, HTMLButtonElement>} */
  #buttons = new Map();
  /** What the buttons were built for. While it holds, they are updated in place, so none vanishes under a finger. */
  #shape = "";

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
    // After a click or tap, keys go back to the game. Someone who tabbed here stays.
    cabinet.shell.toolbarDock.addEventListener("click", ({ detail }) => {
      if (detail && !cabinet.shell.hasMenu) cabinet.shell.frame.focus({ preventScroll: true });
    });
  }

  get hasTools() {
    return this.#toolbar.tools.length > 0;
  }

  /**
   * @param {boolean} rebuilds even if the game's tools are as they were
   * @returns {boolean} whether anything changed
   */
  update(rebuilds) {
    const { match, shell } = this.#cabinet;
    /** @type {Toolbar | undefined} */
    const changed = match ? match.call((player) => player.changedToolbar()) : EMPTY;
    if (!changed && !rebuilds) return false;
    this.#toolbar = changed ?? this.#toolbar;
    const { tools, note } = this.#toolbar;
    const shape = `${tools.map((tool) => tool.id)} ${this.#toolbar.transport} ${note === ""}`;
    if (rebuilds || shape !== this.#shape) shell.replace(shell.toolbarDock, match && this.#build(match), true);
    this.#shape = shape;
    this.#note.textContent = note;
    for (const tool of tools) if (match) this.#show(match, tool);
    return true;
  }

  /** @param {Match} match */
  #build(match) {
    const cabinet = this.#cabinet;
    const { say, screens, phase } = cabinet;
    const { tools, note, transport: hasTransport } = this.#toolbar;
    const pictured = tools.filter((tool) => tool.icon !== undefined);
    this.#buttons.clear();
    for (const tool of tools) {
      const click = () => button.ariaDisabled === "true" || cabinet.act((player) => player.useTool(tool.id));
      const kind = tool.primary ? "primary" : "tool";
      const button = make("button", {
        type: "button",
        class: kind,
        click,
        "aria-keyshortcuts": pictured.indexOf(tool) + 1 || undefined,
      });
      button.append(tool.icon === undefined ? "" : iconCanvas(36), make("span"), make("small"));
      this.#buttons.set(tool.id, button);
    }
    const buttons = [...this.#buttons.values()];
    const extras = hasTransport && phase !== "setup" && !cabinet.lab ? transport(cabinet, match) : [];
    if (hasTransport && !cabinet.lab) extras.push(iconButton("lab", say("Lab|实验室"), () => screens.openLab()));
    if (match.mode.edits_map && phase === "setup") {
      extras.push(iconButton("map", say("Keep|保存"), () => screens.open(mapsSheet)));
      const share = () => shareMap(cabinet, match.details().map ?? "", cabinet.place.name ?? "");
      if (cabinet.sharePage) extras.push(iconButton("share", say("Share|分享"), share));
    }
    const isPrimary = (/** @type {HTMLElement} */ button) => button.className === "primary";
    const row = [...buttons.filter((button) => !isPrimary(button)), ...extras, ...buttons.filter(isPrimary)];
    if (row.length === 0 && !note) return undefined;
    const bar = make("div", { role: "group", "aria-label": say("Tools|工具"), class: "tools" }, ...row);
    return box("toolbar", note !== "" && this.#note, bar);
  }

  /**
   * @param {Match} match
   * @param {Tool} tool
   */
  #show(match, { id, name, badge, icon, pressed, disabled, primary }) {
    const button = this.#buttons.get(id);
    const [picture, words, small] = ["canvas", ":scope > span", "small"].map((part) => button?.querySelector(part));
    const said = this.#cabinet.say(name);
    if (!button || !words || !small) return;
    if (words.textContent !== said) words.replaceChildren(primary ? lettering(said) : said);
    if (small.textContent !== badge) small.textContent = badge;
    button.ariaPressed = pressed === undefined ? null : String(pressed);
    // A truly disabled button would drop focus, and so pause the game.
    button.ariaDisabled = String(disabled);
    if (picture instanceof HTMLCanvasElement && icon !== undefined && picture.dataset.icon !== String(icon)) {
      picture.dataset.icon = String(icon);
      // Setting the width clears it.
      picture.width = picture.height;
      match.call((player) => player.paintIcon(picture, icon));
    }
  }
}
