// The ways in: script tags, frames, strict policies, careless servers and the examples.

import { pathToFileURL } from "node:url";
import { expect, GAMES, test } from "./support/game.js";
import { SITE, serve } from "./support/server.js";

const FISH = '<pursuit-game game="fish"></pursuit-game>';
const WASM = "/pursuit-arcade_bg.wasm";

async function expectToPlay(scope) {
  await scope.getByRole("button", { name: "Lab" }).waitFor();
  await scope.getByRole("button", { name: "Play", exact: true }).click();
  await expect
    .poll(() => scope.locator("pursuit-game").evaluate((element) => element.snapshot().step))
    .toBeGreaterThan(3);
}

test("a script tag from another origin plays, and leaves the host as it found it", async ({ page, site }) => {
  const host = await serve();
  const state = () =>
    page.evaluate(async () => ({
      globals: Object.keys(window),
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      history: [history.length, location.href],
      workers: (await navigator.serviceWorker.getRegistrations()).length,
      foreignKeys: Object.keys(localStorage).filter((key) => !key.startsWith("pursuit:")),
    }));
  await page.goto(host.host("<pursuit-game></pursuit-game>", { head: "" }));
  const before = await state();
  // Loading it twice is harmless.
  for (const query of ["", "?again"])
    await page.addScriptTag({ url: `${site.url}/pursuit.js${query}`, type: "module" });
  await page.getByRole("button", { name: /^Fish/ }).click();
  await page.getByRole("button", { name: "Mute" }).click();
  await expectToPlay(page);
  expect(await state()).toEqual(before);
  expect(await page.evaluate(() => localStorage.length)).toBe(1);
  host.close();
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`an iframe plays ${sandbox}`, async ({ page, site }) => {
    const host = await serve();
    await page.goto(
      host.host(`<iframe title="Pursuit" src="${site.url}/" width="900" height="640" ${sandbox}></iframe>`, {
        head: "",
      }),
    );
    const frame = page.frameLocator("iframe");
    const historyLength = await page.evaluate(() => history.length);
    await frame.getByRole("button", { name: /^Tanks/ }).click();
    expect(await page.evaluate(() => history.length)).toBe(historyLength);
    await expectToPlay(frame);
    await page.keyboard.press("Escape");
    await expect(frame.getByRole("dialog", { name: "Paused" })).toBeVisible();
    expect(site.requests).not.toContain("/worker.js");
    host.close();
  });
}

test("dist works from any folder", async ({ page, site }) => {
  const above = await serve(`${site.root}/..`);
  await page.goto(`${above.url}/${site.root.split("/").at(-1)}/index.html?game=chase`);
  await expectToPlay(page);
  above.close();
});

test("a content policy that blocks wasm is named", async ({ page, site, errors }) => {
  await page.goto(site.host(FISH, { headers: { "Content-Security-Policy": "default-src 'self'" } }));
  await expect(page.getByRole("alert")).toContainText("Add 'wasm-unsafe-eval'");
  errors.length = 0;
});

test("every screen works under a strict policy with Trusted Types", async ({ game, page, site }) => {
  const policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types 'none'";
  await page.goto(site.host("<pursuit-game></pursuit-game>", { headers: { "Content-Security-Policy": policy } }));
  for (const name of GAMES) {
    await page.getByRole("button", { name: new RegExp(`^${name}`, "i") }).click();
    for (const button of ["Settings", "Close", "Records", "Close", "Lab", "Close"]) await game.press(button);
    await page.keyboard.press("Escape");
    await game.press("Home");
  }
  await expect(page.locator(".game")).toHaveCount(4);
});

test("wasm that is mislabelled, or moved by a bundler, still loads", async ({ page, site }) => {
  const other = await serve();
  other.routes.set(WASM, { headers: { "Content-Type": "application/octet-stream" } });
  await page.goto(site.host(`<pursuit-game game="fish" wasm-url="${other.url}${WASM}"></pursuit-game>`));
  await expectToPlay(page);
  expect(site.requests).not.toContain(WASM);
  other.close();
});

test("missing wasm gives a readable message and a working retry", async ({ game, page, site, errors }) => {
  site.routes.set(WASM, { status: 404, body: "gone" });
  await page.goto(site.host(FISH));
  await expect(page.getByRole("alert")).toContainText(/Could not load the game from .*wasm/);
  errors.length = 0;
  site.routes.delete(WASM);
  await game.press("Retry");
  await expectToPlay(page);
});

test("a host's styles and transforms do not disturb it", async ({ game, page, site }) => {
  const style =
    "<style>* { font-size: 40px; line-height: 3; color: red; direction: rtl; letter-spacing: 9px; text-transform: lowercase }</style>";
  await page.goto(
    site.host(`${style}<pursuit-game game="fish" seed="1" manual style="transform: scale(.5)"></pursuit-game>`),
  );
  await expect(game.button("Normal").or(game.button("Dive"))).toHaveCSS("letter-spacing", "normal");
  await game.press("Play");
  const { x, y } = await game.onScreen(await game.player());
  await page.mouse.move(x, y - 60);
  await game.tick(45);
  const { vx, vy } = await game.player();
  expect(-vy).toBeGreaterThan(Math.abs(vx) * 2);
});

test("the examples run", async ({ game, page, site }) => {
  for (const name of ["article", "404"]) {
    await page.goto(`${site.url}/examples/${name}.html`);
    await expectToPlay(page);
  }
  await page.goto(`${site.url}/examples/background.html`);
  await expect.poll(async () => (await game.snapshot())?.step).toBeGreaterThan(3);
  await game.press("Pause");
  await page.goto(`${site.url}/examples/bot.html`);
  await expect.poll(async () => (await game.snapshot())?.score, { timeout: 60_000 }).toBeGreaterThan(0);
});

test("the examples open from disk", async ({ game, page, errors }) => {
  const address = (name) => pathToFileURL(`${SITE}/examples/${name}.html`).href;
  await page.goto(address("article"));
  await expectToPlay(page);
  await page.goto(address("bot"));
  await expect
    .poll(async () => (await game.element.evaluate((element) => element.snapshot?.()))?.step)
    .toBeGreaterThan(3);
  // The browser reports the modules that it refused.
  errors.length = 0;
});
