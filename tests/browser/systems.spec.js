// Browsers and systems differ.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "./support/game.js";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** As `docs/embedding.md` claims. */
const OLDEST = { chrome: 110, firefox: 115, safari: 16.6, safari_ios: 16.6 };
const OPTIONAL = [
  // The source asks whether these are there, or meets them only on a touch screen.
  "wakeLock vibrate userActivation hasBeenActive share canShare showPopover requestFullscreen exitFullscreen changedTouches allowsFeature",
  // These are its own.
  "fullScreen deleted",
  // It works without these styles.
  "scrollbar-width forced-color-adjust user-select -webkit-touch-callout -webkit-tap-highlight-color accent-color resize zoom",
].flatMap((names) => names.split(" "));

function isSupported({ __compat }) {
  const isOldEnough = (oldest) => (note) =>
    !note.flags &&
    !note.prefix &&
    !note.version_removed &&
    Number.parseFloat(String(note.version_added).replace("≤", "")) <= oldest;
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [__compat.support[browser]].flat().some(isOldEnough(oldest)),
  );
}

/** The names that no object of the platform has in every one of the oldest browsers. */
function newerNames() {
  const support = new Map();
  for (const owner of [...Object.values(api), ...Object.values(javascript.builtins)]) {
    for (const [key, member] of Object.entries(owner).filter(([, member]) => member.__compat)) {
      const name = key.replace(/_static$/, "");
      support.set(name, support.get(name) || isSupported(member));
    }
  }
  return new Set([...support].filter(([, isOld]) => !isOld).map(([name]) => name));
}

test("the source uses nothing newer than the browsers that the docs claim", () => {
  const files = readdirSync("www", { recursive: true }).filter((file) => file.endsWith(".js"));
  const source = files.map((file) => readFileSync(`www/${file}`, "utf8")).join("\n");
  const declarations = readFileSync("target/release-site/pursuit-arcade.d.ts", "utf8");
  const isOurs = (name) =>
    new RegExp(`^\\s*(get |async |readonly )?${name}\\b\\??\\s*[(:=;,]|[{,] ${name}[:,]|} \\[?${name}\\b`, "m").test(
      source + declarations,
    );
  const newer = newerNames();
  expect(["ariaPressed", "groupBy", "append"].map((name) => newer.has(name))).toEqual([true, true, false]);
  const members = [...source.matchAll(/\.([a-z]\w+)/g)]
    .map(([, name]) => name)
    .filter((name) => newer.has(name) && !isOurs(name));
  const styles = readFileSync("www/ui/styles.js", "utf8") + readFileSync("www/ui/home-styles.js", "utf8");
  const properties = [...styles.matchAll(/[{;]\s+([a-z-]+):/g)].map(([, name]) => name);
  const newProperties = properties.filter((name) => css.properties[name] && !isSupported(css.properties[name]));
  expect([...new Set([...members, ...newProperties])].filter((name) => !OPTIONAL.includes(name))).toEqual([]);
});

/** The mean difference between two screenshots, from 0 to 255. */
function difference(page, ...shots) {
  return page.evaluate(
    async (shots) => {
      const read = async (shot) => {
        const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${shot}`)).blob());
        const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
        context.drawImage(picture, 0, 0);
        return context.getImageData(0, 0, picture.width, picture.height).data;
      };
      const [one, other] = await Promise.all(shots.map(read));
      return one.reduce((sum, byte, place) => sum + Math.abs(byte - other[place]), 0) / one.length;
    },
    shots.map((shot) => shot.toString("base64")),
  );
}

test("crowds look the same where reading a canvas gives noise", async ({ game, page }) => {
  const battle = async () => {
    await game.play({ game: "ants", mode: "sandbox", params: "red=1500", seed: 1, manual: true });
    await game.tick(20);
    return page.locator(".frame > canvas").screenshot();
  };
  const plain = await battle();
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) =>
      new ImageData(
        Uint8ClampedArray.from({ length: width * height * 4 }, (_, place) => (place * 97) % 256),
        width,
      );
  });
  expect(await difference(page, plain, await battle())).toBeLessThan(1.5);
});

test("home's previews and a game come back after every canvas is emptied with no event", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.contexts = new Set();
    HTMLCanvasElement.prototype.getContext = function (...values) {
      const context = getContext.apply(this, values);
      window.contexts.add(context);
      return context;
    };
  });
  for (const place of [{}, { game: "tanks" }]) {
    await game.open({ ...place, manual: true });
    await page.waitForTimeout(500);
    const before = await page.screenshot();
    await page.evaluate(() => {
      for (const context of window.contexts) context.reset();
    });
    expect(await difference(page, before, await page.screenshot())).toBeGreaterThan(3);
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await expect.poll(async () => difference(page, before, await page.screenshot())).toBeLessThan(1);
  }
});

test("in forced colours a chosen button differs from its neighbour, and words have a solid ground", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open({ game: "fish" });
  const ground = (locator) => locator.evaluate((node) => getComputedStyle(node).backgroundColor);
  expect(await ground(game.button("Dive"))).not.toBe(await ground(game.button("Duel")));
  expect(await ground(page.locator(".card"))).toMatch(/^rgb\(/);
});

test("a chosen language reaches the page, the screens before the wasm, and the lab's choices", async ({
  game,
  page,
  site,
  errors,
}) => {
  await game.open({ game: "chase", mode: "swarm" });
  for (const name of ["Settings", "中文"]) await game.press(name);
  await expect(page.locator("html")).toHaveAttribute("lang", "zh");
  await page.keyboard.press("Escape");
  await game.press("实验室");
  await expect(page.getByRole("combobox", { name: "steering" })).toContainText("拦截");
  await page.evaluate(async () => (await navigator.serviceWorker.ready).unregister());
  site.routes.set("/pursuit-arcade_bg.wasm", { status: 404, body: "gone" });
  await page.goto("about:blank");
  await page.goto(site.host('<pursuit-game game="fish"></pursuit-game>'));
  await expect(page.getByRole("alert")).toContainText("无法");
  errors.length = 0;
});
