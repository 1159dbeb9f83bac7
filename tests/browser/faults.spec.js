// What browsers and devices do to a game. Faults in the rules are tested natively.

import { expect, GAMES, PHONE, test } from "./support/game.js";

const STEERED = ["fish", "tanks", "chase"];
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

/** Counts frames asked for and pictures drawn. */
function countWork(page) {
  return page.addInitScript(() => {
    window.work = 0;
    for (const [owner, name] of [
      [window, "requestAnimationFrame"],
      [CanvasRenderingContext2D.prototype, "drawImage"],
    ]) {
      const original = owner[name];
      owner[name] = function (...values) {
        window.work++;
        return original.apply(this, values);
      };
    }
  });
}

async function expectIdle(page) {
  const workInAWhile = async () => {
    await page.evaluate(() => Object.assign(window, { work: 0 }));
    await page.waitForTimeout(300);
    return page.evaluate(() => window.work);
  };
  await expect.poll(workInAWhile).toBe(0);
}

const picture = (game) => game.element.evaluate((element) => element.shadowRoot.querySelector("canvas").toDataURL());
const bufferSize = (game) => game.page.locator(".frame > canvas").evaluate(({ width, height }) => [width, height]);

for (const name of GAMES) {
  test(`${name}: a hidden tab pauses, draws nothing, and resumes with no jump`, async ({ game, page }) => {
    await countWork(page);
    await game.play({ game: name });
    await game.call("resume");
    const setHidden = (hidden) =>
      page.evaluate((hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    await setHidden(true);
    const before = await game.snapshot();
    await expectIdle(page);
    await setHidden(false);
    await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
    expect(await game.snapshot()).toMatchObject({ phase: "paused", checksum: before.checksum });
    const step = await game.button("Resume").evaluate(async (button) => {
      const element = button.getRootNode().host;
      button.click();
      await new Promise(requestAnimationFrame);
      return element.snapshot().step;
    });
    expect(step - before.step).toBeLessThanOrEqual(3);
    await expect.poll(async () => (await game.snapshot()).step).toBeGreaterThan(step);
  });

  test(`${name}: baked pictures come back after the canvases are lost`, async ({ game, page }) => {
    await page.addInitScript(() => {
      const { createElement } = Document.prototype;
      window.canvases = [];
      Document.prototype.createElement = function (tag) {
        const made = createElement.call(this, tag);
        if (tag === "canvas") canvases.push(made);
        return made;
      };
    });
    await game.open({ game: name, seed: 1, manual: true });
    await game.tick(40);
    const before = await picture(game);
    await game.element.evaluate((element) => {
      for (const canvas of canvases) canvas.getContext("2d").reset();
      element.shadowRoot.querySelector("canvas").dispatchEvent(new Event("contextrestored"));
    });
    await game.tick(40);
    expect((await picture(game)) === before).toBe(true);
  });

  test.describe(() => {
    test.use(PHONE);
    test(`${name}: turning the phone fills the screen and the run goes on`, async ({ game, page }) => {
      await game.play({ game: name, manual: true });
      await game.call("resume");
      await game.tick(5);
      await page.setViewportSize({ width: 844, height: 390 });
      await expect.poll(() => bufferSize(game)).toEqual([1688, 780]);
      await game.tick(5);
      const { phase, step, view } = await game.snapshot();
      expect({ phase, step, rotated: view.rotated }).toEqual({ phase: "playing", step: 10, rotated: false });
      expect(view.width / view.height).toBeCloseTo(844 / 390, 2);
      await expect(game.button("Pause")).toBeInViewport({ ratio: 1 });
    });
  });
}

for (const name of STEERED) {
  test(`${name}: keys go by position, and none stays down through a blur`, async ({ game, page }) => {
    await game.play({ game: name, seed: 1, manual: true });
    const session = await page.context().newCDPSession(page);
    for (const key of ["z", ",", "ц", "Process"]) {
      await game.call("start");
      await game.advance(60);
      const before = await game.player();
      await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", code: "KeyW", key });
      await game.advance(30);
      expect((await game.player()).y).toBeLessThan(before.y - 10);
    }
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await game.advance(80);
    expect(speedOf(await game.player())).toBeLessThan(1);
  });
}

test("the page keeps its keys until the game has focus, and Tab always leaves", async ({ game, page }) => {
  const body =
    '<input aria-label="before"><pursuit-game game="fish" style="width: 640px"></pursuit-game><input aria-label="after"><p style="height: 300vh">';
  await page.goto(game.site.host(body));
  await game.call("start");
  await page.getByLabel("before").pressSequentially("wasd p");
  await expect(page.getByLabel("before")).toHaveValue("wasd p");
  await game.element.click();
  for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
  await page.waitForTimeout(200);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  for (let tab = 0; tab < 2; tab++) await page.keyboard.press("Tab");
  await expect(page.getByLabel("after")).toBeFocused();
  expect(await game.phase()).toBe("paused");
  await page.mouse.click(1000, 600);
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test.describe(() => {
  test.use(PHONE);

  test("a swipe scrolls past an idle or paused game, and steers one in play", async ({ game, page }) => {
    await page.goto(
      game.site.host('<pursuit-game game="fish" manual style="height: 700px"></pursuit-game><p style="height: 300vh">'),
    );
    await game.button("Lab").waitFor();
    const fingers = await game.fingers();
    const swipe = async () => {
      await page.evaluate(() => scrollTo(0, 0));
      await fingers.down(1, 20, 300);
      for (let y = 280; y >= 160; y -= 20) await fingers.move(1, 20, y);
      await game.advance(30);
      // A finger that has come to rest leaves no fling behind.
      await page.waitForTimeout(150);
      await fingers.cancel();
      return page.evaluate(() => scrollY);
    };
    expect(await swipe()).toBeGreaterThan(50);
    await game.call("start");
    expect(await swipe()).toBe(0);
    expect((await game.player()).vx).toBeLessThan(-20);
    await game.call("pause");
    expect(await swipe()).toBeGreaterThan(50);
  });

  test("nothing in the element can be double-tapped into a zoom", async ({ game, page }) => {
    for (const open of [() => game.open({}), () => game.open({ game: "fish" }), () => game.play({ game: "ants" })]) {
      await open();
      const zoomable = await page
        .locator(".frame, .frame *")
        .evaluateAll((all) => all.filter((one) => getComputedStyle(one).touchAction === "auto").length);
      expect(zoomable).toBe(0);
    }
  });

  test("without requestFullscreen the button fills the window another way", async ({ game, page }) => {
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    await page.goto(
      game.site.host(
        '<div style="transform: scale(1); height: 500px; overflow: hidden"><pursuit-game game="fish" style="height: 400px"></pursuit-game></div><p style="height: 400vh">',
      ),
    );
    await game.press("Full screen");
    expect(await page.locator(".frame").boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 844 });
    await expect.poll(() => bufferSize(game)).toEqual([780, 1688]);
    await game.press("Play");
    await page.evaluate(() => scrollTo(0, 2000));
    await page.waitForTimeout(200);
    const { step } = await game.snapshot();
    await expect.poll(async () => (await game.snapshot()).step).toBeGreaterThan(step);
    await game.press("Pause");
    await game.press("Full screen");
    expect((await page.locator(".frame").boundingBox()).height).toBe(400);
  });
});

test("the buffer follows the pixel ratio while paused, up to its cap", async ({ game, page }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  await game.play({ game: "fish", manual: true });
  await game.call("pause");
  const session = await page.context().newCDPSession(page);
  for (const [width, height, deviceScaleFactor, expected] of [
    [640, 400, 1.25, [800, 500]],
    [640, 404, 2, [1280, 808]],
    [640, 400, 3, [1920, 1200]],
    [1280, 720, 3, [2733, 1537]],
    [640, 400, 1, [640, 400]],
  ]) {
    await session.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor, mobile: false });
    // Emulation alone does not evaluate media queries again, as a real change of screen does.
    for (const media of ["screen", ""]) await session.send("Emulation.setEmulatedMedia", { media });
    await expect.poll(() => bufferSize(game)).toEqual(expected);
  }
});

for (const [what, sabotage] of [
  [
    "reading",
    () =>
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new DOMException("denied", "SecurityError");
        },
      }),
  ],
  [
    "writing",
    () =>
      Object.assign(Storage.prototype, {
        setItem() {
          throw new DOMException("full", "QuotaExceededError");
        },
      }),
  ],
]) {
  test(`when ${what} storage throws it plays, and says that scores will not be kept`, async ({ game, page }) => {
    await page.addInitScript(sabotage);
    await game.play({ game: "chase", manual: true });
    await game.lose();
    await expect(page.getByRole("dialog")).toContainText("scores will not be kept");
    await game.press("Play again");
    expect(await game.phase()).toBe("playing");
  });
}

