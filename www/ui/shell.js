// The element's fixed parts: canvas, docks, menu slot and toast, with focus and size.

import { box, drawing, make } from "./dom.js";
import { controlsIn } from "./focus.js";
import { FullScreen } from "./full-screen.js";
import { sizeRule, styleSheet } from "./styles.js";

const TOAST_MILLISECONDS = 6000;
/** Results and choices ignore presses until there has been none for this long, or they have shown for this long. */
const [DEAF_MILLISECONDS, LONGEST_DEAFNESS] = [700, 3000];
/** A browser's usual size of text, in pixels. */
const USUAL_TEXT = 16;

export class Shell {
  canvas = make("canvas", { "aria-hidden": true });
  /** The part of the canvas that the docks leave free. It holds the pause button. */
  field = box("field");
  toolbarDock = box("toolbar-dock");
  labDock = box("lab-dock");
  posterSlot = make("slot", { name: "poster" });
  #menuSlot = box("menu-slot");
  #toast = make("div", { class: "toast", role: "status" });
  frame = make(
    "div",
    { class: "frame", tabindex: 0, role: "group" },
    this.canvas,
    this.posterSlot,
    box("docks", box("play-area", this.field, this.toolbarDock), this.labDock),
    this.#menuSlot,
    this.#toast,
  );
  #root;
  #sizeSheet;
  #sizeRule = "";
  #toastTimer = 0;
  #menuArrivedAt = 0;
  #deafTimer = 0;

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} root
   */
  constructor(host, root) {
    this.#root = root;
    this.fullScreen = new FullScreen(host, this.frame);
    this.#sizeSheet = new (host.ownerDocument.defaultView ?? window).CSSStyleSheet();
    root.adoptedStyleSheets = [styleSheet(host.ownerDocument), this.#sizeSheet];
    // As a picture does, this gives the element a width where its parent has none, and yields to one that has.
    root.replaceChildren(
      drawing("svg", { class: "natural-size", width: 960, height: 1, "aria-hidden": true }),
      this.frame,
    );
    this.frame.style.setProperty(
      "--pt",
      `${Number.parseFloat(getComputedStyle(this.frame).fontSize) / USUAL_TEXT || 1}px`,
    );
    this.#menuSlot.addEventListener("pointerdown", () => this.isInterrupting && this.stayDeaf());
  }

  /** @param {{ width: number, height: number }} size 0 for either leaves it to the page */
  setSize(size) {
    const rule = sizeRule(size);
    if (rule !== this.#sizeRule) this.#sizeSheet.replaceSync(rule);
    this.#sizeRule = rule;
  }

  dispose() {
    clearTimeout(this.#deafTimer);
    clearTimeout(this.#toastTimer);
    this.canvas.width = 0;
    this.#root.replaceChildren();
  }

  get hasMenu() {
    return this.#menuSlot.hasChildNodes();
  }

  /** Whether results or choices have only just cut in on play, so that a button may still be being mashed. */
  get isInterrupting() {
    return this.#menuSlot.classList.contains("deaf");
  }

  /** A press has been ignored, so the next must wait again. */
  stayDeaf() {
    const left = Math.min(DEAF_MILLISECONDS, this.#menuArrivedAt + LONGEST_DEAFNESS - performance.now());
    this.#menuSlot.classList.add("deaf");
    clearTimeout(this.#deafTimer);
    this.#deafTimer = window.setTimeout(() => this.#menuSlot.classList.remove("deaf"), left);
  }

  get focused() {
    return /** @type {HTMLElement | null} */ (this.#root.activeElement);
  }

  get hasFocus() {
    return this.focused !== null;
  }

  /** Where arrows and gamepads move. */
  get focusScope() {
    return this.hasMenu ? this.#menuSlot : this.frame;
  }

  /**
   * Where an event happened in the canvas's own pixels, however the host has scaled it.
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  pointOf({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const [across, down] = [this.canvas.clientWidth / box.width || 1, this.canvas.clientHeight / box.height || 1];
    return [(clientX - box.left) * across, (clientY - box.top) * down];
  }

  /** @param {MouseEvent | Touch} point */
  controlAt({ clientX, clientY }) {
    return this.#root.elementFromPoint(clientX, clientY)?.closest("button");
  }

  safeArea() {
    const { offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight } = this.field;
    return { left, top, right: left + (offsetWidth || 320), bottom: top + (offsetHeight || 180) };
  }

  /**
   * Replaces the contents of a slot without the element losing focus, which would pause it.
   * @param {HTMLElement} slot
   * @param {HTMLElement | undefined} content
   * @param {boolean} isRedrawn the same thing as before, so focus and scrolling keep their places
   */
  replace(slot, content, isRedrawn) {
    const place = this.focused && slot.contains(this.focused) ? controlsIn(slot).indexOf(this.focused) : -1;
    const scrolled = slot.firstElementChild?.scrollTop ?? 0;
    if (slot.contains(this.focused)) this.frame.focus({ preventScroll: true });
    slot.replaceChildren(...(content ? [content] : []));
    if (!isRedrawn || !content) return;
    content.scrollTop = scrolled;
    controlsIn(slot)[place]?.focus({ preventScroll: true });
  }

  /**
   * @param {HTMLElement | undefined} menu
   * @param {boolean} isRedrawn
   */
  showMenu(menu, isRedrawn) {
    const hadMenu = this.hasMenu;
    const coversLab = Boolean(menu?.matches(".sheet"));
    const mayTakeFocus = this.hasFocus && (coversLab || !this.labDock.contains(this.focused));
    if (menu && !isRedrawn && mayTakeFocus) this.frame.focus({ preventScroll: true });
    this.replace(this.#menuSlot, menu, isRedrawn);
    menu?.classList.toggle("arriving", !hadMenu);
    if (!menu?.matches(".results, .choices")) this.#menuSlot.classList.remove("deaf");
    else if (!hadMenu) {
      this.#menuArrivedAt = performance.now();
      this.stayDeaf();
    }
    for (const covered of [this.field, this.toolbarDock]) covered.inert = Boolean(menu);
    this.labDock.inert = coversLab;
    // Focus moves within the element, but is never taken from the page.
    if (menu && this.focused === this.frame) {
      (this.#primary ?? controlsIn(menu)[0])?.focus({ preventScroll: true });
    }
  }

  get #primary() {
    return /** @type {HTMLElement | null} */ (this.focusScope.querySelector(".primary, [data-first]"));
  }

  pressPrimary() {
    const primary = this.#primary;
    primary?.click();
    return Boolean(primary);
  }

  /** @param {string} key */
  pressShortcut(key) {
    const control = controlsIn(this.focusScope).find((control) => control.getAttribute("aria-keyshortcuts") === key);
    control?.click();
    return Boolean(control);
  }

  /** Between the game and the buttons beside it. */
  swapFocus() {
    if (this.hasMenu) return;
    const first = controlsIn(this.toolbarDock)[0] ?? controlsIn(this.labDock)[0];
    (this.focused === this.frame ? first : this.frame)?.focus({ preventScroll: true });
  }

  /** @param {string} text */
  toast(text) {
    this.#toast.textContent = text;
    // The foot of the field is the player's own side, where there is least to see.
    const { offsetTop, offsetHeight } = this.hasMenu ? this.frame : this.field;
    this.#toast.style.bottom = `${Math.max(0, this.frame.offsetHeight - offsetTop - offsetHeight)}px`;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = window.setTimeout(() => this.#toast.replaceChildren(), TOAST_MILLISECONDS);
  }

  /** @param {string} text takes the toast away, if that is what it says */
  dropToast(text) {
    if (this.#toast.textContent === text) this.#toast.replaceChildren();
  }
}
