import { expect, PHONE, PHONE_SIDEWAYS, test } from "./support/game.js";

const TANKS = { game: "tanks", seed: 1, manual: true };
const KNOB = [0xc5, 0xd0, 0xe6];
const BUTTON_SHADE = [0xb8, 0x25, 0x4a];
const tiles = async (game) => (await game.snapshot()).world.tiles;

/** The middle of the canvas's pixels of one colour, in CSS pixels. Those on the field do not count. */
async function findControl(game, colour) {
  const field = [await game.onScreen({ x: 0, y: 0 }), await game.onScreen({ x: 832, y: 832 })];
  return game.element.evaluate(
    (element, [colour, [from, to]]) => {
      const canvas = element.shadowRoot.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const scale = element.clientWidth / canvas.width;
      const [xs, ys] = [[], []];
      for (let at = 0; at < data.length / 4; at++) {
        if (data[at * 4] !== colour[0] || data[at * 4 + 1] !== colour[1] || data[at * 4 + 2] !== colour[2]) continue;
        const [x, y] = [(at % canvas.width) * scale, Math.floor(at / canvas.width) * scale];
        if (x > from.x && x < to.x && y > from.y && y < to.y) continue;
        xs.push(x);
        ys.push(y);
      }
      const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
      return { x: median(xs), y: median(ys), pixels: xs.length };
    },
    [colour, field],
  );
}

/** Runs in the page: plays on until a hunter of the lowest enemy would steer other than `held`. */
function playUntilTurn(element, held) {
  const ways = [held, [0, 1], [1, 0], [-1, 0], [0, -1]];
  const choose = ({ entities, world }) => {
    const [me] = entities;
    const [prey] = entities.filter(({ team, radius }) => team === "blue" && radius > 16).sort((a, b) => b.y - a.y);
    if (!prey) return [0, 0];
    const corner = ({ x, y }) => [Math.round(x / 32), Math.round(y / 32)];
    const isOpen = (x, y) => [y - 1, y].every((row) => /^[^SWH]{2}$/.test(world.tiles[row]?.slice(x - 1, x + 1) ?? ""));
    const distances = new Map([[`${corner(prey)}`, 0]]);
    for (const [key, distance] of distances) {
      const [x, y] = key.split(",").map(Number);
      for (const [dx, dy] of ways) {
        const next = `${[x + dx, y + dy]}`;
        if (!distances.has(next) && isOpen(x + dx, y + dy)) distances.set(next, distance + 1);
      }
    }
    const [x, y] = corner(me);
    const cost = ([dx, dy]) => distances.get(`${[x + dx, y + dy]}`) ?? Infinity;
    return ways.reduce((best, way) => (cost(way) < cost(best) ? way : best));
  };
  for (;;) {
    element.advance(14);
    const snapshot = element.snapshot();
    if (snapshot.phase !== "playing" || snapshot.level > 1) return null;
    const way = choose(snapshot);
    if (way[0] !== held[0] || way[1] !== held[1]) return way;
  }
}

for (const [name, phone] of Object.entries({ upright: PHONE, "on its side": PHONE_SIDEWAYS })) {
  test.describe(`a phone ${name}`, () => {
    test.use(phone);

    test("two thumbs clear the first stage, on controls outside the field", async ({ game }) => {
      await game.play(TANKS);
      await game.tick();
      const [stick, button] = [await findControl(game, KNOB), await findControl(game, BUTTON_SHADE)];
      expect(Math.min(stick.pixels, button.pixels)).toBeGreaterThan(500);
      const fingers = await game.fingers();
      await fingers.down(1, stick.x, stick.y);
      await fingers.down(2, button.x, button.y);
      for (let way = [0, -1]; way; way = await game.element.evaluate(playUntilTurn, way)) {
        await fingers.move(1, stick.x + way[0] * 50, stick.y + way[1] * 50);
      }
      expect(await game.snapshot()).toMatchObject({ phase: "playing", level: 2, score: 2200 });
    });

    test("one thumb steers while the other taps, and a cancel lets go", async ({ game }) => {
      await game.play(TANKS);
      await game.tick();
      const [stick, button] = [await findControl(game, KNOB), await findControl(game, BUTTON_SHADE)];
      const fingers = await game.fingers();
      await fingers.down(1, stick.x, stick.y - 50);
      await fingers.down(2, button.x, button.y);
      await fingers.up(2);
      await game.advance(10);
      const { entities } = await game.snapshot();
      expect(entities[0].vy).toBeCloseTo(-130, 0);
      expect(entities.filter(({ kind }) => kind === "shell")).toHaveLength(1);
      await fingers.cancel();
      await game.advance(1);
      expect((await game.player()).vy).toBe(0);
    });
  });
}

test("in co-op each set of keys drives its own tank, and the newest key wins", async ({ game, page }) => {
  await game.play({ ...TANKS, mode: "coop" });
  for (const key of ["KeyW", "ArrowUp", "KeyA"]) await page.keyboard.down(key);
  await game.advance(20);
  expect([await game.player(0), await game.player(1)]).toMatchObject([
    { y: 800, heading: expect.closeTo(Math.PI) },
    { x: 544, vy: expect.closeTo(-130, 0) },
  ]);
  await page.keyboard.up("KeyA");
  await game.advance(1);
  expect((await game.player(0)).heading).toBeCloseTo(-Math.PI / 2);
});

test("a painted map is refused while its base is cut off, then tested and shared", async ({ game, page }) => {
  const drag = async (from, to) => {
    const [start, end] = [await game.onScreen(from), await game.onScreen(to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await game.tick();
    await page.mouse.move(end.x, end.y);
    await page.mouse.up();
    await game.tick();
  };
  await game.play({ ...TANKS, mode: "editor" });
  await game.press("Water");
  await drag({ x: 10, y: 350 }, { x: 820, y: 350 });
  await game.press("Test");
  await expect(page.getByText("The base is unreachable")).toBeVisible();
  expect((await tiles(game))[10]).toBe("W".repeat(26));

  await game.press("Ice");
  await drag({ x: 100, y: 350 }, { x: 100, y: 350 });
  const work = await tiles(game);
  await game.press("Test");
  await game.advance(1500);
  expect(await game.phase()).toBe("playing");
  await game.press("Edit");
  expect(await tiles(game)).toEqual(work);

  await game.press("Share");
  const link = await page.getByRole("textbox", { name: "Share" }).inputValue();
  expect(link.length).toBeLessThan(500);
  await page.goto(link);
  await game.button("Play").waitFor();
  expect(await tiles(game)).toEqual(work);
  await page.goto(link.slice(0, -20));
  await expect(page.getByText("damaged or cut short")).toBeVisible();
});