test("one tap on Play starts sound though the wasm comes later, and the next revives it", async ({
  game,
  page,
  site,
}) => {
  const { promise, resolve } = promiseWithResolver();
  site.routes.set("/pursuit-arcade_bg.wasm", { delay: promise });
  await page.addInitScript(() => {
    window.sounds = 0;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds++;
      start.call(this);
    };
  });
  await page.goto(site.host('<pursuit-game game="tanks"></pursuit-game>'));
  await game.press("Play");
  await expect.poll(() => page.evaluate(() => window.audio?.state)).toBe("running");
  resolve();
  await expect.poll(() => game.phase()).toBe("playing");
  await page.keyboard.down("Space");
  await expect.poll(() => page.evaluate(() => window.sounds)).toBeGreaterThan(0);
  await page.keyboard.up("Space");
  await page.evaluate(() => audio.suspend());
  await game.element.click();
  await expect.poll(() => page.evaluate(() => audio.state)).toBe("running");
});

function promiseWithResolver() {
  let resolve;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

test("keys reach only the focused one of two, and removing it leaves the other running", async ({ game, page }) => {
  await page.goto(
    game.site.host('<pursuit-game game="tanks" seed="1" manual style="width: 500px"></pursuit-game>'.repeat(2)),
  );
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll("pursuit-game")].map((element) => element.start())),
  );
  await game.element.click();
  await page.keyboard.down("ArrowLeft");
  const moved = await page.evaluate(() =>
    [...document.querySelectorAll("pursuit-game")].map((element) => {
      const x = () => element.snapshot().entities.find(({ kind }) => kind === "player").x;
      const before = x();
      element.advance(90);
      return x() < before;
    }),
  );
  expect(moved).toEqual([true, false]);
  await game.element.evaluate((element) => element.remove());
  await game.tick(2);
  expect((await game.snapshot()).step).toBe(92);
  expect(game.site.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
});

