// The public interface: attributes, methods, events and errors.

import { expect, GAMES, test } from "./support/game.js";

async function embed(game, attributes) {
  await game.page.goto(game.site.host(`<div><pursuit-game ${attributes}></pursuit-game></div>`));
  await game.page.evaluate(() => {
    window.heard = [];
    for (const name of ["start", "phase", "score", "end", "error"]) {
      document.addEventListener(`pursuit-${name}`, ({ detail }) => heard.push({ name, ...detail }));
    }
  });
}

test("start, pause and the end of a run fire their events before the call returns", async ({ game, page }) => {
  await embed(game, 'game=" Chase " seed="4294967295" manual');
  await game.call("start");
  const calls = await game.element.evaluate((element) => {
    const started = heard.splice(0).slice(-2);
    element.pause();
    element.advance(10);
    element.resume();
    const paused = heard.splice(0);
    while (element.snapshot().phase !== "over") {
      element.resume();
      element.advance(100_000);
    }
    return { started, paused, ended: heard.slice(-2), snapshot: element.snapshot() };
  });
  const run = { game: "chase", mode: "survive", seed: 4294967295 };
  expect(calls.started).toEqual([
    { name: "start", ...run },
    { name: "phase", phase: "playing" },
  ]);
  expect(calls.paused.map(({ phase }) => phase)).toEqual(["paused", "playing"]);
  expect(calls.ended).toEqual([
    { name: "phase", phase: "over" },
    {
      name: "end",
      ranked: true,
      rules: 1,
      difficulty: "normal",
      params: "",
      level: 1,
      steps: calls.snapshot.step,
      ...run,
      score: calls.snapshot.score,
      outcome: "lost",
    },
  ]);
  expect(calls.snapshot).toMatchObject({ ...run, outcome: "lost", lives: 0 });
  expect(await page.evaluate(() => document.activeElement.localName)).toBe("body");
});

test("it is 16:9 by default, mirrors its attributes, and returns to the title when they change", async ({ game }) => {
  await embed(game, 'game="fish" mode="duel" manual');
  const box = await game.element.boundingBox();
  expect(box.width / box.height).toBeCloseTo(16 / 9, 2);
  await game.call("start");
  const after = await game.element.evaluate((element) => {
    Object.assign(element, { game: "tanks", mode: "COOP", seed: 5, muted: true });
    return {
      html: element.outerHTML,
      snapshot: element.snapshot(),
      errors: heard.filter(({ name }) => name === "error"),
    };
  });
  expect(after.html).toContain('game="tanks" mode="COOP" manual="" seed="5" muted=""');
  expect(after.snapshot).toMatchObject({ game: "tanks", mode: "coop", seed: 5, phase: "title", step: 0 });
  expect(after.snapshot.world.tiles).toHaveLength(26);
  expect(after.errors).toEqual([]);
});

test("a manual element keeps no time of its own, and setInput holds until it is cleared", async ({ game, page }) => {
  await embed(game, 'game="fish" seed="1" manual');
  await game.call("start");
  await page.waitForTimeout(200);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  expect(await game.snapshot()).toMatchObject({ step: 0, phase: "playing" });
  for (const seconds of [9, Number.NaN, -1]) await game.call("tick", seconds);
  expect((await game.snapshot()).step).toBe(3);
  await game.call("setInput", { x: 0, y: -7 });
  await game.advance(50);
  expect((await game.player()).vy).toBeLessThan(-80);
  await game.call("start");
  await game.advance(50);
  expect((await game.player()).vy).toBe(0);
});

