import { expect, PHONE, test } from "./support/game.js";

const CAMPAIGN = { game: "ants", seed: 1, manual: true };
const SANDBOX = { ...CAMPAIGN, mode: "sandbox" };

const army = async (game, team) => (await game.snapshot()).entities.filter((ant) => ant.team === team);
const mean = (ants, axis) => ants.reduce((sum, ant) => sum + ant[axis], 0) / ants.length;
const tool = (game, name) => game.page.getByRole("group", { name: "Tools" }).getByRole("button", { name });

test("a mouse paints an army, takes a stroke back and wins the first round", async ({ game, page }) => {
  await game.play(CAMPAIGN);
  const paint = async (x) => {
    const [from, to] = [await game.onScreen({ x, y: 40 }), await game.onScreen({ x, y: 360 })];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
    await game.tick();
    return army(game, "red");
  };
  const workers = await paint(280);
  expect(workers.length).toBeGreaterThan(10);
  await tool(game, "Scout").click();
  expect((await paint(200)).some((ant) => ant.kind === "scout")).toBe(true);
  await tool(game, "Undo").click();
  expect(await army(game, "red")).toHaveLength(workers.length);
  await tool(game, "Fill").click();
  await tool(game, "Fight").click();
  await game.advance(3600);
  expect(await game.snapshot()).toMatchObject({ phase: "setup", level: 2 });
});

test("keys alone place an ant, start the battle and lead it", async ({ game, page }) => {
  await game.play(CAMPAIGN);
  await page.keyboard.press("Digit4");
  await page.keyboard.down("KeyA");
  await game.tick(50);
  await page.keyboard.up("KeyA");
  await page.keyboard.press("Space");
  await game.tick(2);
  const [major] = await army(game, "red");
  expect(major.kind).toBe("major");
  await page.keyboard.press("Enter");
  await page.keyboard.down("KeyS");
  await game.tick(60);
  expect((await army(game, "red"))[0].y).toBeGreaterThan(major.y + 20);
});

test.describe("on an upright phone", () => {
  test.use(PHONE);

  test("the field is turned, a finger rallies the army and two fingers zoom", async ({ game }) => {
    await game.play({ ...CAMPAIGN, params: "level=2" });
    await tool(game, "Fight").tap();
    await game.tick();
    const [{ view }, before] = [await game.snapshot(), await army(game, "red")];
    expect(view.rotated).toBe(true);
    const [fingers, flag] = [await game.fingers(), await game.onScreen({ x: 150, y: 220 })];
    await fingers.down(1, flag.x, flag.y);
    await game.tick(60);
    expect(mean(await army(game, "red"), "x")).toBeLessThan(mean(before, "x"));
    await fingers.down(2, flag.x, flag.y - 60);
    await fingers.move(2, flag.x, flag.y - 160);
    await game.tick();
    expect((await game.snapshot()).view.width).toBeLessThan(view.width * 0.6);
  });
});

test("a lost round is played again with the same army", async ({ game, page }) => {
  await game.play({ ...CAMPAIGN, params: "level=3" });
  const spot = await game.onScreen({ x: 300, y: 200 });
  await page.mouse.click(spot.x, spot.y);
  await game.tick();
  const places = async () => (await army(game, "red")).map(({ kind, x, y }) => ({ kind, x, y }));
  const deployed = await places();
  await tool(game, "Fight").click();
  await game.advance(3600);
  await page.getByRole("button", { name: /again/i }).click();
  await expect.poll(() => game.phase()).toBe("setup");
  expect(await places()).toEqual(deployed);
});

test("the odds show their progress, can be cancelled, and reach a hundred battles", async ({ game, page }) => {
  await game.play({ ...SANDBOX, manual: false });
  await tool(game, "Odds").click();
  await expect(page.getByText(/^\d+\/100: red won/)).toBeVisible();
  await tool(game, "Cancel").click();
  await expect(page.getByText(/100: red won/)).toBeHidden();

  await game.play({ ...SANDBOX, manual: false, params: "red=6&blue=2" });
  await tool(game, "Odds").click();
  await expect(page.getByText("100/100: red won 100")).toBeVisible({ timeout: 15_000 });
});

test("a hundred thousand a side are drawn, and the limit of the odds is stated", async ({ game, page }) => {
  await game.open({ ...SANDBOX, params: "red=100000&blue=100000" });
  await game.call("start");
  await game.tick(2);
  await expect(page.getByText("Odds take up to 1,000 ants")).toBeVisible();
  const blueShare = await game.element.evaluate((element) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, canvas.height / 2, canvas.width, 1);
    return data.filter((red, index) => index % 4 === 0 && data[index + 2] > red).length / canvas.width;
  });
  expect(blueShare).toBeGreaterThan(0.25);
});

test("a refusal in set-up does not linger over the battle", async ({ game, page }) => {
  await game.play(CAMPAIGN);
  const { world } = await game.snapshot();
  const { x, y } = await game.onScreen({ x: world.width * 0.7, y: world.height / 2 });
  await page.mouse.click(x, y);
  await game.tick();
  await expect(page.getByRole("status")).toHaveText(/your own half/);
  await game.press("Fight");
  expect(await page.getByRole("status").textContent()).toBe("");
});
