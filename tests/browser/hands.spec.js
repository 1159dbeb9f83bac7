// Controls do what the hand means.

import { expect, PHONE, test } from "./support/game.js";

const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

function addPads(page, pads) {
  return page.addInitScript((pads) => {
    const buttons = () => Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pads = pads.map((pad, index) => ({ index, id: `pad ${index}`, buttons: buttons(), ...pad }));
    navigator.getGamepads = () => window.pads;
  }, pads);
}

const nextFrames = (page) =>
  page.evaluate(() => new Promise((done) => setTimeout(() => requestAnimationFrame(done), 50)));

test.describe("by touch", () => {
  test.use(PHONE);

  test("a second finger presses Pause while the first steers", async ({ game }) => {
    await game.play({ game: "fish", manual: true });
    const fingers = await game.fingers();
    await fingers.down(0, 200, 500);
    await fingers.down(1, ...(await centreOf(game.button("Pause"))));
    await fingers.up(1);
    expect(await game.phase()).toBe("paused");
  });

  test("a double tap on Play places no ant, nor on Fight redeploys, and a pinch places none", async ({
    game,
    page,
  }) => {
    const doubleTap = async (name) => {
      const point = await centreOf(game.button(name));
      for (const _ of [1, 2]) await page.touchscreen.tap(...point);
      await game.tick();
    };
    const redCount = async () => (await game.snapshot()).entities.filter(({ team }) => team === "red").length;
    await game.open({ game: "ants", mode: "sandbox", manual: true });
    await doubleTap("Play");
    const fingers = await game.fingers();
    for (const [act, ...values] of [
      ["down", 0, 100, 520],
      ["down", 1, 250, 520],
      ["move", 1, 300, 520],
      ["up", 0],
      ["up", 1],
    ]) {
      await fingers[act](...values);
      await game.tick();
    }
    expect((await game.snapshot()).entities).toEqual([]);
    await doubleTap("Fight");
    expect([await game.phase(), (await redCount()) > 0]).toEqual(["playing", true]);
  });

  test("taps that go on as a run ends press nothing until they stop", async ({ game, page }) => {
    await game.play({ game: "chase", manual: true });
    await game.lose();
    const point = await centreOf(game.button("Play again"));
    for (let tap = 0; tap < 6; tap++) {
      await page.touchscreen.tap(...point);
      await page.waitForTimeout(150);
    }
    expect(await game.phase()).toBe("over");
    await game.press("Play again");
    expect(await game.phase()).toBe("playing");
  });

  test("left-handed, the stick and the button change sides", async ({ game }) => {
    await game.open({ game: "tanks", manual: true });
    for (const name of ["Settings", "Left-handed", "Close", "Play"]) await game.press(name);
    const fingers = await game.fingers();
    await fingers.down(0, 290, 720);
    await fingers.move(0, 290, 640);
    await game.tick(10);
    expect((await game.player()).vy).toBeLessThan(0);
    await fingers.up(0);
    await fingers.down(1, 85, 720);
    await game.tick(2);
    expect((await game.snapshot()).status.reload).toBeGreaterThan(0);
  });
});

test("the mouse still leads after a pause, and a second button dashes under the first", async ({ game, page }) => {
  await game.play({ game: "chase", seed: 1, manual: true });
  await page.mouse.move(1000, 360);
  for (const _ of [1, 2]) await page.keyboard.press("KeyP");
  await game.tick(20);
  expect((await game.player()).vx).toBeGreaterThan(50);

  await game.play({ game: "tanks", seed: 1, manual: true });
  await page.mouse.move(640, 100);
  await page.mouse.down({ button: "right" });
  await game.tick(5);
  expect(speedOf(await game.player())).toBe(0);
  await page.mouse.down();
  await game.tick(5);
  expect((await game.player()).vy).toBeLessThan(0);
});

test("the mouse leads from beyond the edge of a small element", async ({ game, page, site }) => {
  await page.goto(site.host('<pursuit-game game="fish" seed="1" manual width="500"></pursuit-game>'));
  await game.press("Play");
  await page.mouse.move(1200, 150);
  await game.tick(45);
  expect((await game.player()).vx).toBeGreaterThan(100);
});

test("pedals steer nothing, and a pad stays its player's when the other is unplugged", async ({ game, page }) => {
  const standard = { mapping: "standard", axes: [0, 0] };
  await addPads(page, [{ mapping: "", axes: [-1, -1] }, standard, standard]);
  await game.play({ game: "fish", mode: "duel", manual: true });
  await nextFrames(page);
  await page.evaluate(() => {
    window.pads[1] = null;
    window.pads[2].axes = [0, 1];
  });
  await nextFrames(page);
  await game.tick(30);
  expect(speedOf(await game.player(0))).toBeLessThan(1);
  expect((await game.player(1)).vy).toBeGreaterThan(50);
});

test("a key that is bound is no shortcut, and composing text presses nothing", async ({ game, page }) => {
  await game.open({ game: "chase", manual: true });
  await game.press("Settings");
  await page
    .getByRole("button", { name: /^Action/ })
    .first()
    .click();
  await page.keyboard.press("KeyR");
  for (const name of ["Close", "Play"]) await game.press(name);
  await game.lose();
  await page.keyboard.press("KeyR");
  expect(await game.phase()).toBe("over");

  await game.play({ game: "tanks", mode: "editor", manual: true });
  await game.press("Keep");
  for (const key of ["Enter", "Escape"]) {
    await page.getByRole("textbox").dispatchEvent("keydown", { key, code: key, keyCode: 229, bubbles: true });
  }
  await expect(page.getByRole("dialog")).toContainText("appear here");
});

test("leaving full screen by the browser's own Escape pauses, and the screen is kept awake only in play", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
  });
  const locks = () => page.evaluate(() => window.locks);
  await game.play({ game: "tanks" });
  await expect.poll(locks).toBe(1);
  await page.keyboard.press("KeyF");
  await page.waitForFunction(() => document.fullscreenElement);
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => game.phase()).toBe("paused");
  await expect.poll(locks).toBe(0);
});
