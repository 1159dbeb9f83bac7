import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
export const GAMES = ["fish", "ants", "tanks", "chase"];

/** Every test has its own server, and fails on any console error that it leaves in `errors`. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  game: ({ page, site }, use) => use(new Game(page, site)),
});

/** Drives the page's first <pursuit-game>. */
export class Game {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.element = page.locator("pursuit-game").first();
  }

  /** Opens the stand-alone page at a game's title. With `manual`, time moves only by `tick` and `advance`. */
  async open({ manual, autoplay, lang, ...query } = {}) {
    await this.page.goto(`${this.site.url}/?${new URLSearchParams(query)}`);
    await this.element.evaluate(
      (element, properties) => {
        Object.assign(element, properties);
      },
      JSON.parse(JSON.stringify({ manual, autoplay, lang })),
    );
    await this.page.locator(".frame:not([aria-label=Pursuit]), .menu:not(.loading)").first().waitFor();
  }

  /** Opens a game and presses Play. */
  async play(options) {
    await this.open(options);
    if (options.autoplay) await this.call("start");
    else await this.press("Play");
    await expect.poll(() => this.phase()).not.toBe("title");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Clicks a button, or taps it on a touch screen. */
  async press(name) {
    const hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await this.button(name)[hasTouch ? "tap" : "click"]();
  }

  continueRun() {
    return this.page
      .getByRole("dialog")
      .getByRole("button", { name: /^Continue/ })
      .first()
      .click();
  }

  async recordCount() {
    await this.press("Records");
    const count = await this.page.getByRole("listitem").count();
    await this.press("Close");
    return count;
  }

  /** With Records open. */
  importSave(contents) {
    const file = { name: "save.txt", mimeType: "text/plain", buffer: Buffer.from(contents) };
    return this.page.getByLabel("Import").setInputFiles(file);
  }

  call(method, ...values) {
    return this.element.evaluate((element, [method, values]) => element[method](...values), [method, values]);
  }

  snapshot() {
    return this.call("snapshot");
  }

  phase() {
    return this.element.evaluate((element) => element.snapshot()?.phase);
  }

  async player(index = 0) {
    return (await this.snapshot()).entities.filter((entity) => entity.kind === "player")[index];
  }

  advance(steps) {
    return this.call("advance", steps);
  }

  /** Stands still, accepting every default, until the run is over. */
  lose() {
    return this.element.evaluate((element) => {
      while (element.snapshot().phase !== "over") {
        element.resume();
        element.advance(100_000);
      }
      return element.snapshot().score;
    });
  }

  /** In Chase, circles until a wave is cleared, starting again on a loss. */
  clearWave() {
    return this.element.evaluate(async (element) => {
      for (let state = element.snapshot(); state.phase !== "setup"; state = element.snapshot()) {
        if (state.phase !== "playing") await element.start();
        const hero = state.entities.find(({ kind }) => kind === "player");
        const angle = state.step / 45;
        const [x, y] = [state.world.width / 2 + 290 * Math.cos(angle), state.world.height / 2 + 290 * Math.sin(angle)];
        element.setInput({ x: x - hero.x, y: y - hero.y });
        element.advance(3);
      }
      element.setInput(null);
    });
  }

  /** Makes the wasm's memory `window.memory` on pages opened after this. */
  watchMemory() {
    return this.page.addInitScript(() => {
      const { instantiateStreaming } = WebAssembly;
      WebAssembly.instantiateStreaming = async (...values) => {
        const loaded = await instantiateStreaming(...values);
        window.memory = loaded.instance.exports.memory;
        return loaded;
      };
    });
  }

  /** Plays and draws this many frames of 1/60 s. */
  tick(frames = 1) {
    return this.element.evaluate((element, frames) => {
      for (let frame = 0; frame < frames; frame++) element.tick(1 / 60);
    }, frames);
  }

  /** Where a world point is on the page. */
  async onScreen({ x, y }) {
    const [{ view }, box] = [await this.snapshot(), await this.element.boundingBox()];
    const [u, v] = [(x - view.x) / view.width, (y - view.y) / view.height];
    return { x: box.x + box.width * (view.rotated ? v : u), y: box.y + box.height * (view.rotated ? 1 - u : v) };
  }

  /** Real touches, several at once: `down(id, x, y)`, `move(id, x, y)`, `up(id)` and `cancel()`. */
  async fingers() {
    const session = await this.page.context().newCDPSession(this.page);
    const points = new Map();
    const send = async (type, touchPoints = [...points.values()]) => {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      // Moves are delivered with the next frame.
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    };
    const put = (type) => (id, x, y) => {
      points.set(id, { id, x, y });
      return send(type);
    };
    return {
      down: put("touchStart"),
      move: put("touchMove"),
      up(id) {
        const lifted = points.get(id);
        points.delete(id);
        return send("touchEnd", [lifted]);
      },
      cancel() {
        points.clear();
        return send("touchCancel");
      },
    };
  }
}
