import { expect, PHONE, test } from "./support/game.js";

const CHASE = { game: "chase", seed: 1, manual: true };
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const ofKind = (snapshot, kind) => snapshot.entities.filter((entity) => entity.kind === kind);

/** How many of the canvas's pixels are as pink as a dart or its trail. */
const pinkPixels = (game) =>
  game.element.evaluate((element) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let red = 0; red < data.length; red += 4) count += data[red] > 110 && data[red] > data[red + 1] * 1.5;
    return count;
  });

test("the mouse flies the hero through a gate, and a click dashes", async ({ game, page }) => {
  await game.play({ ...CHASE, params: "spawns=0" });
  const [gate] = ofKind(await game.snapshot(), "gate");
  const { x, y } = await game.onScreen(gate);
  await page.mouse.move(x, y);
  await game.advance(200);
  expect(distance(await game.player(), gate)).toBeLessThan(20);
  expect(ofKind(await game.snapshot(), "gate").map(({ id }) => id)).not.toContain(gate.id);
  await page.mouse.down();
  await game.tick(2);
  expect((await game.player()).state).toBe("dashing");
});

test("keys steer and dash", async ({ game, page }) => {
  await game.play(CHASE);
  await page.keyboard.down("KeyA");
  await game.tick(30);
  expect((await game.player()).vx).toBeLessThan(-280);
  await page.keyboard.down("Space");
  await game.tick(2);
  expect((await game.player()).vx).toBeLessThan(-700);
});

test("a dash held through the end of a wave picks no upgrade", async ({ game, page }) => {
  await game.play({ ...CHASE, params: "spawns=0" });
  await page.keyboard.down("Space");
  await game.advance(2000);
  await game.tick();
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  const { phase, choices } = await game.snapshot();
  expect([phase, choices.length]).toEqual(["setup", 3]);
  await page.locator(".menu button:has(canvas)").nth(1).click();
  expect(await game.snapshot()).toMatchObject({ phase: "playing", level: 2, choices: [] });
});

test("trails are as long at any refresh rate, and leave no residue", async ({ game }) => {
  const showAt = async (hertz, seconds) => {
    await game.element.evaluate(
      (element, [hertz, seconds]) => {
        for (let frame = 0; frame < hertz * seconds; frame++) element.tick(1 / hertz);
      },
      [hertz, seconds],
    );
    return pinkPixels(game);
  };
  const lit = [];
  for (const hertz of [30, 120]) {
    await game.play({ ...CHASE, mode: "swarm", params: "chasers=20" });
    lit.push(await showAt(hertz, 0.7));
  }
  expect(lit[1] / lit[0]).toBeCloseTo(1, 1);

  await game.play({ ...CHASE, mode: "swarm", params: "chasers=20" });
  await game.call("setInput", { x: 0, y: 0 });
  await showAt(20, 2);
  await game.advance(1200);
  const settled = await showAt(20, 1);
  await game.call("start");
  await game.call("setInput", { x: 0, y: 0 });
  await game.advance(1379);
  expect(settled / (await showAt(60, 1 / 60))).toBeCloseTo(1, 1);
});

test.describe("on an upright phone", () => {
  test.use(PHONE);

  test("the arena is turned, one finger steers and a second dashes", async ({ game }) => {
    await game.play(CHASE);
    const { view, world } = await game.snapshot();
    expect([view.rotated, world.width, world.height]).toEqual([true, 1280, 720]);
    expect(world.height / view.height).toBeGreaterThan(0.9);
    const fingers = await game.fingers();
    await fingers.down(1, 195, 110);
    await game.tick(20);
    expect((await game.player()).vx).toBeGreaterThan(250);
    await fingers.down(2, 80, 700);
    await game.tick(2);
    expect((await game.player()).vx).toBeGreaterThan(700);
  });
});