test("fifty mounts, some removed while loading, leave no frames or listeners and no more memory", async ({
  game,
  page,
}) => {
  await countWork(page);
  await game.watchMemory();
  await page.goto(game.site.host(""));
  const session = await page.context().newCDPSession(page);
  const listeners = async () => {
    let count = 0;
    for (const expression of ["window", "document"]) {
      const { result } = await session.send("Runtime.evaluate", { expression });
      count += (await session.send("DOMDebugger.getEventListeners", { objectId: result.objectId })).listeners.length;
    }
    return count;
  };
  const mount = (times) =>
    page.evaluate(
      async ([times, games]) => {
        for (let index = 0; index < times; index++) {
          const element = Object.assign(document.createElement("pursuit-game"), { game: games[index % 4], seed: 1 });
          element.style.width = "320px";
          document.body.append(element);
          const started = element.start();
          if (index % 3) await started.then(() => new Promise(requestAnimationFrame));
          element.remove();
          await started;
        }
        return window.memory.buffer.byteLength;
      },
      [times, GAMES],
    );
  const [before, memory] = [await listeners(), await mount(24)];
  expect(await mount(50)).toBe(memory);
  expect(await listeners()).toBe(before);
  await expectIdle(page);
});

test("restarts and long play stop growing memory, and drawing survives growth", async ({ game }) => {
  await game.watchMemory();
  await game.page.goto(game.site.host('<pursuit-game manual autoplay style="width: 320px"></pursuit-game>'));
  const sizes = await game.element.evaluate(async (element, games) => {
    const sizes = [];
    for (let restart = 0; restart < 100; restart++) {
      Object.assign(element, { game: games[restart % 4], seed: restart % 8 });
      await element.start();
      element.advance(1080);
      element.tick(1 / 60);
      sizes.push(window.memory.buffer.byteLength);
    }
    Object.assign(element, { game: "ants", mode: "sandbox", params: "red=30000&blue=30000" });
    await element.start();
    element.tick(1 / 60);
    return [sizes[31], sizes[99], window.memory.buffer.byteLength];
  }, GAMES);
  expect(sizes[1]).toBe(sizes[0]);
  expect(sizes[2]).toBeGreaterThan(sizes[1]);
  expect(await game.phase()).toBe("playing");
});

test("far off screen it fetches nothing, and scrolled away it does no work", async ({ game, page, site }) => {
  await countWork(page);
  await page.goto(site.host('<p style="height: 400vh"></p><pursuit-game game="fish" autoplay></pursuit-game>'));
  await expectIdle(page);
  expect(site.requests.filter((path) => path.endsWith(".wasm"))).toEqual([]);
  await game.element.scrollIntoViewIfNeeded();
  await expect.poll(async () => (await game.snapshot())?.step).toBeGreaterThan(2);
  await page.evaluate(() => scrollTo(0, 0));
  await expectIdle(page);
});

test("a title, a waiting board and the results come to rest", async ({ game, page }) => {
  await countWork(page);
  await game.open({ game: "ants" });
  await expectIdle(page);
  await game.press("Play");
  await expectIdle(page);
  await game.play({ game: "chase" });
  await game.lose();
  await expectIdle(page);
});

test("a held button does not skip the results", async ({ game, page }) => {
  await game.play({ game: "chase", seed: 1, manual: true });
  await page.keyboard.down("Space");
  await game.lose();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  expect(await game.phase()).toBe("over");
  await page.keyboard.press("Space");
  expect(await game.phase()).toBe("playing");
});
