// The player's own maps, through the editor and the Maps sheet.

import { expect, Game, test } from "./support/game.js";

const tilesOf = async (game) => (await game.snapshot()).world.tiles;
const names = (page) => page.locator("li b");

async function paint(game, x) {
  const point = await game.onScreen({ x, y: 400 });
  await game.page.mouse.click(point.x, point.y);
  await game.tick();
  return tilesOf(game);
}

async function keepAs(game, name) {
  await game.press("Keep");
  await game.page.getByRole("textbox").fill(name);
  await game.page.keyboard.press("Enter");
  await game.press("Close");
}

async function sharedLink(game) {
  await game.press("Share");
  const link = await game.page.getByRole("textbox").inputValue();
  await game.press("Close");
  return new URL(link).searchParams;
}

test("editing a kept map loses no draft, and never strands an embedded game on it", async ({ game, page }) => {
  await page.goto(game.site.host('<pursuit-game game="tanks" manual style="height: 700px"></pursuit-game>'));
  for (const name of ["Editor", "Play"]) await game.press(name);
  const kept = await paint(game, 200);
  await keepAs(game, "Fort");
  await paint(game, 400);
  for (const name of ["Keep", "Edit"]) await game.press(name);
  expect(await tilesOf(game)).toEqual(kept);
  const edited = await paint(game, 600);
  for (const name of ["Menu", "Quit", "Play"]) await game.press(name);
  expect(await tilesOf(game)).toEqual(edited);
  await game.press("Keep");
  await expect(names(page)).toHaveText(["Fort (draft)", "Fort (draft)", "Fort"]);
  await game.press("Play Fort");
  expect(await game.snapshot()).toMatchObject({ mode: "solo", world: { tiles: kept } });
  for (const name of ["Pause", "Quit", "Solo", "Play"]) await game.press(name);
  expect(await tilesOf(game)).not.toEqual(kept);
});

test("a double click keeps one map or deletes one, and both updates and deletions can be undone", async ({
  game,
  page,
}) => {
  await game.play({ game: "tanks", mode: "editor", manual: true });
  const first = await paint(game, 200);
  await game.press("Keep");
  await page.getByRole("dialog").getByRole("button", { name: "Keep" }).dblclick();
  await expect(names(page)).toHaveText(["Untitled"]);
  await game.press("Close");
  await paint(game, 400);
  await game.press("Keep");
  for (const name of ["Update", "Undo"]) await page.getByRole("dialog").getByRole("button", { name }).click();
  await game.press("Keep a copy");
  await expect(names(page)).toHaveText(["Untitled", "Untitled 2"]);

  await game.button("Delete").first().dblclick();
  await expect(names(page)).toHaveText(["Deleted “Untitled”", "Untitled 2"]);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await game.button("Rename").first().click();
  await page.keyboard.type("Fort\n");
  await expect(names(page)).toHaveText(["Fort", "Untitled 2"]);
  await game.open({ game: "tanks", manual: true });
  await game.press("Maps");
  await expect(names(page)).toHaveText(["Fort", "Untitled 2"]);
  await game.press("Play Fort");
  expect(await tilesOf(game)).toEqual(first);
});

test("edits to a link's map survive a reload, and each map is shared under its own name", async ({ game, page }) => {
  await game.play({ game: "tanks", mode: "editor", manual: true });
  const original = await paint(game, 200);
  const map = (await sharedLink(game)).get("map");
  await paint(game, 300);
  await keepAs(game, "Mine");
  expect((await sharedLink(game)).get("name")).toBe("Mine");

  const link = { game: "tanks", mode: "editor", map, name: "Theirs", manual: true };
  await game.play(link);
  expect(await tilesOf(game)).toEqual(original);
  const edited = await paint(game, 600);
  await game.play(link);
  expect(await tilesOf(game)).toEqual(edited);
  expect((await sharedLink(game)).get("name")).toBe("Theirs");
  await game.press("Keep");
  await page.getByRole("listitem").filter({ hasText: "Mine" }).getByRole("button", { name: "Edit" }).click();
  expect((await sharedLink(game)).get("name")).toBe("Mine");
});

test("two tabs make two drafts", async ({ game, page, context, site }) => {
  const other = new Game(await context.newPage(), site);
  for (const tab of [game, other]) await tab.play({ game: "tanks", mode: "editor", manual: true });
  for (const x of [100, 200, 300]) {
    await paint(game, x);
    await paint(other, x + 400);
  }
  await other.page.reload();
  await game.open({ game: "tanks" });
  await game.press("Maps");
  await expect(names(page)).toHaveText(["Untitled (draft)", "Untitled (draft)"]);
});

test("fire that is still being tapped as a test ends paints nothing", async ({ game, page }) => {
  await game.play({ game: "tanks", mode: "editor", manual: true });
  const draft = await paint(game, 200);
  await game.press("Test");
  await page.keyboard.down("Space");
  await game.advance(1_000_000);
  await page.keyboard.up("Space");
  expect(await game.phase()).toBe("setup");
  for (let tap = 0; tap < 4; tap++) {
    await page.keyboard.press("Space");
    await game.tick(10);
    expect(await paint(game, 500)).toEqual(draft);
  }
  await game.tick(60);
  expect(await paint(game, 500)).not.toEqual(draft);
});
