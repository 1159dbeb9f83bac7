import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: process.env.CI ? 2 : 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { viewport: { width: 1280, height: 720 }, timezoneId: "UTC", launchOptions },
});
