// `cargo xtask bench [NAME...]`: times the release through the public element, in a real browser.
// Rows that are compared are interleaved in one page, since machines are noisy.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/browsers.js";
import { serve } from "../tests/browser/support/server.js";
import { BENCHES } from "./benches.js";

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !(name in BENCHES));
if (unknown.length) throw new Error(`Unknown benchmark ${unknown}. There are: ${Object.keys(BENCHES).join(", ")}.`);

const site = await serve();
for (const [path, file] of Object.entries({
  "/measures.js": "benches/measures.js",
  "/peers.js": "benches/peers.js",
  "/steering.js": "target/steering/steering.js",
  "/steering_bg.wasm": "target/steering/steering_bg.wasm",
  "/phaser.js": "node_modules/phaser/dist/phaser.esm.min.js",
  "/yuka.js": "node_modules/yuka/build/yuka.module.js",
  "/flatbush.js": "node_modules/flatbush/flatbush.js",
})) {
  site.routes.set(path, { body: readFileSync(file) });
}
// An isolated page gets a clock with 5 µs steps rather than 100.
const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
const host = site.host("<style>body { margin: 0 } pursuit-game { position: fixed; inset: 0; height: 100% }</style>", {
  headers,
});
const browser = await chromium.launch(launchOptions);

/** Runs one of measures.js's exports in a new page. */
async function measure(name, options = {}, { width = 1280, height = 720, ratio = 1, slowdown = 1 } = {}) {
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: ratio, hasTouch: ratio > 1 });
  page.on("pageerror", console.error);
  await page.goto(host);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const result = await page.evaluate(
    async ([name, options]) => (await import("/measures.js"))[name](options),
    [name, options],
  );
  await page.close();
  return result;
}

function printTable(rows) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cell = (value) =>
    typeof value === "number" ? Number(value.toPrecision(3)).toLocaleString("en") : (value ?? "");
  for (const row of [
    columns,
    columns.map(() => "---"),
    ...rows.map((row) => columns.map((column) => cell(row[column]))),
  ]) {
    console.log(`| ${row.join(" | ")} |`);
  }
}

console.log(
  `Chromium ${browser.version()}, headless, no GPU; ${cpus().length} × ${cpus()[0].model}. Times are milliseconds.`,
);
for (const name of asked.length ? asked : Object.keys(BENCHES)) {
  console.log(`\n## ${name}\n`);
  printTable(await BENCHES[name]({ measure, browser, site, host }));
}
await browser.close();
site.close();
