// The first minute, and the first moment of a new day.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { restoreInMe } from "./support/players";
import {
  buttonOf,
  movesOf,
  openRound,
  opponentButtonOf,
  QUICK_WIN,
  resign,
  roundLoaded,
  statusOf,
} from "./support/round";
import { BoardDriver, expect, test } from "./support/test";

const EVENING = new Date("2026-03-01T19:00:00Z").getTime();
const DAY_MS = 86_400_000;

test.use({ timezoneId: "UTC" });

const planOf = (page: Page) => page.getByRole("region", { name: "Today" });

const day = Math.floor(EVENING / DAY_MS);
const stage = JSON.parse(readFileSync("../internal/learn/course/chapters/1-first-steps.json", "utf8")).stages[0];

async function restoreDeeds(page: Page, deeds: object[]): Promise<void> {
  const events = deeds.map((deed, index) => ({
    event: { id: `${index}`, time: EVENING - 99 + index, source: "old", ...deed },
  }));
  const head = { format: "breakthrough-backup", version: 2, head: { saved: 1, games: 0, sections: {} } };
  await page.clock.install({ time: EVENING });
  await restoreInMe(page, [head, ...events, { end: true }].map((line) => JSON.stringify(line)).join("\n"));
}

test("a newcomer is shown the goal, and after a few idle seconds a move", async ({ page, board }) => {
  const hand = page.locator(".hand");
  await page.clock.install({ time: EVENING });
  await page.clock.pauseAt(EVENING + 1000);
  await page.goto("");
  await expect(page.locator(".play .speaker")).toContainText(/back row/);
  await expect(board.square("a8")).toHaveCSS("background-image", /gradient/);
  await expect(board.square("a7")).toHaveCSS("background-image", "none");
  await page.clock.runFor(2000);
  await expect(hand).toHaveCount(0);
  await page.clock.resume();
  await expect(hand).toBeVisible({ timeout: 15_000 });

  await board.tap("d2");
  await expect(hand).toHaveCount(0);
  await board.tap("d3");
  await resign(page);
  await buttonOf(page, "Rematch").click();
  await page.clock.fastForward(10_000);
  await expect(board.square("a8")).toHaveCSS("background-image", "none");
  await expect(hand).toHaveCount(0);
});

test("a new day opens on a fresh board with a plan, or on the round in progress", async ({ page, board }) => {
  await page.clock.install({ time: EVENING });
  await openRound(page, { moves: QUICK_WIN.slice(0, -5) });
  await board.play("b7c8");
  await page.reload();
  await expect(buttonOf(page, "Play Clover")).toBeVisible();

  // The tab stays open overnight.
  await page.clock.fastForward(DAY_MS);
  await expect(movesOf(page)).toHaveCount(0);
  await expect(planOf(page).locator(".pill")).toHaveText([/puzzle/i, "Safe squares", "Beat Clover"]);
  await expect(page.getByRole("link", { name: "1 day in a row" })).toBeVisible();
  await expect(statusOf(page)).toContainText("Blue to move");
  await expect(opponentButtonOf(page)).toHaveAccessibleName("Opponent: Clover");
  await buttonOf(page, "Beat Clover").click();
  await board.play("a2a3");
  await expect(planOf(page)).toHaveCount(0);
  await resign(page);
  await buttonOf(page, "Rematch").click();
  await expect(planOf(page).locator(".pill")).toHaveText([/puzzle/i, "Safe squares", "Clover Done"]);

  await board.play("b2b3");
  await expect(movesOf(page)).toHaveCount(2);
  await page.clock.setSystemTime(EVENING + 4 * DAY_MS);
  await page.reload();
  await roundLoaded(page);
  await expect(movesOf(page)).toHaveCount(2);
  await expect(planOf(page).locator(".pill")).toHaveText([/puzzle/i, "Safe squares", /^Beat (Clover|Pip)\s*$/]);
  await expect(page.getByRole("link", { name: /in a row/ })).toHaveCount(0);
});

test("midnight leaves a fresh result alone, until the player comes back to the tab", async ({ page, board }) => {
  await page.clock.install({ time: EVENING });
  await openRound(page, { moves: QUICK_WIN.slice(0, -5) });
  await board.play("b7c8");
  await page.clock.fastForward(DAY_MS / 4);
  await expect(buttonOf(page, "Review")).toBeVisible();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(movesOf(page)).toHaveCount(0);
});

test("a round that an earlier release saw end is cleared too", async ({ page }) => {
  await openRound(page, { moves: QUICK_WIN, started: Date.now() - 2 * DAY_MS });
  await expect(statusOf(page)).toContainText("Blue to move");
  await expect(movesOf(page)).toHaveCount(0);
});

test("the plan's round is the one under way, whoever would come next", async ({ page, board }) => {
  await restoreDeeds(page, [{ date: { day }, round: { id: "yesterday", result: "won", level: 5 } }]);
  await page.goto("#/");
  await board.play("a2a3");
  await expect(movesOf(page)).toHaveCount(2);
  await page.clock.fastForward(DAY_MS);
  await planOf(page).getByRole("link", { name: "Clover" }).click();
  await expect(movesOf(page)).toHaveCount(2);
});

test("the plan says when it is done", async ({ page, board }) => {
  const deeds = [
    { date: { day: day - 1 }, round: { id: "yesterday", result: "lost", level: 2 } },
    { date: { day }, puzzle: { id: "any", rating: 400, outcome: "solved", daily: "2026-03-01" } },
    ...stage.exercises.map(({ id }) => ({ date: { day }, exercise: { id } })),
  ];
  await restoreDeeds(page, deeds);
  await page.goto("#/");
  await expect(planOf(page).locator(".pill")).toHaveText([/puzzle Done/i, "Moving Done", "Beat Clover"]);
  await board.play("a2a3");
  await resign(page);
  await expect(planOf(page)).toHaveText("That’s today’s plan done. Well played!");
  await buttonOf(page, "Rematch").click();
  await expect(planOf(page)).toHaveText("That’s today’s plan done. Well played!");
});

test("the outlined step leads through the plan, and the stage that ends it says so", async ({ page }) => {
  await restoreDeeds(page, [
    { date: { day: day - 1 }, round: { id: "yesterday", result: "lost", level: 2 } },
    { date: { day }, round: { id: "today", result: "lost", level: 2 } },
    ...stage.exercises.slice(1).map(({ id }) => ({ date: { day }, exercise: { id } })),
  ]);
  await page.goto("#/");
  await planOf(page).locator(".plan-next", { hasText: "Puzzle" }).click();
  await buttonOf(page, "Hint").click();
  await page.locator(".remark").waitFor();
  await buttonOf(page, "Hint").click();
  const hint = await page.locator(".remark").getByText("Move ").innerText();
  await new BoardDriver(page, "Puzzle").play(hint.match(/[a-h][1-8]/g).join(""));
  await expect(page.locator(".stage-actions .button:not(:has(.icon, .art))")).toHaveCount(0);
  await buttonOf(page, "Learn: Capturing").click();
  await page.getByRole("heading", { name: "Capturing", level: 2 }).waitFor();
  await page.goto("#/learn/moving/rule-step");
  await new BoardDriver(page, "Exercise").play("d3d4");
  await page.getByRole("link", { name: "Exercise 1, 3 stars" }).waitFor();
  await page.goto("#/learn/moving/end");
  await expect(page.locator(".bubble")).toContainText("That’s today’s plan done.");
});
