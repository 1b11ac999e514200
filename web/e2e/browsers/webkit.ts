import { spawn } from "node:child_process";
import { Builder, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import type { Browser } from "./tab";

const KEYS = { ArrowUp: Key.ARROW_UP, Enter: Key.ENTER };

/** WebDriver can neither read the console nor run a script early, so errors count from the load event on. */
function recordErrors() {
  sessionStorage.errors ??= "[]";
  const record = (error: unknown) => {
    sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors), String(error)]);
  };
  console.error = record;
  addEventListener("error", (event) => record(event.message));
  addEventListener("unhandledrejection", (event) => record(event.reason));
  addEventListener("securitypolicyviolation", (event) => record(event.violatedDirective));
}

/** Starts WebKitGTK's MiniBrowser, which needs a display, through its WebDriver server. */
export async function startWebKit({ wasm = true }): Promise<Browser> {
  const port = await findFreePort("127.0.0.1");
  const address = `http://127.0.0.1:${port}`;
  const server = spawn("WebKitWebDriver", [`--port=${port}`], {
    stdio: "ignore",
    env: { ...process.env, JSC_useWasm: String(wasm) },
  });
  process.once("exit", () => server.kill());
  await waitForServer(address, 30_000);
  const driver = await new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build();
  return {
    open: (url) => driver.get(url).then(() => driver.executeScript(recordErrors)),
    reload: () =>
      driver
        .navigate()
        .refresh()
        .then(() => driver.executeScript(recordErrors)),
    resize: (width, height) => driver.manage().window().setRect({ width, height }),
    evaluate: (run, ...args) => driver.executeScript(run, ...args),
    drag: (from, to) =>
      driver
        .actions()
        .move({ ...from, duration: 0 })
        .press()
        .move({ ...to, duration: 0 })
        .release()
        .perform(),
    press: (key) => driver.actions().sendKeys(KEYS[key]).perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    errors: () => driver.executeScript(() => JSON.parse(sessionStorage.errors)),
    quit: () => driver.quit().finally(() => server.kill()),
  };
}
