// Home, records, links, the daily challenge and the lab.

import { readFileSync } from "node:fs";
import { readLink, writeQuery } from "../../www/runtime/links.js";
import { expect, Game, test } from "./support/game.js";

const SAVE = readFileSync("tests/fixtures/save-1.txt", "utf8").trim();
const stored = (page) => page.evaluate(() => localStorage.getItem("pursuit:save"));

async function recordCount(game) {
  await game.press("Records");
  const count = await game.page.getByRole("listitem").count();
  await game.press("Close");
  return count;
}

async function importSave(game, contents) {
  await game.page
    .getByLabel("Import")
    .setInputFiles({ name: "save.txt", mimeType: "text/plain", buffer: Buffer.from(contents) });
}

test("two taps from home to playing, and Back and Forward do what they should", async ({ game, page }) => {
  await game.open();
  await page.getByRole("button", { name: /^Fish/ }).click();
  await game.press("Duel");
  await expect(page).toHaveURL(/\?game=fish&mode=duel$/);
  await game.press("Play");
  expect(await game.phase()).toBe("playing");
  await page.goBack();
  await expect(page.locator(".game")).toHaveCount(4);
  await page.goForward();
  await expect.poll(() => game.snapshot()).toMatchObject({ mode: "duel", phase: "title" });
});

