// Firefox and WebKit, driven through WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findProgram } from "./browsers.js";

const firefox = findProgram("firefox", "firefox-esr");

/** Starts a driver in a process group of its own, so that its browser and display end with it. */
async function drive(command, capabilities, env = {}) {
  const port = await findFreePort("127.0.0.1");
  const [program, ...words] = [...command, `--port=${port}`];
  const server = spawn(program, words, { stdio: "ignore", detached: true, env: { ...process.env, ...env } });
  const stop = () => {
    process.kill(-server.pid);
    return once(server, "exit");
  };
  try {
    await waitForServer(`http://127.0.0.1:${port}`, 60_000);
    const driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
    await driver.manage().setTimeouts({ script: 180_000 });
    return {
      driver,
      evaluate: (script, value = null) => driver.executeScript(`return (${script})(arguments[0])`, value),
      quit: () => driver.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

export const OTHER_ENGINES = {
  firefox: {
    isInstalled: Boolean(firefox && findProgram("geckodriver")),
    launch: () => drive(["geckodriver"], { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } }),
  },
  webkit: {
    isInstalled: Boolean(findProgram("WebKitWebDriver") && findProgram("xvfb-run")),
    launch: () =>
      drive(
        ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x900x24", "WebKitWebDriver"],
        { browserName: "MiniBrowser" },
        // Otherwise it paints and composites through Mesa's software OpenGL, which now and then crashes the page.
        { WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
      ),
  },
};
