// Friend and foe must differ without colour.

import { expect, test } from "./support/game.js";

/** The greys, 0–255, of the square round each entity that is wholly on screen. */
function patches(game, entities) {
  return game.element.evaluate((element, entities) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const { view } = element.snapshot();
    const zoom = canvas.width / view.width;
    return entities.map(({ x, y, radius }) => {
      const [left, top, side] = [x - radius - view.x, y - radius - view.y, radius * 2].map((length) =>
        Math.round(length * zoom),
      );
      const { data } = canvas.getContext("2d").getImageData(left, top, side || 1, side || 1);
      return Array.from(
        { length: data.length / 4 },
        (_, at) => 0.299 * data[at * 4] + 0.587 * data[at * 4 + 1] + 0.114 * data[at * 4 + 2],
      );
    });
  }, entities);
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
/** The share of pixels whose greys are plainly different. */
const unlikeness = (one, other) => mean(one.map((grey, at) => Number(Math.abs(grey - other[at]) > 40)));

/** Most of the square round a whole ant is soil. */
const middleOf = (ant) => ({ ...ant, radius: ant.radius / 3 });

for (const ants of [30, 1000, 20_000]) {
  test(`armies of ${ants} differ in lightness`, async ({ game }) => {
    await game.open({ game: "ants", mode: "sandbox", params: `red=${ants}&blue=${ants}`, seed: 1, manual: true });
    await game.call("start");
    await game.tick(2);
    const { entities } = await game.snapshot();
    const lightness = async (team) => {
      const army = entities.filter((ant) => ant.team === team).map(middleOf);
      return mean(
        (
          await patches(
            game,
            army.filter((_, index) => index % Math.ceil(ants / 200) === 0),
          )
        ).flat(),
      );
    };
    expect(Math.abs((await lightness("blue")) - (await lightness("red")))).toBeGreaterThan(20);
  });
}

test("the player's tank does not look like an enemy", async ({ game }) => {
  await game.play({ game: "tanks", seed: 1, manual: true });
  await game.advance(230);
  await game.tick(2);
  const { entities } = await game.snapshot();
  const [player, enemy] = await patches(
    game,
    ["player", "basic"].map((kind) => entities.find((tank) => tank.kind === kind)),
  );
  // One faces up the field and the other down it.
  expect(unlikeness(player, enemy.toReversed())).toBeGreaterThan(0.2);
});

test("one fish has another face when it can eat the player", async ({ game }) => {
  await game.open({ game: "fish", manual: true });
  // A fish of radius 17–21 can eat a player of 12 at the usual ratio, and not at 1.8.
  const look = async (seed, ratio) => {
    const fish = await game.element.evaluate(
      async (element, [seed, ratio]) => {
        await Object.assign(element, { seed, params: `eat_ratio=${ratio}` }).start();
        const { entities, view } = element.snapshot();
        const [x, y] = [view.x + view.width / 2, view.y + view.height * 0.6];
        return entities.find(
          (one) =>
            one.kind === "fish" &&
            Math.abs(one.radius - 19) < 2 &&
            Math.abs(one.x - x) < view.width * 0.4 &&
            Math.abs(one.y - y) < view.height * 0.3,
        );
      },
      [seed, ratio],
    );
    return fish && { fish, greys: (await patches(game, [fish]))[0] };
  };
  let seed = 1242;
  while (!(await look(seed, 1.1))) seed++;
  const [hunter, again, harmless] = [await look(seed, 1.1), await look(seed, 1.1), await look(seed, 1.8)];
  expect(harmless.fish).toMatchObject({ x: hunter.fish.x, radius: hunter.fish.radius });
  expect(unlikeness(hunter.greys, again.greys)).toBe(0);
  expect(unlikeness(hunter.greys, harmless.greys)).toBeGreaterThan(0.05);
});