test("home's previews move until they are paused", async ({ game, page }) => {
  await game.open();
  const changes = async () => {
    const pictures = () => page.locator(".art canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
    const before = await pictures();
    await page.waitForTimeout(400);
    return (await pictures()).filter((picture, index) => picture !== before[index]).length;
  };
  await expect.poll(changes).toBe(4);
  await game.press("Pause previews");
  await expect.poll(changes).toBe(0);
});

test("records survive a reload, two tabs lose neither, and assisted runs set none", async ({
  game,
  page,
  context,
  site,
}) => {
  const other = new Game(await context.newPage(), site);
  for (const tab of [game, other]) await tab.play({ game: "chase", manual: true });
  await Promise.all([game.lose(), other.lose()]);
  await game.press("Play again");
  await game.call("setInput", { x: 0, y: 0 });
  await game.lose();
  await expect(page.getByRole("dialog")).toContainText("sets no record");
  await game.play({ game: "chase", params: "level=2", manual: true });
  await game.lose();
  await game.open({ game: "chase" });
  await expect.poll(() => recordCount(game)).toBe(2);
});

test("a closed tab resumes from the start of its round, and won rounds can be picked", async ({ game, page }) => {
  await game.play({ game: "ants", manual: true });
  await expect(async () => {
    await game.call("start");
    await game.call("resume");
    await game.advance(20_000);
    expect((await game.snapshot()).level).toBe(2);
  }).toPass();
  const { score, seed } = await game.snapshot();
  await game.open({ game: "ants" });
  await expect(page.getByRole("button", { name: /Round 1: [123] of 3 stars/ })).toBeVisible();
  await game.press("Continue: Round 2");
  expect(await game.snapshot()).toMatchObject({ level: 2, score, seed, phase: "setup" });
  await game.call("start");
  expect((await game.snapshot()).level).toBe(1);
});

test("a save is imported after rough handling, exported whole, and a bad file changes nothing", async ({
  game,
  page,
}) => {
  await game.open({ game: "fish" });
  await game.press("Records");
  await importSave(game, `\ufeff \r\n${SAVE.slice(0, 50)}\r\n${SAVE.slice(50)}\r\n`);
  await expect(page.getByRole("listitem")).toContainText("48,920");
  for (const [contents, reason] of [
    ["{}", "not a Pursuit save"],
    [SAVE.slice(0, -5), "damaged"],
    ["x".repeat(30e6), "too large"],
  ]) {
    await importSave(game, contents);
    await expect(page.getByRole("status")).toContainText(reason);
    expect(await stored(page)).toBe(SAVE);
  }
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Export")]);
  expect(readFileSync(await download.path(), "utf8")).toBe(SAVE);
  await game.open({ game: "tanks" });
  await game.press("Maps");
  await expect(page.getByRole("listitem")).toContainText("<b>堡垒</b>");
});

for (const [reason, text] of [
  ["damaged", SAVE.slice(0, -5)],
  ["newer version", SAVE.replace("save 1", "save 9")],
]) {
  test(`a stored save that is ${reason} is reported and kept`, async ({ game, page }) => {
    await game.open({ game: "chase" });
    await page.evaluate((text) => localStorage.setItem("pursuit:save", text), text);
    await game.play({ game: "chase", manual: true });
    await game.lose();
    await expect(page.getByRole("dialog")).toContainText(reason);
    expect(await stored(page)).toBe(text);
    await game.press("Records");
    await game.press("Set it aside and start afresh");
    expect(await page.evaluate(() => Object.values(localStorage))).toEqual(expect.arrayContaining([text]));
    await game.open({ game: "chase" });
    expect(await recordCount(game)).toBe(1);
  });
}

test("a shared result opens with its seed and score, and says if the rules differ", async ({ game, page }) => {
  await game.play({ game: "chase", manual: true });
  const score = await game.lose();
  const { seed } = await game.snapshot();
  await game.press("Share");
  const link = await page.getByRole("textbox").inputValue();
  expect(link.length).toBeLessThan(100);
  await page.goto(
    `${link.replace("game=chase", "Game=CHASE").replaceAll("&", "&amp;")}%0D%0A?fbclid=x&utm_source=chat#top`,
  );
  await expect(page.getByRole("dialog")).toContainText(`Score to beat: ${score.toLocaleString("en")}`);
  await expect(page.getByRole("dialog")).not.toContainText("other rules");
  expect((await game.snapshot()).seed).toBe(seed);
  await page.goto(link.replace(/rules=\d+/, "rules=99"));
  await expect(page.getByRole("dialog")).toContainText("other rules");
});

test("the sample link of format 1 opens whole", async ({ game, page }) => {
  await page.goto(`${game.site.url}/${readFileSync("tests/fixtures/link-1.txt", "utf8").trim()}`);
  await expect(page.getByRole("dialog")).toContainText("Score to beat: 48,920");
  expect(await game.snapshot()).toMatchObject({ game: "fish", mode: "dive", seed: 7, level: 2 });
});

test("any query is read without an error, and what is written reads back", () => {
  let state = 1;
  const pieces = [
    "game",
    "SEED",
    "name",
    "=",
    "&",
    "&amp;",
    "?",
    "%",
    "%00",
    "%E5",
    "+",
    " ",
    "\ufeff",
    "堡",
    "<",
    "7",
    "\r\n",
    "%3F",
  ];
  for (let round = 0; round < 5000; round++) {
    const query = Array.from({ length: 14 }, () => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return pieces[(state >>> 8) % pieces.length];
    });
    const place = readLink(query.join(""));
    expect(readLink(writeQuery(place))).toEqual(place);
  }
});

test("the daily challenge follows the UTC date, wherever the player is", async ({ browser, site }) => {
  const challengeAt = async (time, timezoneId) => {
    const game = new Game(await browser.newPage({ timezoneId }), site);
    await game.page.clock.setFixedTime(time);
    await game.open({ manual: true });
    await game.press("Play daily");
    await expect(game.page.getByRole("dialog")).toContainText("Daily challenge: reach");
    const { seed, game: name } = await game.snapshot();
    await game.page.close();
    return { name, seed };
  };
  const early = await challengeAt("2027-03-01T00:01Z", "America/Los_Angeles");
  expect(await challengeAt("2027-03-01T23:59Z", "Asia/Shanghai")).toEqual(early);
  expect(await challengeAt("2027-03-02T00:01Z", "Asia/Shanghai")).not.toEqual(early);
});

