// Chromium, Firefox and WebKit each start every game, take keys, draw, and reach the native checksums.

import { readFileSync } from "node:fs";
import { Key } from "selenium-webdriver";
import { OTHER_ENGINES } from "./support/engines.js";
import { expect, GAMES, test } from "./support/game.js";

const PINNED = readFileSync("tests/fixtures/checksums.txt", "utf8")
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split(" "));
const HOST = '<pursuit-game manual style="width: 640px"></pursuit-game>';

async function botRun([game, mode]) {
  await customElements.whenDefined("pursuit-game");
  const element = Object.assign(document.querySelector("pursuit-game"), { game, mode, seed: 7, autoplay: true });
  await element.start();
  element.advance(10_000);
  const { step, checksum } = element.snapshot();
  return [`${step}`, checksum];
}

async function begin(game) {
  await customElements.whenDefined("pursuit-game");
  const element = Object.assign(document.querySelector("pursuit-game"), { game, mode: null, seed: 7, autoplay: false });
  await element.start();
  element.resume();
  element.focus();
}

async function playASecond() {
  const element = document.querySelector("pursuit-game");
  element.advance(59);
  element.tick(1 / 60);
  const canvas = element.shadowRoot.querySelector("canvas");
  const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  const { step, checksum } = element.snapshot();
  return { step, checksum, colours: new Set(pixels).size };
}

async function check({ evaluate, holdLeft }) {
  for (const [game, mode, , step, checksum] of PINNED) {
    expect(await evaluate(botRun, [game, mode]), `${game} ${mode}`).toEqual([step, checksum]);
  }
  for (const game of GAMES) {
    await evaluate(begin, game);
    const idle = await evaluate(playASecond);
    await evaluate(begin, game);
    await holdLeft(true);
    const steered = await evaluate(playASecond);
    await holdLeft(false);
    expect(steered.step, game).toBe(60);
    expect(steered.checksum, game).not.toBe(idle.checksum);
    expect(steered.colours, game).toBeGreaterThan(500);
  }
}

test("chromium", async ({ page, site }) => {
  await page.goto(site.host(HOST));
  await check({
    evaluate: (script, value) => page.evaluate(script, value),
    holdLeft: (isDown) => page.keyboard[isDown ? "down" : "up"]("ArrowLeft"),
  });
});

for (const [name, { isInstalled, launch }] of Object.entries(OTHER_ENGINES)) {
  test(name, async ({ site }) => {
    test.skip(!isInstalled && !process.env.CI, `${name} and its driver are not installed`);
    test.setTimeout(240_000);
    const { driver, evaluate, quit } = await launch();
    try {
      await driver.get(site.host(HOST));
      await check({
        evaluate,
        holdLeft: (isDown) => driver.actions()[isDown ? "keyDown" : "keyUp"](Key.ARROW_LEFT).perform(),
      });
    } finally {
      await quit();
    }
  });
}
