// The element's fixed parts: canvas, docks, menu slot and toast, with focus and full screen.

import { box, make } from "./dom.js";
import { controlsIn } from "./focus.js";
import { styleSheet } from "./styles.js";

const TOAST_MILLISECONDS = 6000;
/** As the style sheet's animation. */
const FADE_IN_MILLISECONDS = 700;

export class Shell {
  canvas = make("canvas", { "aria-hidden": true });
  /** The part of the canvas that the docks leave free. It holds the pause button. */
  field = box("field");
  toolbarDock = box("toolbar-dock");
  labDock = box("lab-dock");
  #menuSlot = box("menu-slot");
  #toast = make("div", { class: "toast", role: "status" });
  frame = make(
    "div",
    { class: "frame", tabindex: 0, role: "group" },
    this.canvas,
    box("docks", box("play-area", this.field, this.toolbarDock), this.labDock),
    this.#menuSlot,
    this.#toast,
  );
  #host;
  #root;
  #toastTimer = 0;
  #menuArrivedAt = 0;

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} root
   */
  constructor(host, root) {
    this.#host = host;
    this.#root = root;
    root.adoptedStyleSheets = [styleSheet(host.ownerDocument)];
    root.replaceChildren(this.frame);
  }

  dispose() {
    clearTimeout(this.#toastTimer);
    this.canvas.width = 0;
    this.#root.replaceChildren();
  }

  get hasMenu() {
    return this.#menuSlot.hasChildNodes();
  }

  /** Whether results or choices have only just cut in on play, so that a button may still be being mashed. */
  get isInterrupting() {
    return (
      performance.now() - this.#menuArrivedAt < FADE_IN_MILLISECONDS &&
      this.#menuSlot.querySelector(".results, .choices") !== null
    );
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
    const scale = this.canvas.clientWidth / box.width || 1;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  }

  /** @param {MouseEvent} event */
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
    if (menu && !isRedrawn && this.hasFocus) this.frame.focus({ preventScroll: true });
    this.replace(this.#menuSlot, menu, isRedrawn);
    menu?.classList.toggle("arriving", !hadMenu);
    if (menu && !hadMenu) this.#menuArrivedAt = performance.now();
    for (const covered of [this.field, this.toolbarDock, this.labDock]) covered.inert = Boolean(menu);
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
    clearTimeout(this.#toastTimer);
    this.#toastTimer = window.setTimeout(() => this.#toast.replaceChildren(), TOAST_MILLISECONDS);
  }

  /** @param {string} text takes the toast away, if that is what it says */
  dropToast(text) {
    if (this.#toast.textContent === text) this.#toast.replaceChildren();
  }

  async toggleFullScreen() {
    if (this.leaveFilledWindow()) return;
    try {
      await (this.#host.matches(":fullscreen") ? document.exitFullscreen() : this.#host.requestFullscreen());
    } catch {
      // An iPhone has no full screen for elements, and a frame may be denied it. The top layer
      // escapes a host's transforms and stacking.
      this.frame.classList.add("filled");
      this.frame.popover = "manual";
      if (this.frame.isConnected) this.frame.showPopover?.();
    }
  }

  /** @returns {boolean} whether it was filling the window */
  leaveFilledWindow() {
    const wasFilled = this.frame.classList.contains("filled");
    this.frame.classList.remove("filled");
    this.frame.removeAttribute("popover");
    return wasFilled;
  }
}
