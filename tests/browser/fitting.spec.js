// A host page may do anything ordinary to the element, and learns what happened in it.

import { expect, GAMES, test } from "./support/game.js";

const WASM = "/pursuit-arcade_bg.wasm";
const element = (attributes = "", inside = "") =>
  `<pursuit-game game="fish" manual ${attributes}>${inside}</pursuit-game>`;

async function sizeIn({ page, site, element }, body) {
  await page.goto(site.host(`<style>body { margin: 0 }</style>${body}`));
  await page.locator(".frame").waitFor();
  const { width, height } = await element.boundingBox();
  return [Math.round(width), Math.round(height)];
}

test("it has a natural size where its parent has none, and takes width and height", async ({ game }) => {
  for (const [body, size] of [
    [element(), [1280, 720]],
    [`<span style="display: inline-block">${element()}</span>`, [960, 540]],
    [`<div style="float: left">${element()}</div>`, [960, 540]],
    [`<dialog open>${element()}</dialog>`, [960, 540]],
    [`<div style="display: flex"><div>${element()}</div></div>`, [960, 540]],
    [`<div style="display: flex; width: 320px"><div>${element()}</div></div>`, [320, 180]],
    [element('width="400" height="600"'), [400, 600]],
    [element('width="640"'), [640, 360]],
    [element('height="360"'), [640, 360]],
    [`<div style="width: 200px">${element('width="400" height="600"')}</div>`, [200, 300]],
    [element('width="400" style="width: 480px"'), [480, 270]],
  ]) {
    expect(await sizeIn(game, body), body).toEqual(size);
  }
});

test("the documented snippet holds its place before the script has run", async ({ page, site }) => {
  const style = "<style>pursuit-game:not(:defined) { display: block; aspect-ratio: 16 / 9 }</style>";
  await page.goto(site.host(`${style}${element()}<p>After</p>`, { head: "" }));
  const before = await page.getByText("After").boundingBox();
  await page.addScriptTag({ url: "/pursuit.js", type: "module" });
  await page.getByRole("button", { name: "Lab" }).waitFor();
  expect(await page.getByText("After").boundingBox()).toEqual(before);
});

test("at 320 px wide, Fight and the games' names are on show", async ({ game, page, site }) => {
  const isInside = async (locator) => {
    const [part, whole] = [await locator.boundingBox(), await game.element.boundingBox()];
    return (
      part.y >= whole.y &&
      part.y + part.height <= whole.y + whole.height &&
      part.x + part.width <= whole.x + whole.width
    );
  };
  await page.goto(site.host('<pursuit-game manual width="320"></pursuit-game>'));
  await page.locator(".game").first().waitFor();
  for (const name of await page.locator(".game b svg").all()) expect(await isInside(name)).toBe(true);
  await page.getByRole("button", { name: /^Ants/ }).click();
  await game.press("Play");
  expect(await isInside(game.button("Fight"))).toBe(true);
});

test("with loading=click a poster waits, and one press fetches the wasm and plays", async ({ game, page, site }) => {
  await page.goto(site.host(element('loading="click"', '<img slot="poster" alt="A fish" src="/icons/icon-192.png">')));
  await expect(page.getByAltText("A fish")).toBeVisible();
  await page.waitForTimeout(300);
  expect(site.requests).not.toContain(WASM);
  await game.press("Play");
  await expect.poll(() => game.phase()).toBe("playing");
  await expect(page.getByAltText("A fish")).toBeHidden();
});

test("with no poster, a placeholder names each game in its own colour", async ({ game, page, site }) => {
  const accent = () => page.locator(".frame").evaluate((frame) => getComputedStyle(frame).getPropertyValue("--accent"));
  for (const name of GAMES) {
    await page.goto(site.host(`<pursuit-game game="${name}" loading="click" manual></pursuit-game>`));
    await expect(page.getByRole("heading")).toHaveText(new RegExp(name, "i"));
    const early = await accent();
    await game.call("start");
    expect(await accent()).toBe(early);
  }
});

