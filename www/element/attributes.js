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

  /** The page that shared links open, if there is one. */
  get sharePage() {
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
