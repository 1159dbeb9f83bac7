// Nothing that a player makes or earns is lost, or counted twice: storage, Continue and the save as a file.

import { readFileSync } from "node:fs";
import { expect, Game, PHONE, test } from "./support/game.js";

const SAVE = readFileSync("tests/fixtures/save-1.txt", "utf8").trim();
const PLAYED = readFileSync("tests/fixtures/save-1-played.txt", "utf8").trim();
const KEY = "pursuit:save-2";

const stored = (page, key = KEY) => page.evaluate((key) => localStorage.getItem(key), key);
const placeOf = ({ step, checksum, score, lives, level, seed }) => ({ step, checksum, score, lives, level, seed });
const status = (page) => page.getByRole("status");

async function store(game, key, text) {
  await game.open({ game: "chase" });
  await game.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
}

function fillStorage(page) {
  return page.evaluate(() => {
    for (let [size, key] = [1 << 22, 0]; size >= 1; ) {
      try {
        localStorage.setItem(String(key++), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
}

/** Swims at the nearest small fish until one has been eaten. */
async function earn(game) {
  for (let state = await game.snapshot(); state.score === 0; state = await game.snapshot()) {
    expect(state.phase).toBe("playing");
    const diver = state.entities.find(({ kind }) => kind === "player");
    const distance = ({ x, y }) => Math.hypot(x - diver.x, y - diver.y);
    const small = state.entities.filter(({ kind, radius }) => kind === "fish" && radius < diver.radius * 0.8);
    const { x, y } = await game.onScreen(small.sort((a, b) => distance(a) - distance(b))[0]);
    await game.page.mouse.move(Math.max(1, Math.min(x, 1279)), Math.max(80, Math.min(y, 719)));
    await game.advance(10);
  }
}

for (const [way, leave] of Object.entries({
  Quit: async (game) => {
    for (const name of ["Pause", "Quit"]) await game.press(name);
  },
  "a reload": (game) => game.page.reload(),
  Back: async (game) => {
    await game.page.goBack();
    await game.page.getByRole("button", { name: /^Fish.*Continue: Stage 1/ }).click();
  },
})) {
  test(`leaving by ${way} comes back paused at that step`, async ({ game, page }) => {
    await game.open({ manual: true });
    await page.getByRole("button", { name: /^Fish/ }).click();
    await game.press("Play");
    await earn(game);
    const left = placeOf(await game.snapshot());
    await leave(game);
    await expect(page.getByRole("button", { name: /^Continue: Stage 1 Normal/ })).toBeFocused();
    await page.keyboard.press("Enter");
    expect(await game.snapshot()).toMatchObject({ ...left, phase: "paused" });
  });
}

test("a tab that is closed loses nothing, and one that is killed at most 2 s", async ({ game, context, site }) => {
  await game.play({ game: "tanks" });
  await expect.poll(async () => (await game.snapshot()).step, { timeout: 20_000 }).toBeGreaterThan(200);
  // What storage holds at this moment is all that a kill would leave.
  const [step, entries] = await game.element.evaluate((element) => [element.snapshot().step, { ...localStorage }]);
  await game.call("pause");
  const left = placeOf(await game.snapshot());
  await game.page.close();

  const next = new Game(await context.newPage(), site);
  await next.open({ game: "tanks" });
  await next.continueRun();
  expect(await next.snapshot()).toMatchObject(left);

  await next.page.goto(site.host("", { head: "" }));
  await next.page.evaluate((entries) => {
    localStorage.clear();
    Object.assign(localStorage, entries);
  }, entries);
  await next.open({ game: "tanks" });
  await next.continueRun();
  expect(step - (await next.snapshot()).step).toBeLessThanOrEqual(120);
});

test("starting over asks first, and puts the abandoned score on record", async ({ game, page }) => {
  await game.play({ game: "fish", manual: true });
  await earn(game);
  const { score, seed } = await game.snapshot();
  for (const name of ["Pause", "Restart", "Cancel", "Quit", "Start over"]) await game.press(name);
  await expect(page.getByRole("dialog")).toContainText(`with a score of ${score}`);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: /^Continue/ })).toBeVisible();
  for (const name of ["Start over", "End it and start over", "Pause", "Records"]) await game.press(name);
  expect((await game.snapshot()).seed).not.toBe(seed);
  await expect(page.getByRole("listitem")).toHaveText([new RegExp(`^${score}Stage 1`)]);
  await game.press("Hard");
  await expect(page.getByRole("listitem")).toHaveCount(0);
});

test("a run from a link stays apart from free play, and can be found under Records", async ({ game, page }) => {
  await game.play({ game: "fish", seed: 5, manual: true });
  await earn(game);
  const left = placeOf(await game.snapshot());
  await game.open({ game: "fish" });
  await expect(page.getByRole("button", { name: /^Continue/ })).toHaveCount(0);
  await game.press("Records");
  await game.continueRun();
  expect(await game.snapshot()).toMatchObject(left);
  await expect(page).toHaveURL(/seed=5/);
});

test("an army survives a reload in set-up, and won rounds can be picked", async ({ game, page }) => {
  await game.play({ game: "ants", manual: true });
  await expect(async () => {
    await game.call("start");
    await game.call("resume");
    await game.advance(20_000);
    expect((await game.snapshot()).level).toBe(2);
  }).toPass();
  await game.press("Fill");
  const left = placeOf(await game.snapshot());
  await game.open({ game: "ants" });
  await expect(page.getByRole("button", { name: /Round 1: [123] of 3 stars/ })).toBeVisible();
  await page.getByRole("button", { name: /^Continue: Round 2/ }).click();
  expect(await game.snapshot()).toMatchObject({ ...left, phase: "setup" });
  await game.call("start");
  expect((await game.snapshot()).level).toBe(1);
});

test("the released save opens whole, is never written, and an old tab's writes only add", async ({ game, page }) => {
  await store(game, "pursuit:save", PLAYED);
  await game.open();
  for (const name of [/^Fish.*Continue: Stage 3/, /^Ants.*Continue: Round 2/, /^Chase.*Continue: Wave 2/]) {
    await expect(page.getByRole("button", { name })).toBeVisible();
  }
  await game.open({ game: "chase", manual: true });
  await expect(page.getByRole("dialog")).toContainText("from the start of its level");
  await game.continueRun();
  await game.lose();
  expect(await stored(page, "pursuit:save")).toBe(PLAYED);

  await store(game, "pursuit:save", SAVE);
  await game.open();
  await expect(page.getByRole("button", { name: /^Fish.*48,920/ })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Ants.*Continue: Round 2.*565/ })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Chase.*Continue/ })).toHaveCount(0);
});

