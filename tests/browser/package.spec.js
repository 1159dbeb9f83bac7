// The npm package, used from outside the checkout.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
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

const REACT_APP = `import "pursuit-arcade";
import type {} from "pursuit-arcade/react";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
// @ts-expect-error There is no such game.
<pursuit-game game="whales" />;
createRoot(document.querySelector("div")!).render(
  <StrictMode>
    <pursuit-game game="fish" autoplay width={640} onpursuit-start={({ detail }) => { document.title = detail.mode.toUpperCase(); }} />
  </StrictMode>,
);
`;

/** On Windows, npm and the tools that it installs are `.cmd` files, which only a shell can start. */
function run(cwd, program, ...words) {
  const shell = process.platform === "win32" && program !== "node";
  const [file, ...rest] = [program, ...words].map((word) => (shell && word !== "npm" ? `"${word}"` : word));
  return execFileSync(file, rest, { cwd, shell, encoding: "utf8", stdio: "pipe" });
}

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

async function bundleAndRun(game, app, entry) {
  const outfile = join(app, "site/app.js");
  buildSync({
    entryPoints: [join(app, entry)],
    bundle: true,
    outfile,
    jsx: "automatic",
    nodePaths: [resolve("node_modules")],
    logLevel: "error",
  });
  cpSync(
    join(app, "node_modules/pursuit-arcade/dist/pursuit-arcade_bg.wasm"),
    join(app, "site/pursuit-arcade_bg.wasm"),
  );
  const site = await serve(join(app, "site"));
  site.routes.set("/icons/icon.svg", { body: "" });
  await expectToRun(game, site.host('<div></div><script src="/app.js"></script>', { head: "" }));
  site.close();
}

const expectToWorkAsPlainScript = (game, app) => bundleAndRun(game, app, "main.ts");

async function expectToWorkInReact(game, app) {
  writeFileSync(join(app, "react.tsx"), REACT_APP);
  for (const name of ["@types", "csstype"])
    cpSync(`node_modules/${name}`, join(app, "node_modules", name), { recursive: true });
  run(app, tool("tsc"), "--noEmit", "--strict", "--module", "nodenext", "--jsx", "react-jsx", "react.tsx");
  await bundleAndRun(game, app, "react.tsx");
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
  await expectToWorkAsPlainScript(game, app);
  await expectToWorkInReact(game, app);
  const installed = join(app, "node_modules/pursuit-arcade");
  const links = [...readFileSync(join(installed, "README.md"), "utf8").matchAll(/\]\((?!http)([^)#]+)/g)];
  expect(links.map(([, file]) => file).filter((file) => !existsSync(join(installed, file)))).toEqual([]);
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
