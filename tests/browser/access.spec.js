// Everyone can play: screen readers, small screens, both languages, keys, gamepads and calm.

import AxeBuilder from "@axe-core/playwright";
import { expect, GAMES, test } from "./support/game.js";

/** Opens each screen in turn, by position rather than by name, so that it serves both languages. */
async function* everyScreen(game, lang) {
  const { page } = game;
  const utility = (fromEnd) => page.locator(".utilities button").nth(-fromEnd).click();
  await game.open({ lang, manual: true });
  yield "home";
  for (const [name, fromEnd] of [
    ["settings", 1],
    ["records", 4],
  ]) {
    await utility(fromEnd);
    yield name;
    await page.keyboard.press("Escape");
  }
  for (const [name, mode] of [...GAMES.map((name) => [name, ""]), ["ants", "sandbox"], ["tanks", "editor"]]) {
    await game.open({ lang, game: name, mode, seed: 1, manual: true });
    yield `${name} ${mode} title`;
    await page.locator(".primary").click();
    yield `${name} ${mode} start`;
  }
  await page.locator(".tools .round").first().click();
  yield "maps";
  await game.open({ lang, game: "chase", seed: 1, manual: true });
  await utility(4);
  yield "lab";
  await game.call("start");
  await game.call("pause");
  yield "pause";
  await game.clearWave();
  yield "choices";
  await game.lose();
  yield "results";
  await page.locator(".results .row button").nth(-2).click();
  yield "share";
  await game.open({ lang, game: "pong" });
  yield "error";
}

/** Text that spills out of its box or sideways off the screen, and targets under 44 pixels. */
function layoutFaults(frame) {
  const faults = [];
  for (const one of frame.querySelectorAll("button, p, h1, h2, li, small, label, input, select, .lettering, .plain")) {
    const { left, right, width, height } = one.getBoundingClientRect();
    const name = `${one.localName} “${one.textContent}”`;
    if (!width) continue;
    if (left < -0.5 || right > innerWidth + 0.5) faults.push(`${name} is off screen`);
    if (one.clientWidth && !one.matches("input") && one.scrollWidth > one.clientWidth + 1)
      faults.push(`${name} is clipped`);
    if (one.matches("button, input, select") && Math.min(width, height) < 43.9) faults.push(`${name} is small`);
  }
  return faults;
}

test("axe finds nothing serious on any screen", async ({ game, page }) => {
  test.setTimeout(240_000);
  for await (const screen of everyScreen(game, "en")) {
    await page
      .locator(".frame")
      .evaluate((frame) => Promise.all(frame.getAnimations({ subtree: true }).map((one) => one.finished)));
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    expect(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      screen,
    ).toEqual([]);
  }
});

for (const lang of ["en", "zh"]) {
  test(`nothing is clipped or too small at 320×568 in ${lang}`, async ({ game, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    for await (const screen of everyScreen(game, lang)) {
      expect(await page.locator(".frame").evaluate(layoutFaults), screen).toEqual([]);
      const labels = await page
        .getByRole("button")
        .evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));
      if (lang === "zh")
        expect(
          labels.filter((label) => /^[ -~]*[a-z]{3}[ -~]*$/.test(label)),
          screen,
        ).toEqual([]);
    }
  });
}

test("the language follows the page unless the element has its own", async ({ game, page }) => {
  await page.goto(game.site.host('<div lang="zh-Hans"><pursuit-game game="fish"></pursuit-game></div>'));
  await expect(game.button("实验室")).toBeVisible();
  await game.element.evaluate((element) => element.setAttribute("lang", " EN "));
  await expect(game.button("Lab")).toBeVisible();
});

test("keys alone go from home into a game, and rebound keys are kept", async ({ game, page }) => {
  await game.open({ manual: true });
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  expect(await game.snapshot()).toMatchObject({ game: "tanks", phase: "title" });
  await game.button("Settings").press("Enter");
  await game.button("Left A").press("Enter");
  await page.keyboard.press("KeyJ");
  await game.open({ game: "tanks", manual: true });
  await page.keyboard.press("Enter");
  const travel = async (key) => {
    const before = await game.player();
    await page.keyboard.down(key);
    await game.advance(60);
    await page.keyboard.up(key);
    return (await game.player()).x - before.x;
  };
  expect(await travel("KeyA")).toBe(0);
  expect(await travel("KeyJ")).toBeLessThan(-20);
});

test("a gamepad works the menus, steers and pauses", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, pad];
  });
  const press = (number) =>
    page.evaluate(async (number) => {
      for (const pressed of [true, false]) {
        pad.buttons[number].pressed = pressed;
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      }
    }, number);
  const [A, B, START, RIGHT] = [0, 1, 9, 15];
  await game.open({ manual: true });
  for (const number of [A, B, RIGHT, RIGHT, RIGHT, A, A]) await press(number);
  expect(await game.snapshot()).toMatchObject({ game: "chase", phase: "playing" });
  await page.evaluate(() => pad.axes.fill(-1, 1));
  await press(B);
  await game.advance(40);
  expect((await game.player()).vy).toBeLessThan(-50);
  await press(START);
  expect(await game.phase()).toBe("paused");
});

test("the chosen difficulty applies to Play, but not to start() or a seeded run", async ({ game, page }) => {
  const difficulty = async () => {
    await page.keyboard.press("Escape");
    await game.press("Lab");
    return page.getByRole("combobox", { name: "difficulty" }).inputValue();
  };
  await game.open({ game: "fish", manual: true });
  await game.press("Hard");
  await game.press("Play");
  expect(await difficulty()).toBe("hard");
  await game.call("start");
  expect(await difficulty()).toBe("normal");
  await game.play({ game: "fish", seed: 1, manual: true });
  expect(await difficulty()).toBe("normal");
});

test("reduced motion stills the home screen", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open();
  await expect(game.button("Resume previews")).toBeVisible();
});
