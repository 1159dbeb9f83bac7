// What the host page asks for, read afresh from the element's attributes.

/** @import { Say } from "../ui/words.js" */
import { origins } from "../runtime/engine.js";
import { placeOf } from "../runtime/links.js";
import { languageOf, translate } from "../ui/words.js";

export class Attributes {
  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
  }

  get place() {
    return placeOf(this.host);
  }

  get isAutoplay() {
    return this.host.hasAttribute("autoplay");
  }

  get isManual() {
    return this.host.hasAttribute("manual");
  }

  get showsOverlay() {
    return this.host.hasAttribute("overlay");
  }

  /** Whether the wasm waits for a press. */
  get loadsOnClick() {
    return this.host.getAttribute("loading")?.trim().toLowerCase() === "click";
  }

  /** In CSS pixels, or 0 where none is asked for. */
  get size() {
    const length = (/** @type {string} */ name) =>
      Math.max(0, Number.parseInt(this.host.getAttribute(name) ?? "", 10) || 0);
    return { width: length("width"), height: length("height") };
  }

  /** @param {"lab" | "modes" | "difficulty" | "settings" | "records" | "share"} part */
  shows(part) {
    return !this.host
      .getAttribute("hide")
      ?.toLowerCase()
      .split(/[\s,;]+/)
      .includes(part);
  }

  /** The page that shared links open, if there is one and sharing is offered. */
  get sharePage() {
    if (!this.shows("share")) return "";
    return this.host.getAttribute("share-url")?.trim() || origins.page;
  }

  get wasmUrl() {
    return this.host.getAttribute("wasm-url")?.trim() || origins.wasm;
  }

  get lang() {
    return languageOf(this.host);
  }

  /** @type {Say} */
  say = (text, values) => translate(this.lang, text, values);
}
