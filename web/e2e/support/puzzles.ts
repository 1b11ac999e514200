import type { Page } from "@playwright/test";
import { buttonOf, openRound, RACE, statusOf as roundStatusOf } from "./round";
import { readStorage } from "./stored";
import { BoardDriver, expect } from "./test";

export const boardOf = (page: Page) => new BoardDriver(page, "Puzzle");
export const statusOf = (page: Page) => page.getByRole("status", { name: "Puzzle status" });
export const figureOf = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);

export async function open(page: Page, address: string) {
  await page.goto(address);
  await statusOf(page).getByText("to move").waitFor({ timeout: 30_000 });
}

/** Waits until the log has so many drill cards, which a review makes in the background. */
export async function cardsStored(page: Page, count: number): Promise<void> {
  const stored = async () => JSON.stringify((await readStorage(page.context())).databases).split('"made"').length - 1;
  await expect.poll(stored, { timeout: 60_000 }).toBe(count);
}

/** Loses a race with b1-b2, where a6-a7 would have won it. The review makes that a drill for the next day. */
export async function loseAndReview(page: Page): Promise<void> {
  const board = new BoardDriver(page);
  await openRound(page, { start: RACE, level: 9 });
  await board.play("b1b2");
  await expect(roundStatusOf(page)).toContainText("moved h3 to");
  await board.play("a6a7");
  await buttonOf(page, "Review").click();
  await cardsStored(page, 1);
}
