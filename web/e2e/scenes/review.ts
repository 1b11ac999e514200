import type { Page } from "@playwright/test";
import { buttonOf, openRound, RACE, WHOLE_GAME } from "../support/round";
import type { Scene } from "../support/scenes";

async function openReview(page: Page, query: string, seed = { start: RACE, moves: "b1b2 h3h2 a6a7 h2h1" }) {
  await openRound(page, seed);
  await page.goto(`#/review${query}`);
  await page.locator("[data-work=done]").waitFor({ timeout: 60_000 });
}

export const scenes: Scene[] = [
  {
    name: "the story",
    async open(page) {
      await openRound(page, { moves: WHOLE_GAME, computer: false });
      await page.goto("#/review");
      await page.locator("[data-work=done]").waitFor({ timeout: 60_000 });
    },
  },
  { name: "a moment", open: (page) => openReview(page, "?moment=1") },
  {
    name: "what went wrong",
    async open(page) {
      await openReview(page, "?moment=1");
      await buttonOf(page, "Show me").click();
      await buttonOf(page, "What went wrong?").click();
      await page
        .locator("[data-square=g1], [data-square=h1]")
        .and(page.getByLabel(/Red piece/))
        .waitFor();
      await page.getByText("Then Pip wins.").waitFor();
      // Playwright scrolls while it waits for a disabled button, which a player does not.
      await page.evaluate(() => scrollTo(0, 0));
    },
  },
  { name: "the end", open: (page) => openReview(page, "?end") },
  {
    name: "what is proven",
    async open(page) {
      await openReview(page, "");
      await buttonOf(page, "Deep review").click();
      await page.getByText("provably lost").first().waitFor({ timeout: 60_000 });
    },
  },
];
