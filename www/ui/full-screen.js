// Full screen, or where the browser has none for elements, a frame that fills the window.

export class FullScreen {
  #host;
  #frame;
  #isLeavingByChoice = false;

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} frame
   */
  constructor(host, frame) {
    this.#host = host;
    this.#frame = frame;
  }

  async toggle() {
    if (this.leaveFilledWindow()) return;
    try {
      this.#isLeavingByChoice = this.#host.matches(":fullscreen");
      await (this.#isLeavingByChoice ? document.exitFullscreen() : this.#host.requestFullscreen());
    } catch {
      // An iPhone has no full screen for elements, and a frame may be denied it. The top layer
      // escapes a host's transforms and stacking.
      this.#frame.classList.add("filled");
      this.#frame.setAttribute("popover", "manual");
      if (this.#frame.isConnected) this.#frame.showPopover?.();
    }
  }

  /** After a change: whether the browser, and not the element's own button, has ended it. */
  get wasEscaped() {
    return !this.#host.matches(":fullscreen") && !this.#isLeavingByChoice;
  }

  /** @returns {boolean} whether it was filling the window */
  leaveFilledWindow() {
    const wasFilled = this.#frame.classList.contains("filled");
    this.#frame.classList.remove("filled");
    this.#frame.removeAttribute("popover");
    return wasFilled;
  }
}