test("home shows the streak", async ({ game, page }) => {
  await page.clock.setFixedTime(20_820 * 86_400_000);
  await page.addInitScript((save) => localStorage.setItem("pursuit:save", save), SAVE);
  await game.open({ manual: true });
  await expect(page.getByRole("region", { name: "Daily challenge" })).toContainText("2 day streak");
});

test("the lab tunes live, steps, follows a creature and copies its set-up", async ({ game, page }) => {
  await game.open({ game: "fish", seed: 3, manual: true });
  await game.press("Lab");
  await game.tick(5);
  await page.getByRole("textbox", { name: "sight", exact: true }).fill("99999");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("sight must be");
  await page.getByRole("slider", { name: "sight", exact: true }).press("Home");
  await game.press("Single step");
  expect(await game.snapshot()).toMatchObject({ step: 6, phase: "paused" });
  await game.press("Run");
  await game.press("Slow motion");
  await game.tick(8);
  const { step, entities, view } = await game.snapshot();
  expect(step).toBe(8);

  const isInView = ({ x, y }) =>
    Math.abs((x - view.x) / view.width - 0.4) < 0.3 && Math.abs((y - view.y) / view.height - 0.5) < 0.35;
  const fish = entities.find((entity) => entity.kind === "fish" && isInView(entity));
  const before = await game.onScreen(fish);
  await page.mouse.click(before.x, before.y);
  const after = await game.onScreen(fish);
  expect(Math.abs(after.y - 360)).toBeLessThan(30);

  await game.press("Embed code");
  await expect(page.getByRole("textbox", { name: "Embed code" })).toHaveValue(
    /<pursuit-game game="fish" mode="dive" seed="3" params="sight=\d+">/,
  );
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await game.press("Reset");
  await expect(page.getByRole("textbox", { name: "sight", exact: true })).toHaveValue("300");
});

test("a retried round is the same run: one record, and none if it was assisted", async ({ game, page }) => {
  for (const isAssisted of [true, false]) {
    await game.play({ game: "ants", seed: 1, manual: true });
    if (isAssisted) await game.call("setInput", { x: 0, y: 0 });
    for (let attempt = 0; attempt < 2; attempt++) {
      await game.lose();
      expect((await game.snapshot()).level).toBeGreaterThan(1);
      await page.keyboard.press("KeyR");
    }
    await game.lose();
    expect(await recordCount(game)).toBe(isAssisted ? 0 : 1);
  }
});

test("editing a kept map loses no draft, and never strands an embedded game on it", async ({ game, page }) => {
  const paint = async (x) => {
    const point = await game.onScreen({ x, y: 400 });
    await page.mouse.click(point.x, point.y);
    await game.tick();
    return (await game.snapshot()).world.tiles;
  };
  await page.goto(game.site.host('<pursuit-game game="tanks" manual style="height: 700px"></pursuit-game>'));
  await game.press("Editor");
  await game.press("Play");
  const kept = await paint(200);
  await game.press("Keep");
  await page.getByRole("textbox").fill("Fort");
  await page.keyboard.press("Enter");
  await game.press("Close");
  await paint(400);
  await game.press("Keep");
  await game.press("Edit");
  expect((await game.snapshot()).world.tiles).toEqual(kept);
  const edited = await paint(600);
  for (const name of ["Menu", "Quit", "Play"]) await game.press(name);
  expect((await game.snapshot()).world.tiles).toEqual(edited);
  await game.press("Keep");
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await game.press("Play Fort");
  expect(await game.snapshot()).toMatchObject({ mode: "solo", world: { tiles: kept } });
  for (const name of ["Pause", "Quit", "Solo", "Play"]) await game.press(name);
  expect((await game.snapshot()).world.tiles).not.toEqual(kept);
});

test("a lab field that restarts the run keeps the keyboard in the lab", async ({ game, page }) => {
  await game.open({ game: "fish", manual: true });
  await game.press("Lab");
  await page.getByRole("textbox", { name: "population" }).fill("30");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("slider", { name: "population" })).toBeFocused();
  expect((await game.snapshot()).entities.filter(({ kind }) => kind === "fish")).toHaveLength(30);
});
