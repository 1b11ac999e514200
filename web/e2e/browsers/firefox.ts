import { launch } from "puppeteer-core";
import { findProgram } from "../support/programs.mjs";
import type { Browser } from "./tab";

/** Starts a stock Firefox over WebDriver BiDi. Playwright needs a build of its own. */
export async function startFirefox({ wasm = true }): Promise<Browser> {
  const browser = await launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    extraPrefsFirefox: { "javascript.options.wasm": wasm },
  });
  const [page] = await browser.pages();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    resize: (width, height) => page.setViewport({ width, height }),
    evaluate: (run, ...args) => page.evaluate(run, ...args),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    errors: async () => errors,
    quit: () => browser.close(),
  };
}
