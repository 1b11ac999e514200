import type { Page } from "@playwright/test";
import { buttonOf, openRound, RACE } from "../support/round";
import type { Scene } from "../support/scenes";

/** A whole game, so that the graph has a shape. */
const WHOLE_GAME =
  `b2c3 d7c6 a2b3 e7e6 b3b4 e6e5 c3c4 a7b6 b1a2 f8e7 f2e3 h7h6 g1f2 b7a6 d2d3 g7f6 a2a3 g8h7 e3e4 h6g5 d3d4 e7e6
  b4b5 c6b5 c4d5 e6d5 d4c5 b6c5 e4d5 e5d4 c1b2 g5g4 e2e3 a8b7 e3d4 b7b6 f2e3 f6g5 f1e2 h8g7 c2d3 c5d4 a3b4 c8d7 h2h3 d4e3 g2f3
  g4f3 b4c5 f3e2 d1d2 e2f1`.replace(/\s+/g, " ");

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
