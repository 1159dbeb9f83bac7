// The lab tells the truth.

import { expect, test } from "./support/game.js";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });

async function type(page, name, typed) {
  await field(page, name).fill(typed);
  await page.keyboard.press("Enter");
}

test("the bot plays until a key takes over, and an ending keeps the panel, its numbers and the records", async ({
  game,
  page,
}) => {
  await game.open({ game: "chase", seed: 1, manual: true });
  await game.press("Lab");
  await type(page, "pace", "1,2");
  await game.advance(900);
  expect((await game.snapshot()).score).toBeGreaterThan(0);
  await page.keyboard.press("KeyA");
  await expect(game.button("Bot")).toHaveAttribute("aria-pressed", "false");
  await game.lose();
  await expect(field(page, "pace")).toHaveValue("1.2");
  await type(page, "gates", "7");
  await game.press("Play again");
  await expect(field(page, "gates")).toHaveValue("7");
  await game.open({ game: "chase" });
  expect(await game.recordCount()).toBe(0);
});

test("a refused value leaves its field, its message goes with its cause, and keys go back to the game", async ({
  game,
  page,
}) => {
  await game.open({ game: "fish", seed: 1, manual: true });
  await game.press("Lab");
  await expect(page.getByRole("group", { name: "Lunges" })).toContainText("Warning before a lunge");
  await type(page, "sight", "9999");
  await expect(page.getByRole("status")).toContainText("sight must be");
  await expect(field(page, "sight")).toHaveValue("300");
  await type(page, "sight", "200");
  await expect(page.getByRole("status")).toBeEmpty();
  await page.keyboard.down("KeyS");
  await game.tick(30);
  await expect(field(page, "sight")).toHaveValue("200");
  expect((await game.player()).vy).toBeGreaterThan(50);
  await type(page, "population", "0");
  await expect(page.getByRole("region", { name: "Lab" })).toContainText("nothing that you can eat");
});

test("the click that follows a creature does not dash", async ({ game, page }) => {
  await game.open({ game: "chase", seed: 1, manual: true });
  for (const name of ["Lab", "Bot"]) await game.press(name);
  await game.tick(10);
  const { entities, status } = await game.snapshot();
  const { x, y } = await game.onScreen(entities.find(({ kind }) => kind === "gate"));
  await page.mouse.click(x, y);
  await game.tick(3);
  expect((await game.snapshot()).status.dashes).toBe(status.dashes);
});

test("a painted sandbox is shared with its armies", async ({ game, page }) => {
  const armies = async () => (await game.snapshot()).entities.map(({ kind, team, x, y }) => [kind, team, x, y]);
  await game.play({ game: "ants", mode: "sandbox", manual: true });
  for (const name of ["Fill", "Share"]) await game.press(name);
  const sent = await armies();
  await page.goto(`${await page.getByRole("textbox").inputValue()}.`);
  await game.press("Play");
  expect(await armies()).toEqual(sent);
});
