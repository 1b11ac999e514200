import { inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { buttonOf } from "./support/round";
import { expect, test } from "./support/test";

/** The colours that a PDF paints with, as "r g b" from 0 to 255. The browser's settings are the default ones. */
async function printedColours(page: Page): Promise<Set<string>> {
  const pdf = await page.pdf();
  const colours = new Set<string>();
  for (const [, packed = ""] of pdf.toString("latin1").matchAll(/FlateDecode[^>]*>> stream\n(.*?)\nendstream/gs)) {
    const drawing = inflateSync(Buffer.from(packed, "latin1")).toString("latin1");
    for (const [, ...channels] of drawing.matchAll(/([\d.]+) ([\d.]+) ([\d.]+) rg/g)) {
      colours.add(channels.map((channel) => Math.round(255 * Number(channel))).join(" "));
    }
  }
  return colours;
}

const LIGHT_SQUARE = "246 236 212";
const DARK_SQUARE = "220 198 155";
const DARK_INK = "31 45 72";

test.describe("from the dark theme", () => {
  test.use({ colorScheme: "dark" });

  test("Play, a puzzle and a lesson print with their squares, in dark ink", async ({ page }) => {
    for (const address of ["#/", "#/puzzles/daily", "#/learn/moving/rule-step"]) {
      await page.goto(address);
      await page
        .getByRole("gridcell", { name: /Blue piece/ })
        .first()
        .waitFor();
      const colours = [...(await printedColours(page))];
      expect(colours, address).toEqual(expect.arrayContaining([LIGHT_SQUARE, DARK_SQUARE, DARK_INK]));
    }
  });
});

test("other puzzles are numbered on, and Blue is to move in all that are easy", async ({ page }) => {
  const tasks = page.getByRole("region", { name: "Page 1" }).getByRole("listitem");
  const numbered = (first: number) => [0, 1, 2, 3, 4, 5].map((each) => new RegExp(`${first + each}\\. Blue`));
  await page.goto("#/worksheet");
  await expect(tasks).toContainText(numbered(1));
  await buttonOf(page, "Other puzzles").click();
  await expect(tasks).toContainText(numbered(7));
  await page.reload();
  await expect(tasks).toContainText(numbered(7));
  await page.getByLabel("Theme").selectOption({ index: 1 });
  await expect(tasks).toContainText(numbered(1));
});
