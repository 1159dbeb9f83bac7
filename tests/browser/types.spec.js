// The menus are typed by declarations that the build writes from the Rust structs.

import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

test("a field that Rust renames fails tsc", () => {
  const site = mkdtempSync("target/renamed-");
  const check = () => spawnSync("npx", ["tsc", "--project", site], { encoding: "utf8" });
  try {
    cpSync("target/release-site", site, { recursive: true });
    const project = {
      extends: "../../tsconfig.json",
      compilerOptions: { rootDirs: ["."] },
      include: ["page.js"],
      exclude: [],
    };
    writeFileSync(`${site}/tsconfig.json`, JSON.stringify(project));
    expect(check().stdout).toBe("");
    const declarations = `${site}/pursuit-arcade.d.ts`;
    writeFileSync(declarations, readFileSync(declarations, "utf8").replace("bestBefore:", "formerBest:"));
    expect(check().stdout).toContain("Property 'bestBefore' does not exist on type 'ResultsSummary'");
  } finally {
    rmSync(site, { recursive: true });
  }
});
