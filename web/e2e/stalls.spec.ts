// Downloads that neither end nor fail.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { buttonOf, movesOf, roundLoaded, saveOf, storeSave } from "./support/round";
import { startStaticHost } from "./support/static-host";
import { test as base, expect } from "./support/test";

const WORKER = /worker-\w+\.wasm/;
const STALLED = "The engine’s download has stalled";

/** Its host sends half of each file that matches `stalls.at`, and then nothing. */
const test = base.extend<{ stalls: { at?: RegExp; url?: string } }>({
  async stalls({ page }, use) {
    const stalls: { at?: RegExp; url?: string } = {};
    const host = await startStaticHost(".site", (name, response) => {
      if (!stalls.at?.test(name)) return false;
      const whole = readFileSync(`.site/${name}`);
      const type = name.endsWith(".wasm") ? "application/wasm" : "text/javascript";
      response.writeHead(200, { "Content-Length": whole.length, "Content-Type": type });
      response.write(whole.subarray(0, whole.length / 2 + 1));
      return true;
    });
    await page.clock.install();
    await use(Object.assign(stalls, { url: host.url }));
    host.stop();
  },
});

const progressOf = (page: Page) => page.getByRole("progressbar", { name: "Loading the engine" });

async function sitOutStall(page: Page, percent: number, said = STALLED) {
  await expect(progressOf(page)).toHaveAccessibleName(`Loading the engine… ${percent}%`);
  await page.clock.runFor(17_000);
  await expect(page.getByText(said)).toBeVisible();
  await expect(progressOf(page)).toHaveCount(0);
}

for (const [file, at, percent] of [
  ["its program", WORKER, 50],
  ["its network", /network-/, 99],
  ["its messages", /words\.en\.rest-/, 100],
] as const) {
  test(`the computer shows progress, then Try again, when the download of ${file} stalls`, async ({ page, stalls }) => {
    stalls.at = at;
    await storeSave(page, saveOf({ moves: "a2a3", level: 6 }));
    await page.goto(stalls.url);
    await sitOutStall(page, percent, "I can’t wake Ember");
    await expect(page.getByText("thinking…")).toHaveCount(0);
    stalls.at = undefined;
    await buttonOf(page, "Try again").click();
    await expect(movesOf(page)).toHaveCount(2, { timeout: 30_000 });
  });
}

test("a stalled download of the first levels' network is told, with Try again", async ({ page, stalls }) => {
  stalls.at = /network-/;
  await storeSave(page, saveOf({ moves: "a2a3" }));
  await page.goto(stalls.url);
  await roundLoaded(page);
  await expect.poll(() => page.clock.runFor(17_000).then(() => buttonOf(page, "Try again").isVisible())).toBe(true);
  stalls.at = undefined;
  await buttonOf(page, "Try again").click();
  await expect(movesOf(page)).toHaveCount(2);
});

test("a hint and a puzzle show progress and Try again too", async ({ page, stalls }) => {
  stalls.at = WORKER;
  await page.goto(stalls.url);
  await roundLoaded(page);
  await buttonOf(page, "Hint").click();
  await sitOutStall(page, 50);
  await page.goto(`${stalls.url}#/puzzles`);
  await sitOutStall(page, 50);
  stalls.at = undefined;
  await buttonOf(page, "Try again").click();
  await expect(page.getByRole("status", { name: "Puzzle status" })).toContainText("to move", { timeout: 30_000 });
});

test("a stalled download of the page's own program is told, with Try again", async ({ page, stalls }) => {
  stalls.at = /page-\w+\.wasm/;
  await page.goto(stalls.url);
  await page.locator("html:not([data-boot])").waitFor();
  await page.clock.runFor(21_000);
  await expect(page.getByRole("alert")).toContainText("The game is taking a long time to load");
  stalls.at = undefined;
  await buttonOf(page, "Try again").click();
  await roundLoaded(page);
});