test("a save is imported after rough handling, exported whole, and a bad file changes nothing", async ({
  game,
  page,
}) => {
  await game.open({ game: "fish" });
  await game.press("Records");
  await game.importSave(`\ufeff \r\n${SAVE.slice(0, 50)}\r\n${SAVE.slice(50)}\r\n`);
  await expect(page.getByRole("listitem")).toContainText("48,920");
  await expect(status(page)).toHaveText(
    "Added. Records: 2 · Unfinished runs: 1 · Maps: 1 · Stars: 6 · Daily challenges: 2",
  );
  const save = await stored(page);
  for (const [contents, reason] of [
    ["{}", "not a Pursuit save"],
    [SAVE.slice(0, -5), "damaged"],
    ["x".repeat(30e6), "too large"],
    [save, "here already"],
  ]) {
    await game.importSave(contents);
    await expect(status(page)).toContainText(reason);
    expect(await stored(page)).toBe(save);
  }
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Export")]);
  expect(readFileSync(await download.path(), "utf8")).toBe(save);
  await game.open({ game: "tanks" });
  await game.press("Maps");
  await expect(page.getByRole("listitem")).toContainText("<b>堡垒</b>");
  for (const name of ["Close", "Settings"]) await game.press(name);
  await expect(page.getByRole("slider", { name: "Volume" })).toHaveValue("80");
});