test("a host hides parts and themes the menus", async ({ game, page, site }) => {
  const theme =
    "--pursuit-accent: rgb(1, 2, 3); --pursuit-panel: rgb(4, 5, 6); --pursuit-text: rgb(7, 8, 9); --pursuit-radius: 2px; --pursuit-font: serif";
  await page.goto(site.host(element(`hide="Lab, modes  difficulty settings records share" style="${theme}"`)));
  await game.button("Mute").waitFor();
  expect(
    await page.getByRole("button").evaluateAll((all) => all.map((button) => button.title || button.textContent)),
  ).toEqual(["Play", "Mute", "Full screen"]);
  await expect(game.button("Play")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(game.button("Play")).toHaveCSS("border-radius", "2px");
  await expect(game.button("Mute")).toHaveCSS("background-color", "rgb(4, 5, 6)");
  await expect(page.locator(".help")).toHaveCSS("color", "rgb(7, 8, 9)");
  await expect(page.locator(".help")).toHaveCSS("font-family", "serif");
  await game.press("Play");
  await game.lose();
  await expect(game.button("Share")).toHaveCount(0);
});

test("a run survives being moved, hidden and having its attributes set again, and keeps its keys", async ({
  game,
  page,
  site,
}) => {
  await page.goto(
    site.host(`<div></div>${element()}<script>addEventListener("keydown", () => document.title = "heard")</script>`),
  );
  await game.press("Play");
  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveTitle("Host");
  await game.tick(30);
  const { checksum } = await game.snapshot();
  await game.element.evaluate(async (element) => {
    document.querySelector("div").append(element);
    Object.assign(element, { game: "fish", hidden: true, width: 700, hide: "lab" });
    await new Promise(requestAnimationFrame);
    element.hidden = false;
  });
  await game.tick(0);
  expect(await game.snapshot()).toMatchObject({ checksum, step: 30 });
});

test("the end of a run says whether it was ranked, and why not", async ({ game, page }) => {
  await game.open({ game: "chase", seed: 1, manual: true });
  await page.evaluate(() => addEventListener("pursuit-end", ({ detail }) => (window.ending = detail)));
  const ending = async () => {
    await game.lose();
    return page.evaluate(() => window.ending);
  };
  await game.press("Play");
  expect(await game.snapshot()).toMatchObject({ ranked: true, status: { combo: 1, upgrades: [] } });
  const honest = await ending();
  expect(honest).toMatchObject({
    ranked: true,
    rules: 1,
    difficulty: "normal",
    params: "",
    level: 1,
    steps: (await game.snapshot()).step,
  });
  await game.call("start");
  await game.call("tune", "pace", 1.5);
  await game.call("tune", "separation", false);
  expect(await ending()).toMatchObject({ ranked: false, params: "pace=1.5&separation=off" });
  for (const [name, value, reason] of [
    ["lives", 5, "mid-run"],
    ["pace", 9, "from 0 to 2"],
    ["nope", 1, "Unknown"],
  ]) {
    await expect(game.call("tune", name, value)).rejects.toThrow(new RegExp(`RangeError.*${reason}`));
  }
});

test("a script places ants, and sees the sugar, the flag and a hunter's warning", async ({ game }) => {
  await game.play({ game: "ants", manual: true });
  const { status, world } = await game.snapshot();
  const places = [
    ["soldier", 200, 200],
    ["soldier", world.width - 50, 200],
    ["worker", -900, 0],
  ];
  expect(await Promise.all(places.map((place) => game.call("place", ...place)))).toEqual([true, false, false]);
  await expect(game.call("place", "queen", 1, 1)).rejects.toThrow(/RangeError.*worker/);
  expect(await game.snapshot()).toMatchObject({ ranked: false, status: { sugar: status.sugar - 5 } });
  await game.call("resume");
  await game.call("setInput", { action: true });
  await game.advance(2);
  expect((await game.snapshot()).status.flag.x).toBeGreaterThan(0);
  expect(await game.call("place", "worker", 200, 200)).toBe(false);

  await game.play({ game: "fish", seed: 1, manual: true });
  const isWarned = await game.element.evaluate((element) => {
    for (; element.snapshot().phase === "playing"; element.advance(5)) {
      if (element.snapshot().entities.some(({ state }) => state === "warning")) return true;
    }
  });
  expect(isWarned).toBe(true);
});

test("the overlay attribute draws the lab's overlay", async ({ game, page }) => {
  await game.play({ game: "fish", seed: 1, manual: true });
  await game.call("pause");
  const picture = () => page.locator(".frame > canvas").evaluate((canvas) => canvas.toDataURL());
  const plain = await picture();
  await game.element.evaluate((element) => element.toggleAttribute("overlay"));
  expect(await picture()).not.toBe(plain);
});
