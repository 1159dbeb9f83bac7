// Music keeps time, and keeps quiet when effects would.

import { expect, test } from "./support/game.js";

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.notes = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (time) {
      if (time) window.notes.push({ time, lead: time - this.context.currentTime });
      start.call(this, time);
    };
  }),
);

const notes = (page) => page.evaluate(() => window.notes);

async function expectMusic(page, isPlaying) {
  await page.waitForTimeout(150);
  await page.evaluate(() => (window.notes = []));
  if (isPlaying) return expect.poll(async () => (await notes(page)).length).toBeGreaterThan(0);
  await page.waitForTimeout(1000);
  expect(await notes(page)).toEqual([]);
}

test("every note is on the grid and scheduled in time, through stalls of 200 ms", async ({ game, page }) => {
  await game.play({ game: "ants" });
  await page.waitForTimeout(300);
  await expectMusic(page, true);
  for (let stall = 0; stall < 5; stall++) {
    await page.evaluate(() => {
      for (const end = performance.now() + 200; performance.now() < end; );
    });
    await page.waitForTimeout(330);
  }
  const played = await notes(page);
  const sixteenths = played.map(({ time }) => (time - played[0].time) / (60 / 108 / 4));
  expect(sixteenths.at(-1)).toBeGreaterThan(12);
  expect(sixteenths.filter((place) => Math.abs(place - Math.round(place)) > 0.01)).toEqual([]);
  expect(Math.min(...played.map(({ lead }) => lead))).toBeGreaterThan(0);
});

test("it stops for a pause, for Mute and at no volume, and home has its own", async ({ game, page }) => {
  await game.play({ game: "tanks" });
  await expectMusic(page, true);
  for (const name of ["Pause", "Settings", "Close"]) await game.press(name);
  await expectMusic(page, false);
  await game.press("Home");
  await expectMusic(page, true);
  await game.press("Mute");
  await expectMusic(page, false);
  for (const name of ["Mute", "Settings"]) await game.press(name);
  await expectMusic(page, true);
  await page.getByRole("slider", { name: "Music" }).press("Home");
  await expectMusic(page, false);
});

test("an embed has none until Play, and none once it is removed", async ({ game, page, site }) => {
  await page.goto(site.host('<pursuit-game game="tanks"></pursuit-game>'));
  await game.press("Easy");
  await expectMusic(page, false);
  await game.press("Play");
  await expectMusic(page, true);
  await game.element.evaluate((element) => element.remove());
  await expectMusic(page, false);
});