for (const [reason, key, text] of [
  ["damaged", "pursuit:save", SAVE.slice(0, -5)],
  ["newer version", KEY, SAVE.replace("save 1", "save 9")],
]) {
  test(`a stored save that is ${reason} is reported and kept, and play and imports go on`, async ({ game, page }) => {
    await store(game, key, text);
    await game.play({ game: "chase", manual: true });
    await game.lose();
    await expect(page.getByRole("dialog")).toContainText(reason);
    await game.press("Records");
    await game.importSave(SAVE);
    await expect(status(page)).toContainText("Added");
    expect(await stored(page, key)).toBe(text);

    await game.open({ game: "chase" });
    await fillStorage(page);
    for (const name of ["Records", "Set it aside"]) await game.press(name);
    await expect(status(page)).toContainText("has been set aside");
    expect(await page.evaluate(() => Object.values(localStorage))).toEqual(expect.arrayContaining([text]));
    await game.open({ game: "chase" });
    expect(await game.recordCount()).toBe(1);
    await game.open({ game: "fish" });
    expect(await game.recordCount()).toBe(1);
  });
}

test("full storage is reported, breaks nothing, and catches up when there is room", async ({ game, page }) => {
  await game.play({ game: "chase", manual: true });
  await fillStorage(page);
  await game.lose();
  await expect(page.getByRole("dialog")).toContainText("blocked or full");
  for (const name of ["Mute", "Records"]) await game.press(name);
  await game.importSave(SAVE);
  await expect(status(page)).toContainText("only until this page closes");
  await page.evaluate(() => localStorage.clear());
  await game.open({ game: "chase" });
  expect(await game.recordCount()).toBe(1);
});

test("persistent storage is asked for once there is something to keep", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await game.play({ game: "fish", manual: true });
  for (const name of ["Pause", "Mute", "Resume"]) await game.press(name);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await earn(game);
  for (const name of ["Pause", "Resume", "Pause"]) await game.press(name);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test.describe("on an iPhone", () => {
  test.use(PHONE);
  test.beforeEach(({ page }) =>
    page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." })),
  );

  test("a new best offers an export, until it is answered", async ({ game, page }) => {
    await game.play({ game: "ants", seed: 1, manual: true });
    await game.lose();
    await expect(page.getByRole("dialog")).toContainText("after a week away");
    await game.press("Not now");
    await expect(page.getByRole("dialog")).not.toContainText("after a week away");
  });

  test("the installed app exports through the share sheet", async ({ game, page }) => {
    await page.addInitScript(() => {
      const share = async ({ files }) => (window.shared = await files[0].text());
      Object.assign(navigator, { standalone: true, canShare: () => true, share });
    });
    await game.play({ game: "ants", seed: 1, manual: true });
    await game.lose();
    await expect(page.getByRole("dialog")).not.toContainText("after a week away");
    for (const name of ["Records", "Export"]) await game.press(name);
    await expect.poll(() => page.evaluate(() => window.shared)).toBe(await stored(page));
  });
});

test("at midnight home turns to the new day, and a daily that was open still counts", async ({ game, page }) => {
  await page.clock.install({ time: "2027-03-01T23:59:50Z" });
  await game.open({ manual: true });
  const panel = page.getByRole("region", { name: "Daily challenge" });
  const goal = await panel.getByText(/reach/).textContent();
  await page.clock.fastForward(20_000);
  await expect(panel).not.toContainText(goal);

  await page.clock.setSystemTime("2027-03-01T23:59:50Z");
  await game.open({ manual: true });
  await game.press("Play daily");
  await page.clock.fastForward(20_000);
  await expect(page.getByRole("dialog")).toContainText("Daily challenge: Bronze at");
  await page.clock.fastForward(12 * 3_600_000);
  await expect(page.getByRole("dialog")).toContainText("challenge has ended");
});
