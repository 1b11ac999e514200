import type { Page } from "@playwright/test";
import { downloadBy } from "./games";
import { buttonOf } from "./round";

/** Blue is far enough ahead for the solver to start by itself, and it needs only a moment. */
export const WON_FOR_BLUE = "1p3pp1/2pp2p1/1pp1ppp1/3pP3/1PpP1PP1/2P2P2/1P6/1PPP1PP1 w";

export const positionAt = (fen: string) => `#/analysis?fen=${fen.replace(" ", "_")}`;
export const tabOf = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Study" }).getByRole("link", { name });

async function openShare(page: Page): Promise<void> {
  await buttonOf(page, "Share").click();
  await page.getByText("More formats").click();
}

export async function share(page: Page, way: string): Promise<void> {
  await openShare(page);
  await buttonOf(page, way).click();
}

export async function downloadShared(page: Page, way: string): Promise<string> {
  await openShare(page);
  return downloadBy(page, way);
}

/** Reviews the stored game that is on the board, and comes back to the board. */
export async function reviewFromBoard(page: Page): Promise<void> {
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("status", { name: "Review status" }).getByText("ready").waitFor({ state: "attached" });
  await page.goBack();
  await page.getByRole("slider").waitFor();
}
