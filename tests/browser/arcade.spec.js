// Home, records, links, the daily challenge and the lab.

import { readFileSync } from "node:fs";
import { readLink, writeQuery } from "../../www/runtime/links.js";
import { expect, Game, test } from "./support/game.js";

const SAVE = readFileSync("tests/fixtures/save-1.txt", "utf8").trim();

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
  await expect.poll(() => game.recordCount()).toBe(2);
});

test("a shared result opens with its seed and score, and says if the rules differ", async ({ game, page }) => {
  await game.play({ game: "ants", manual: true });
  const score = await game.lose();
  expect(score).toBeGreaterThan(0);
  const { seed } = await game.snapshot();
  await game.press("Share");
  const link = await page.getByRole("textbox").inputValue();
  expect(link.length).toBeLessThan(100);
  await page.goto(
    `${link.replace("game=ants", "Game=ANTS").replaceAll("&", "&amp;")}%0D%0A?fbclid=x&utm_source=chat#top`,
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
    const place = readLink(query.join(""), []);
    expect(readLink(writeQuery(place), [])).toEqual(place);
  }
});

test("a link is read as people send it", () => {
  const read = (query) => readLink(query, ["population", "sight", "cost"]);
  const clean = { game: "fish", seed: "7", beat: "120" };
  const endings = [".", ")", "!", ").", "%E3%80%82", "%E3%80%82%E5%BF%AB", "%22", "%3E"];
  for (const query of [
    ...endings.map((ending) => `?game=fish&seed=7&beat=120${ending}`),
    "?game=fi%E2%80%8Bsh&se%C2%ADed=7&beat=120",
    "?game=fish&see%3E%20d=7&be%0D%0A%3E%3E%20at=1%3E%2020",
    "?game=fish&amp;amp;seed=7&AMP;beat=120",
    "?game=fish&seed=7&beat=120?utm_source=chat",
  ]) {
    expect(read(query), query).toEqual(clean);
  }
  expect(read("?params=population=300&sight=200&fbclid=x&worker_cost=3").params).toBe(
    "population=300&sight=200&worker_cost=3",
  );
  expect(read("?name=What?+now!&map=A")).toEqual({ name: "What? now!", map: "A" });
});

test("a friend who falls short is told so, and an assisted run neither sets nor beats a score", async ({
  game,
  page,
}) => {
  await game.play({ game: "chase", seed: 1, beat: 500, manual: true });
  await game.lose();
  await expect(page.getByRole("dialog")).toContainText("You did not beat 500");
  await game.press("Play again");
  await game.call("tune", "blast", 400);
  await game.lose();
  await expect(page.getByRole("dialog")).toContainText("assisted run cannot beat 500");
  await game.press("Share");
  await expect(page.getByRole("textbox")).not.toHaveValue(/beat=/);
});

test("the daily challenge follows the player's own date", async ({ browser, site }) => {
  const challengeAt = async (time, timezoneId) => {
    const game = new Game(await browser.newPage({ timezoneId }), site);
    await game.page.clock.setFixedTime(time);
    await game.open({ manual: true });
    await game.press("Play daily");
    await expect(game.page.getByRole("dialog")).toContainText("Daily challenge: Bronze at");
    const { seed, game: name } = await game.snapshot();
    await game.page.close();
    return { name, seed };
  };
  const early = await challengeAt("2027-03-02T07:59Z", "America/Los_Angeles");
  expect(await challengeAt("2027-02-28T16:01Z", "Asia/Shanghai")).toEqual(early);
  expect(await challengeAt("2027-03-01T16:01Z", "Asia/Shanghai")).not.toEqual(early);
});

test("the daily names its twist and gives a line to paste, and the weekly keeps its best", async ({ game, page }) => {
  await page.clock.setFixedTime("2027-01-05T12:00Z");
  await game.open({ manual: true });
  await expect(page.getByRole("region", { name: "Daily challenge" })).toContainText("Chase, Big bang: reach Wave 5.");
  await game.press("Play daily");
  await expect(page.getByRole("dialog")).toContainText("Two gates");
  await game.press("Play");
  const score = await game.lose();
  await expect(page.getByRole("dialog")).not.toContainText("sets no record");
  await game.press("Share");
  const [line, link] = (await page.getByRole("textbox").inputValue()).split("\n");
  expect(line).toBe(`Pursuit daily 2027-01-05 · Chase, Big bang · Wave 1 · ${score}`);
  await page.goto(link);
  await expect(page.getByRole("dialog")).toContainText("Daily challenge: Bronze at Wave 5");

  await page.clock.setFixedTime("2027-01-19T12:00Z");
  await game.open({ manual: true });
  for (const name of ["Weekly: Ants", "Play"]) await game.press(name);
  const best = (await game.lose()).toLocaleString("en");
  await game.press("Home");
  await expect(game.button(`Weekly: Ants Best ${best}`)).toBeVisible();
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
    expect(await game.recordCount()).toBe(isAssisted ? 0 : 1);
  }
});

test("a lab field that restarts the run keeps the keyboard in the lab", async ({ game, page }) => {
  await game.open({ game: "fish", manual: true });
  await game.press("Lab");
  await page.getByRole("textbox", { name: "population" }).fill("30");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("slider", { name: "population" })).toBeFocused();
  expect((await game.snapshot()).entities.filter(({ kind }) => kind === "fish")).toHaveLength(30);
});
