// The npm package, used from outside the checkout.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build, createServer } from "vite";
import { expect, test } from "./support/game.js";
import { serve } from "./support/server.js";

const APP = `import "pursuit-arcade";
const game = document.createElement("pursuit-game");
game.game = "fish";
game.addEventListener("pursuit-start", ({ detail }) => { document.title = detail.mode.toUpperCase(); });
document.body.append(game);
game.start().then(() => game.snapshot()?.entities[0]?.radius.toFixed());
`;

const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" });
const tool = (name) => resolve("node_modules/.bin", name);

function makeApp() {
  const app = mkdtempSync(join(tmpdir(), "pursuit-app-"));
  writeFileSync(join(app, "package.json"), '{ "private": true, "type": "module" }');
  writeFileSync(join(app, "main.ts"), APP);
  writeFileSync(
    join(app, "index.html"),
    '<!doctype html><link rel="icon" href="data:,"><body><script type="module" src="/main.ts"></script>',
  );
  return app;
}

async function expectToRun(game, url) {
  await game.page.goto(url);
  await expect(game.page).toHaveTitle("DIVE");
  await expect.poll(async () => (await game.snapshot()).step).toBeGreaterThan(3);
  await game.page.goto("about:blank");
}

async function expectToWorkInVite(game, root) {
  const options = { root, configFile: false, logLevel: "error" };
  const development = await (await createServer({ ...options, server: { host: "127.0.0.1" } })).listen();
  await expectToRun(game, development.resolvedUrls.local[0]);
  await development.close();
  await build(options);
  const production = await serve(join(root, "dist"));
  await expectToRun(game, production.url);
  production.close();
}

test("the tarball passes publint, imports in Node, type-checks and runs in Vite", async ({ game }) => {
  const app = makeApp();
  const tarball = run(".", "npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", app)
    .trim()
    .split("\n")
    .at(-1);
  run(app, tool("publint"), "--strict", tarball);
  run(app, "npm", "install", "--no-audit", "--no-fund", `./${tarball}`);
  expect(
    run(app, "node", "--input-type=module", "-e", 'console.log(Object.keys(await import("pursuit-arcade")).join())'),
  ).toBe("PursuitGame\n");
  run(app, tool("tsc"), "--noEmit", "--strict", "--module", "nodenext", "main.ts");
  await expectToWorkInVite(game, app);
  rmSync(app, { recursive: true });
});

test("a git URL builds on install and runs in Vite", async ({ game }) => {
  test.skip(!process.env.CI, "it builds the last commit from nothing, which takes minutes");
  test.setTimeout(900_000);
  const app = makeApp();
  run(app, "npm", "install", "--no-audit", "--no-fund", `git+file://${resolve(".")}`);
  await expectToWorkInVite(game, app);
  rmSync(app, { recursive: true });
});
