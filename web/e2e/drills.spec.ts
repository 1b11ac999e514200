import type { Page } from "@playwright/test";
import { loseAndReview } from "./support/puzzles";
import { buttonOf } from "./support/round";
import { BoardDriver, expect, phone, test } from "./support/test";

const tileOf = (page: Page) => page.getByRole("link", { name: /^Second chances/ });

/** Sets the device's clock, in a tab that stays open. */
async function turnClock(page: Page, time: string): Promise<void> {
  await page.clock.setFixedTime(time);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

test.use({ ...phone, viewport: { width: 375, height: 553 }, timezoneId: "America/Los_Angeles" });

test("a lost round becomes a drill on the next day, and comes back mirrored", async ({ page }) => {
  const drill = new BoardDriver(page, "Drill");
  const remark = page.locator(".speaker-words");
  await page.clock.setFixedTime("2026-03-14T23:50-07:00");
  await loseAndReview(page);
  await page.goto("#/puzzles/home");
  await page.getByText("Your puzzle rating").waitFor();
  await expect(tileOf(page)).toContainText("From your rounds");

  // Midnight, by the timer alone.
  await page.clock.setFixedTime("2026-03-15T00:01-07:00");
  await tileOf(page).getByText("1 drill today").tap();
  await expect(remark).toContainText("You played b1-b2 here");
  await drill.play("c1c2", "touch");
  await expect(buttonOf(page, "Try again")).toBeVisible();
  await expect(page.getByText("Again tomorrow")).toBeHidden();
  await buttonOf(page, "Show me").tap();
  await expect(page.getByText("Again tomorrow")).toBeVisible();
  await expect(remark).toContainText(/The solution is a6-a7\.Here’s how it goes\. It wins/);
  await expect(drill.square("a7")).toHaveAccessibleName(/Blue piece/);
  await buttonOf(page, "Finish").tap();
  await expect(page.getByText("That’s all of them!")).toBeVisible();
  await expect(buttonOf(page, "Daily puzzle")).toHaveClass(/primary/);

  await turnClock(page, "2026-03-16T09:00-07:00");
  await expect(remark).toContainText("swapped left and right. You played g1-g2");
  await drill.play("h6h7", "touch");
  await expect(page.getByText("Again in 3 days")).toBeVisible();
  await buttonOf(page, "Remove this puzzle").tap();
  await page.getByText("That drill won’t come back.").first().waitFor();
  await page.reload();
  await buttonOf(page, "Bring back a removed puzzle").tap();
  await expect(page.getByText("Your next drill comes in 3 days.")).toBeVisible();

  await page.getByRole("link", { name: "All puzzles" }).tap();
  await expect(tileOf(page)).toContainText("Done today");
  await turnClock(page, "2031-01-01T09:00-08:00");
  await expect(tileOf(page)).toContainText("1 drill today");
  await turnClock(page, "2026-03-17T09:00-07:00");
  await expect(tileOf(page)).toContainText("From your rounds");
});
