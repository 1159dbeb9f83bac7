// The stand-alone release after its server has gone, and through an update.

import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, GAMES, test } from "./support/game.js";

const buildOf = (root) => /build=(\w+)/.exec(readFileSync(join(root, "index.html"), "utf8"))[1];
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** The builds that the page's script and wasm were asked for by. */
const loadedBuilds = (page) =>
  page.evaluate(() => [
    ...new Set(
      performance.getEntriesByType("resource").flatMap(({ name }) => new URL(name).searchParams.get("build") ?? []),
    ),
  ]);

async function visitAndCache(game) {
  await game.open({ game: "fish" });
  await game.page.evaluate(() => navigator.serviceWorker.ready);
}

/** A copy of the release under another build's name. */
function nextRelease(root) {
  const next = mkdtempSync(join(tmpdir(), "pursuit-next-"));
  cpSync(root, next, { recursive: true });
  const hashOfPage = () =>
    createHash("sha256")
      .update(readFileSync(join(next, "page.js")))
      .digest("base64");
  const rewrite = (file, from, to) =>
    writeFileSync(join(next, file), readFileSync(join(next, file), "utf8").replaceAll(from, to));
  const oldHash = hashOfPage();
  for (const file of ["index.html", "page.js", "worker.js"]) rewrite(file, buildOf(root), "next");
  rewrite("worker.js", oldHash, hashOfPage());
  return next;
}

test("after one visit all four games play with the server gone", async ({ game, site }) => {
  site.routes.set("/pursuit.js", { headers: { Vary: "Origin" } });
  await visitAndCache(game);
  site.close();
  for (const name of GAMES) {
    await game.play({ game: name, utm_source: "chat" });
    await game.call("resume");
    await expect.poll(async () => (await game.snapshot()).step).toBeGreaterThan(3);
  }
});

test("an update never interrupts a run, never mixes builds, and runs on the second visit", async ({
  game,
  page,
  site,
}) => {
  await visitAndCache(game);
  const [first, next] = [buildOf(site.root), nextRelease(site.root)];
  site.root = next;
  await game.play({ game: "fish", manual: true });
  await game.tick(5);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing || registration.waiting) await new Promise(requestAnimationFrame);
  });
  expect(await loadedBuilds(page)).toEqual([first]);
  expect(await game.snapshot()).toMatchObject({ phase: "playing", step: 5 });
  site.close();
  await game.play({ game: "fish" });
  expect(await loadedBuilds(page)).toEqual(["next"]);
  rmSync(next, { recursive: true });
});

test("a half-uploaded release is not cached", async ({ game, page, site, errors }) => {
  await visitAndCache(game);
  const [first, before, next] = [buildOf(site.root), await cacheNames(page), nextRelease(site.root)];
  site.root = next;
  site.routes.set("/pursuit-arcade_bg.wasm", { body: "another release's wasm" });
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise(requestAnimationFrame);
  });
  errors.length = 0;
  expect(await cacheNames(page)).toEqual(before);
  await game.play({ game: "fish" });
  expect(await loadedBuilds(page)).toEqual([first]);
  rmSync(next, { recursive: true });
});

test("a site that is removed or replaced is no longer served from the cache", async ({ game, page, site, errors }) => {
  for (const replacement of [{ status: 404, body: "Gone" }, { body: "Another site" }]) {
    site.routes.clear();
    await visitAndCache(game);
    site.routes.set("/", replacement).set("/worker.js", { status: 404, body: "" });
    await page.reload();
    await expect(page.locator("body")).toHaveText(replacement.body);
    expect(await cacheNames(page)).toEqual([]);
  }
  errors.length = 0;
});

test("a development build's worker clears away the release that was there", async ({ game, page, site }) => {
  await visitAndCache(game);
  await game.open({ game: "fish" });
  site.routes
    .set("/worker.js", { body: readFileSync("www/worker.js") })
    .set("/", { body: '<link rel="icon" href="data:,">Development' });
  page.evaluate(async () => (await navigator.serviceWorker.ready).update()).catch(() => {});
  await expect(page.locator("body")).toHaveText("Development");
  expect(await cacheNames(page)).toEqual([]);
});

test("a cache that is deleted fills again", async ({ game, page, site }) => {
  await visitAndCache(game);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await game.open({ game: "fish" });
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
  site.close();
  await game.play({ game: "tanks" });
});

test("the page is installable", async ({ game, page, site }) => {
  await visitAndCache(game);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) expect((await page.request.get(`${site.url}/${src}`)).ok()).toBe(true);
});