test("autoplay starts by itself, ignores input and focus, saves nothing and can be paused", async ({ game, page }) => {
  await embed(game, 'game="ants" autoplay');
  await expect.poll(async () => (await game.snapshot())?.step).toBeGreaterThan(5);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  expect(await game.phase()).toBe("playing");
  await game.press("Pause");
  expect(await game.phase()).toBe("paused");
  await game.press("Resume");
  await game.element.evaluate((element) => {
    element.game = "tanks";
    element.params = "level=50&difficulty=hard";
    element.advance(1_000_000);
  });
  expect(await game.phase()).toBe("over");
  await expect.poll(() => game.phase()).toBe("playing");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

for (const [attributes, ...words] of [
  ['game="pong"', "pong", "fish, ants, tanks, chase"],
  ['game="fish" mode="<b>x</b>"', "<b>x</b>", "dive, duel"],
  ['game="fish" seed="-1"', "seed", "4294967295"],
  ['game="fish" params="population=20001"', "population", "20000"],
  ['game="ants" mode="sandbox" params="red=100001"', "red", "100000"],
  ['game="fish" seed="1" beat="lots"', "beat"],
]) {
  test(`${attributes} is refused with a message`, async ({ game, page }) => {
    await embed(game, attributes);
    const rejection = await game.element.evaluate((element) =>
      element.start().then(
        () => "",
        (error) => error.message,
      ),
    );
    const told = await page.evaluate(() => heard.at(-1));
    for (const word of words) {
      expect(rejection).toContain(word);
      await expect(page.getByRole("alert")).toContainText(word);
    }
    expect(told).toEqual({ name: "error", message: rejection });
  });
}

test("after a panic every element says so and can start again", async ({ game, page, errors }) => {
  await page.goto(
    game.site.host(
      `${'<pursuit-game game="fish" seed="1" manual></pursuit-game>'.repeat(2)}<pursuit-game></pursuit-game>`,
    ),
  );
  const result = await page.evaluate(async () => {
    const [first, second] = document.querySelectorAll("pursuit-game");
    await Promise.all([first.start(), second.start()]);
    first.advance(100);
    const before = first.snapshot().checksum;
    // With no randomness for a seed, Rust panics.
    crypto.getRandomValues = () => {
      throw new Error("no randomness");
    };
    const rejection = await first.start().catch((error) => error.message);
    delete crypto.getRandomValues;
    second.tick(0.05);
    const between = second.snapshot();
    await first.start();
    first.advance(100);
    return { rejection, between, isSame: first.snapshot().checksum === before };
  });
  expect(result).toEqual({ rejection: expect.stringContaining("stopped unexpectedly"), between: null, isSame: true });
  expect(errors.splice(0)).toEqual([expect.stringContaining("panicked")]);
  const second = page.locator("pursuit-game").nth(1);
  await second.getByRole("button", { name: "Retry" }).click();
  await second.getByRole("button", { name: "Play", exact: true }).click();
  expect(await second.evaluate((element) => element.snapshot().phase)).toBe("playing");
});

test("an exception in mid-frame gives a message and a working retry", async ({ game, page }) => {
  await game.play({ game: "fish" });
  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = () => {
      CanvasRenderingContext2D.prototype.drawImage = drawImage;
      throw new Error("out of memory");
    };
  });
  await expect(page.getByRole("alert")).toContainText("out of memory");
  await game.press("Retry");
  await game.press("Play");
  await expect.poll(async () => (await game.snapshot()).step).toBeGreaterThan(3);
});

test("any call, in any order and with any argument, works or throws a clear error", async ({ game, page }) => {
  await embed(game, 'game="fish" manual style="width: 320px"');
  const problems = await game.element.evaluate(async (element, games) => {
    let state = 1;
    const pick = (options) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return options[(state >>> 8) % options.length];
    };
    const junk = [
      undefined,
      null,
      0,
      1,
      2,
      40,
      -1,
      0.5,
      1e300,
      Number.NaN,
      "",
      "3",
      {},
      [],
      true,
      10n,
      { x: 1, y: 1e300 },
      { x: "a" },
    ];
    const parent = element.parentNode;
    const methods = ["start", "start", "pause", "resume", "choose", "tick", "advance", "setInput", "snapshot"];
    const calls = [
      ...methods.map((method) => () => element[method](pick(junk), pick(junk))),
      () => Object.assign(element, { game: pick(games), mode: null, seed: null, params: null, map: null }),
      () => Object.assign(element, { game: pick(games), mode: null, seed: null, params: null, map: null }),
      () =>
        Object.assign(element, {
          [pick(["game", "mode", "seed", "params", "map", "autoplay", "muted", "lang"])]: pick(junk),
        }),
      () => pick([() => element.remove(), () => parent.append(element), () => parent.append(element)])(),
    ];
    // Listeners call back in while a call is under way.
    let depth = 0;
    element.addEventListener("pursuit-phase", () => {
      if (depth++ === 0)
        pick([
          () => element.pause(),
          () => element.resume(),
          () => element.advance(1),
          () => element.remove(),
          () => {},
          () => {},
        ])();
      depth--;
    });
    const problems = [];
    element.addEventListener(
      "pursuit-error",
      ({ detail }) => /unexpectedly|意外/.test(detail.message) && problems.push(detail.message),
    );
    for (let call = 0; call < 1200; call++) {
      try {
        await pick(calls)();
      } catch (error) {
        if (!/^pursuit-game: |Allowed|must be|[Mm]ap|可用|必须|地图/.test(error.message))
          problems.push(String(error.stack));
      }
    }
    return problems;
  }, GAMES);
  expect(problems).toEqual([]);
  const fresh = await page.evaluate(async () => {
    const element = Object.assign(document.createElement("pursuit-game"), { game: "fish", manual: true });
    document.body.append(element);
    await element.start();
    element.advance(5);
    return element.snapshot().step;
  });
  expect(fresh).toBe(5);
});

test("start() forgets input held at the title and fires once; unrelated changes leave a run alone", async ({
  game,
  page,
}) => {
  await embed(game, 'game="fish" manual rules="all"');
  await game.button("Lab").waitFor();
  await game.call("setInput", { x: 1, y: 0 });
  await game.call("start");
  await game.element.evaluate((element) => {
    element.setAttribute("name", "hero");
    element.game = " FISH ";
    element.advance(40);
  });
  expect(await game.snapshot()).toMatchObject({ phase: "playing", step: 40 });
  expect((await game.player()).vx).toBe(0);

  await game.element.evaluate((element) => Object.assign(element, { autoplay: true }) && heard.splice(0));
  for (const name of ["rules", "manual"])
    await game.element.evaluate((element, name) => element.removeAttribute(name), name);
  await expect.poll(() => game.phase()).toBe("playing");
  await game.element.evaluate((element) => Object.assign(element, { seed: 2 }).start());
  expect(await page.evaluate(() => heard.filter(({ name }) => name === "start").length)).toBe(2);
});
