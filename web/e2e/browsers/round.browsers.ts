import { writeFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { startFirefox } from "./firefox";
import { Tab } from "./tab";
import { startWebKit } from "./webkit";

const STATUS = '[aria-label="Game status"]';
const MOVES = ".moves button.move";

/** Checks that a view fits a narrow window and a wide one, and keeps a picture of each. */
async function look({ browser }: Tab, name: string) {
  for (const width of [460, 1280]) {
    await browser.resize(width, 860);
    const overflow = () => document.body.scrollWidth - document.documentElement.clientWidth;
    await expect.poll(() => browser.evaluate(() => innerWidth)).toBe(width);
    await browser.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await writeFile(test.info().outputPath(`${name}-${width}.png`), await browser.screenshot());
    expect(await browser.evaluate(overflow), `${name} at ${width} px`).toBeLessThanOrEqual(0);
  }
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test.describe(name, () => {
    const inBrowser = test.extend<{ wasm: boolean; tab: Tab }>({
      wasm: [true, { option: true }],
      async tab({ wasm, baseURL }, use) {
        const browser = await start({ wasm });
        try {
          await browser.resize(1280, 860);
          await browser.open(baseURL);
          await use(new Tab(browser));
          expect(await browser.errors()).toEqual([]);
        } finally {
          await browser.quit();
        }
      },
    });

    inBrowser("a round is played, reloaded and reviewed", async ({ tab }) => {
      await inBrowser.step("the computer replies", async () => {
        await tab.find(".play[data-ready]");
        await tab.play("d2d3", "mouse");
        await tab.expectText(STATUS).toContain("Red moved");
        await tab.click("button", "Undo");
      });

      await inBrowser.step("two players move by click, drag and key, across a reload", async () => {
        await tab.click("#opponent");
        await tab.click("dialog label", "Two players");
        await tab.click("dialog .primary", "Play");
        await tab.play("a2a3 h7h6", "mouse");
        await tab.play("a3a4 h6h5", "drag");
        await tab.click('[aria-label^="a4,"]');
        await look(tab, "round");
        await tab.browser.press("ArrowUp");
        await tab.browser.press("Enter");
        await tab.expectText(MOVES).toBe("a2-a3,h7-h6,a3-a4,h6-h5,a4-a5");
        await tab.browser.reload();
        await tab.find(".play[data-ready]");
        await tab.expectText(MOVES).toBe("a2-a3,h7-h6,a3-a4,h6-h5,a4-a5");
        await tab.play("h5h4 a5a6 h4h3 a6b7 h3g2 b7c8", "drag");
        await tab.expectText(STATUS).toContain("Blue wins");
      });

      await inBrowser.step("the review finds where Red lost", async () => {
        await tab.click("button", "Review");
        await tab.expectText('[aria-label="Review status"]').toBe("The review is ready.");
        await tab.expectText(".speaker-words").toMatch(/Red/);
        await look(tab, "review");
      });

      await inBrowser.step("the other views work", async () => {
        await tab.click("#nav a", "Study");
        await tab.expectText('[aria-label="Games"]').toContain("Blue won");
        await look(tab, "games");
        await tab.expectText("#nav [aria-current]").toMatch(/^Study\s*$/);
        await tab.click("#app a", "Insights");
        await tab.expectText("#app [aria-current]").toBe("Insights");
        await tab.click("#app a", "Board");
        await tab.expectText(".stage").toMatch(/Depth \d+/);
        await look(tab, "analysis");
        await tab.click("button", "Share");
        await tab.click("button", "Copy link");
        await tab.expectText(".toasts").toContain("Link copied");
        await tab.click("#nav a", "Puzzles");
        await tab.click("#app a", "Solve");
        await tab.click("button", "Hint");
        await tab.expectText(".speaker-words").toContain("Look at this piece");
        await look(tab, "puzzles");
        await tab.click("#nav a", "Learn");
        await tab.click("#app a", "Start");
        await tab.find(".stage [role=grid]");
        await look(tab, "lesson");
        await tab.click("#nav a", "Me");
        await tab.find("button", "Export everything");
        await look(tab, "me");
        await tab.click("#nav a", "Play");
        await tab.find("#rule-step");
        await tab.find("#guide [role=grid]");
        await look(tab, "guide");
      });
    });

    inBrowser.describe("without WebAssembly", () => {
      inBrowser.use({ wasm: false });

      inBrowser("the page says so, and the guide reads", async ({ tab }) => {
        await tab.expectText("[role=alert]").toContain("needs WebAssembly");
        await look(tab, "notice");
        await tab.click("#corner a", "How to play");
        await tab.find("#guide .diagram");
        await tab.expectText("#guide").toContain("diagonally");
        await look(tab, "guide");
      });
    });
  });
}
