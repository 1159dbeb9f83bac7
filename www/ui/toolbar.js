// A game's own buttons, along the edge of the field.

/** @import { Uses } from "../element/app.js" */
/** @import { Button, Toolbar } from "../pursuit-arcade.js" */
/** @import { RunHandle } from "../runtime/run-handle.js" */
import { box, button, iconButton, iconCanvas, lettering, make } from "./dom.js";
import { openMaps, presentMap, shareMap } from "./maps.js";
import { offerLink } from "./sheet.js";
import { timeControls } from "./time-controls.js";

/** @type {Toolbar} */
const EMPTY = { buttons: [], note: undefined, hasTimeControls: false };

export class ToolbarView {
  #parts;
  #toolbar = EMPTY;
  #note = make("p");
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** What the buttons were built for. While it holds, they are updated in place, so none vanishes under a finger. */
  #shape = "";

  /** @param {Uses<"say" | "attributes" | "runs" | "shell" | "screens" | "devices">} parts */
  constructor(parts) {
    this.#parts = parts;
    // After a click or tap, keys go back to the game. Someone who tabbed here stays.
    parts.shell.toolbarDock.addEventListener("click", ({ detail }) => {
      if (detail && !parts.shell.hasMenu) parts.shell.frame.focus({ preventScroll: true });
    });
  }

  get hasTools() {
    return this.#toolbar.buttons.length > 0;
  }

  /**
   * @param {boolean} rebuilds even if the game's tools are as they were
   * @returns {boolean} whether anything changed
   */
  update(rebuilds) {
    const {
      say,
      shell,
      runs: { run },
    } = this.#parts;

    const changed = run ? run.call((player) => player.changedToolbar()) : EMPTY;
    if (!changed && !rebuilds) return false;
    this.#toolbar = changed ?? this.#toolbar;
    const { buttons, note, hasTimeControls } = this.#toolbar;
    const shape = JSON.stringify([buttons.map((tool) => [tool.hasIcon, tool.isPrimary]), hasTimeControls, !note]);
    if (rebuilds || shape !== this.#shape) shell.replace(shell.toolbarDock, run && this.#build(run), true);
    this.#shape = shape;
    this.#note.textContent = note ? say(note) : "";
    for (const [place, tool] of buttons.entries()) if (run) this.#show(run, tool, place);
    return true;
  }

  /** @param {RunHandle} run */
  #build(run) {
    const parts = this.#parts;
    const { say, attributes, runs, screens } = parts;
    const [{ phase }, { buttons: tools, note, hasTimeControls }] = [runs, this.#toolbar];
    const pictured = tools.filter((tool) => tool.hasIcon);
    const buttons = tools.map((tool, place) => {
      const click = () => made.matches("[aria-disabled=true]") || runs.act((player) => player.useTool(place));
      /** @type {HTMLButtonElement} */
      const made = make("button", {
        type: "button",
        class: tool.isPrimary ? "primary" : "tool",
        click,
        "aria-keyshortcuts": pictured.indexOf(tool) + 1 || undefined,
      });
      made.append(tool.hasIcon ? iconCanvas(36) : "", make("span"), make("small"));
      return made;
    });
    this.#buttons = buttons;
    const extras = hasTimeControls && phase !== "setup" && !screens.lab ? timeControls(parts, run) : [];
    if (hasTimeControls && !screens.lab && attributes.shows("lab"))
      extras.push(iconButton("lab", say("lab.heading"), () => screens.openLab()));
    if (run.mode.editsMap && phase === "setup") {
      extras.push(button(say("maps.keep"), () => openMaps(parts), { class: "tool" }));
      const share = () => shareMap(parts, presentMap(parts));
      if (attributes.sharePage) extras.push(iconButton("share", say("share.heading"), share));
    }
    if (hasTimeControls && phase === "setup" && attributes.sharePage) {
      extras.push(iconButton("share", say("share.heading"), () => offerLink(parts, (player) => player.link())));
    }
    const isPrimary = (/** @type {HTMLElement} */ button) => button.className === "primary";
    const row = [...buttons.filter((button) => !isPrimary(button)), ...extras, ...buttons.filter(isPrimary)];
    if (row.length === 0 && !note) return undefined;
    const bar = make("div", { role: "group", "aria-label": say("tool.heading"), class: "tools" }, ...row);
    return box("toolbar", note && this.#note, bar);
  }

  /**
   * @param {RunHandle} run
   * @param {Button} tool
   * @param {number} place
   */
  #show(run, { name, badge, isPressed, isDisabled, isPrimary }, place) {
    const button = this.#buttons[place];
    const [picture, words, small] = ["canvas", ":scope > span", "small"].map((part) => button?.querySelector(part));
    const said = this.#parts.say(name);
    if (!button || !words || !small) return;
    if (words.textContent !== said) words.replaceChildren(isPrimary ? lettering(said) : said);
    if (small.textContent !== badge) small.textContent = badge;
    if (isPressed === undefined) button.removeAttribute("aria-pressed");
    else button.setAttribute("aria-pressed", String(isPressed));
    // A truly disabled button would drop focus, and so pause the game.
    button.setAttribute("aria-disabled", String(isDisabled));
    if (picture instanceof HTMLCanvasElement && picture.dataset.icon !== name.key) {
      picture.dataset.icon = name.key;
      // Setting the width clears it.
      picture.width = picture.height;
      run.call((player) => player.paintTool(picture, place));
    }
  }
}
