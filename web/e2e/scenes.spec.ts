// What holds for every screen in every state: see "Scenes" in docs/developers/look.md.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { allLanguages } from "../build/catalogue.mjs";
import { buildSite } from "../build/site.mjs";
import { cutOff, hiddenOnStage, speak, untranslated, unusable } from "./support/inspect";
import { pseudoLanguage } from "./support/pseudo";
import { allScenes, settle } from "./support/scenes";
import { startStaticHost } from "./support/static-host";
import { test as base, expect, expectAccessible } from "./support/test";

/** The board's box on every stage, as left, top and width, by the size of the screen. */
const BOARDS = [
  { width: 375, height: 553, box: [37, 100, 301] },
  { width: 390, height: 664, box: [10, 128, 370] },
  { width: 844, height: 390, box: [70, 12, 366] },
  { width: 820, height: 1180, box: [20, 230, 780] },
  { width: 1280, height: 800, box: [84, 94, 672] },
];
/** The first has the longest words, and the second no spaces to break at. */
const HARD_LANGUAGES = ["de", "ja"];

const test = base.extend<object, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), "breakthrough-scenes-"));
      await buildSite(folder, { catalogues: [...allLanguages(), pseudoLanguage()] });
      const host = await startStaticHost(folder);
      await use(host.url);
      host.stop();
      await rm(folder, { recursive: true });
    },
    { scope: "worker", timeout: 280_000 },
  ],
  baseURL: ({ site }, use) => use(site),
});

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });
test.describe.configure({ mode: "parallel", timeout: 180_000 });

async function checkStage(page: Page) {
  await page.evaluate(() => scrollTo(0, 0));
  for (const { width, height, box } of BOARDS) {
    await page.setViewportSize({ width, height });
    const board = await page.locator(".stage-board [role=grid]").boundingBox();
    const size = `at ${width}×${height}`;
    expect.soft([board.x, board.y, board.width].map(Math.round), `the board ${size}`).toEqual(box);
    expect.soft(await page.evaluate(hiddenOnStage), `out of sight ${size}`).toEqual([]);
  }
}

async function checkZoom(page: Page) {
  // 200% zoom leaves a window of 1280×800 with this many CSS pixels.
  await page.setViewportSize({ width: 640, height: 400 });
  expect.soft(await page.evaluate(cutOff), "cut off at 200% zoom").toEqual([]);
  expect.soft(await page.evaluate(unusable), "out of reach at 200% zoom").toEqual([]);
}

async function checkLanguages(page: Page) {
  await page.setViewportSize({ width: 320, height: 640 });
  const pseudo = pseudoLanguage().tag;
  const tags = process.env.ALL_LANGUAGES ? allLanguages().map(({ tag }) => tag) : HARD_LANGUAGES;
  for (const tag of [...tags, pseudo]) {
    await page.evaluate(speak, tag);
    await settle(page);
    expect.soft(await page.evaluate(cutOff), `cut off in ${tag} at 320 px`).toEqual([]);
  }
  await expect.poll(() => page.evaluate(untranslated), "words that are no message").toEqual([]);
}

for (const { name, open } of await allScenes()) {
  test(name, async ({ page }) => {
    await open(page);
    // The guide lies under every round, and is long. Its own scene checks it once.
    if (!name.startsWith("guide:")) await page.evaluate(() => document.getElementById("below-round").remove());
    await settle(page);
    await expectAccessible(page);
    if (await page.locator("#app:not(:has(dialog[open])) .stage-board").count()) await checkStage(page);
    await checkZoom(page);
    await checkLanguages(page);
  });
}

test("the checks notice English, cut words and covered controls", async ({ page }) => {
  await page.setContent(`<html lang="el"><body><p title="Named">a2-a3 soon</p>
    <p style="width:20px;overflow:hidden;white-space:nowrap">Ώρα για παιχνίδι</p>
    <button>Ναι</button><div style="position:fixed;inset:0"></div>`);
  expect(await page.evaluate(untranslated)).toEqual(["Named", "a2-a3 soon"]);
  expect(await page.evaluate(cutOff)).toEqual(["p: Ώρα για παιχνίδι"]);
  expect(await page.evaluate(unusable)).toEqual(["<button>Ναι</button>"]);
});
