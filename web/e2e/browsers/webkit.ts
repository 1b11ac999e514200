import { spawn } from "node:child_process";
import { Builder, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import type { Browser } from "./tab";

const KEYS = { ArrowUp: Key.ARROW_UP, Enter: Key.ENTER };

/** Starts WebKitGTK's MiniBrowser, which needs a display, through its WebDriver server. */
export async function startWebKit({ wasm = true }): Promise<Browser> {
  const port = await findFreePort("127.0.0.1");
  const address = `http://127.0.0.1:${port}`;
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { env: { ...process.env, JSC_useWasm: String(wasm) } });
  process.once("exit", () => server.kill());
  let output = "";
  for (const stream of [server.stdout, server.stderr]) {
    stream.on("data", (text) => {
      output += text;
    });
  }
  await waitForServer(address, 30_000);
  const driver = await new Builder()
    .usingServer(address)
    .withCapabilities({
      browserName: "MiniBrowser",
      // WebDriver has no way to read the console.
      "webkitgtk:browserOptions": { args: ["--automation", "--enable-write-console-messages-to-stdout=true"] },
    })
    .build();
  return {
    open: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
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
    errors: () => output.split("\n").filter((line) => /CONSOLE .*ERROR/.test(line)),
    quit: () => driver.quit().finally(() => server.kill()),
  };
}
