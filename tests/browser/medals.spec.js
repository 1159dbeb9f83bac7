// Medals, from earning one to wearing what it unlocks.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/game.js";

test("a medal is announced in play, named on the results, and kept", async ({ game, page }) => {
  await game.play({ game: "ants", manual: true });
  const announcement = page.getByText(/^Medal: [A-Z]/).first();
  while (!(await announcement.isVisible())) {
    expect(await game.phase()).not.toBe("over");
    await game.call("resume");
    await game.advance(600);
  }
  const name = (await announcement.textContent()).replace("Medal: ", "");
  await game.lose();
  await expect(page.getByRole("dialog").getByText(/^Medal: /)).toContainText(name);

  await game.open({ game: "ants", manual: true });
  await game.press("Medals");
  await expect(page.getByRole("listitem").filter({ hasText: name })).toContainText("Earned");
});

test("a livery can be worn once it is unlocked, and stays on", async ({ game, page }) => {
  const picture = async () => {
    await game.open({ game: "tanks", seed: 1, manual: true });
    await game.call("start");
    await game.advance(120);
    await game.tick();
    return game.element
      .locator("canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  };
  await game.open({ game: "tanks", manual: true });
  await game.press("Medals");
  await game.button("3 medals").click({ force: true });
  await expect(game.button("Green")).toHaveAttribute("aria-pressed", "true");
  await game.press("Close");

  await game.press("Records");
  await game.importSave(readFileSync("tests/fixtures/save-2.txt"));
  const inGreen = await picture();
  expect((await picture()) === inGreen).toBe(true);

  await game.open({ manual: true });
  await game.press("Medals");
  await page.getByRole("dialog").getByRole("button", { name: "Tanks", exact: true }).click();
  await game.press("Mint");
  expect((await picture()) === inGreen).toBe(false);
});
