import { expect, PHONE, PHONE_SIDEWAYS, test } from "./support/game.js";

const EMPTY = { game: "fish", seed: 1, manual: true, params: "population=0&hazards=0&powerups=off" };
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

/** The mean colour of the canvas, as red, green and blue. */
const meanColour = (game) =>
  game.element.evaluate((element) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const sums = [0, 0, 0, 0];
    for (let index = 0; index < data.length; index++) sums[index % 4] += data[index];
    return sums.slice(0, 3).map((sum) => (sum * 4) / data.length);
  });

test("the mouse steers the fish to its first meal", async ({ game, page }) => {
  await game.play({ game: "fish", seed: 3, manual: true });
  for (let look = 0; look < 20 && (await game.snapshot()).score === 0; look++) {
    const [player, ...others] = (await game.snapshot()).entities;
    const distance = ({ x, y }) => Math.hypot(x - player.x, y - player.y);
    const [nearest] = others.filter((fish) => fish.radius < 7).sort((a, b) => distance(a) - distance(b));
    const { x, y } = await game.onScreen(nearest);
    await page.mouse.move(x, y);
    await game.advance(12);
    await game.tick(3);
  }
  expect((await game.snapshot()).score).toBeGreaterThan(0);
  expect((await game.player()).radius).toBeGreaterThan(12);
});

test("the mouse's button and Space dash, and keys take over from the mouse", async ({ game, page }) => {
  await game.play(EMPTY);
  await page.mouse.move(200, 360);
  await game.advance(90);
  const cruising = await game.player();
  expect(cruising.vx).toBeLessThan(-180);
  await page.mouse.down();
  await game.advance(40);
  expect(speedOf(await game.player()) / speedOf(cruising)).toBeCloseTo(1.6, 1);
  await page.mouse.up();

  await page.keyboard.down("KeyW");
  await game.advance(60);
  expect((await game.player()).vy).toBeLessThan(-180);
  await page.keyboard.up("KeyW");
  await page.keyboard.down("ArrowRight");
  await page.keyboard.down("Space");
  await game.advance(45);
  expect((await game.player()).vx).toBeGreaterThan(290);
});

test("two key sets steer the two sides of a duel", async ({ game, page }) => {
  await game.play({ ...EMPTY, mode: "duel" });
  await page.keyboard.down("KeyW");
  await page.keyboard.down("ArrowDown");
  await game.advance(50);
  expect((await game.player(0)).vy).toBeLessThan(-150);
  expect((await game.player(1)).vy).toBeGreaterThan(150);
});

test("each zone has water of its own", async ({ game }) => {
  const colours = [];
  await game.open({ game: "fish", seed: 1, manual: true });
  for (const level of [1, 4, 7, 10]) {
    await game.call("setAttribute", "params", `level=${level}`);
    await game.call("start");
    await game.tick(2);
    const colour = await meanColour(game);
    for (const other of colours) {
      expect(Math.hypot(...colour.map((channel, index) => channel - other[index]))).toBeGreaterThan(30);
    }
    colours.push(colour);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a new zone's scenery is baked a little at a time", async ({ game }) => {
    await game.play({ game: "fish", seed: 4, manual: true, autoplay: true, params: "level=3&lives=9&stage_radius=24" });
    const screens = await game.element.evaluate((element) => {
      while (element.snapshot().entities[0].radius < 20) element.advance(1);
      while (element.snapshot().level === 3) element.tick(1 / 60);
      const made = [];
      document.createElement = (tag) => made[made.push(Document.prototype.createElement.call(document, tag)) - 1];
      const area = ({ width, height }) => width * height;
      return Array.from({ length: 100 }, () => {
        element.tick(1 / 60);
        const pixels = made.splice(0).reduce((sum, canvas) => sum + (area(canvas) || 0), 0);
        return pixels / area(element.shadowRoot.querySelector("canvas"));
      });
    });
    const [water, next] = screens.sort((a, b) => b - a);
    expect(water).toBeGreaterThan(1);
    expect(water).toBeLessThan(1.5);
    expect(next).toBeLessThan(0.8);
  });

  test("one finger steers, and a second dashes", async ({ game }) => {
    await game.play(EMPTY);
    const fingers = await game.fingers();
    await fingers.down(0, 195, 200);
    await game.advance(60);
    expect((await game.player()).vy).toBeLessThan(-180);
    await fingers.down(1, 100, 700);
    await game.advance(30);
    expect((await game.player()).vy).toBeLessThan(-290);
    await fingers.cancel();
    await game.advance(60);
    expect(speedOf(await game.player())).toBe(0);
  });
});

test.describe("on a phone held sideways", () => {
  test.use(PHONE_SIDEWAYS);

  test("each half of the screen steers one side of a duel", async ({ game }) => {
    await game.play({ ...EMPTY, mode: "duel" });
    const fingers = await game.fingers();
    await fingers.down(0, 250, 200);
    await fingers.down(1, 600, 200);
    await fingers.move(0, 250, 140);
    await fingers.move(1, 600, 260);
    await game.advance(50);
    expect((await game.player(0)).vy).toBeLessThan(-150);
    expect((await game.player(1)).vy).toBeGreaterThan(150);
  });
});
