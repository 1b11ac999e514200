import type { Page } from "@playwright/test";
import { downloadBy, importFile, openGames } from "./support/games";
import { boardOf, figureOf, open, statusOf } from "./support/puzzles";
import { buttonOf } from "./support/round";
import { finishClimb, puzzleShown, scoreOf, solveOne, startRun, steerRun, timeOf, WIN_IN_2 } from "./support/runs";
import { readStorage } from "./support/stored";
import { expect, test } from "./support/test";

const coachOf = (page: Page) => page.locator(".speaker-words");

async function setHidden(page: Page, hidden: boolean) {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("a Sprint has three minutes of play, which a hidden tab and a reload do not use up", async ({ page }) => {
  await page.clock.install();
  await startRun(page, "sprint");
  await expect(page.getByRole("heading", { name: "Sprint" })).toBeVisible();
  await solveOne(page, 1);
  await solveOne(page, 2);
  await page.clock.fastForward("01:00");
  await expect(timeOf(page)).toHaveText(/1:\d\d/);

  await setHidden(page, true);
  await expect(buttonOf(page, "Continue")).toBeVisible();
  expect(await boardOf(page).squaresWith("Blue piece")).toEqual([]);
  const left = await timeOf(page).textContent();
  await page.clock.fastForward("10:00");
  await setHidden(page, false);
  await expect(timeOf(page)).toHaveText(left);
  await buttonOf(page, "Continue").click();

  await steerRun(page, { current: WIN_IN_2 });
  await boardOf(page).play("e6f7");
  await expect(coachOf(page)).toContainText("1 move to go");
  await page.reload();
  await expect(scoreOf(page)).toContainText("2 solved");
  await page.clock.fastForward("10:00");
  await expect(timeOf(page)).toHaveText(/1:\d\d/);
  await buttonOf(page, "Continue").click();
  await puzzleShown(page);
  await boardOf(page).play("f7g8");
  await expect(scoreOf(page)).toContainText("3 solved");

  await page.clock.fastForward("02:00");
  await expect(coachOf(page)).toContainText("You solved 3 puzzles! That’s your best yet.");
  await buttonOf(page, "Play again").click();
  await expect(timeOf(page)).toHaveText(/3:00|2:5\d/);
  await buttonOf(page, "Pause").click();
  await buttonOf(page, "Finish now").click();
  await expect(coachOf(page)).toContainText("None this time");
  await expect(page.getByText("Best 3")).toBeVisible();
});

test("a Climb has no clock, ends at the third miss, and its second tries are not rated", async ({ page }) => {
  await page.clock.install();
  await startRun(page, "climb");
  await expect(page.getByRole("heading", { name: "Climb" })).toBeVisible();
  await page.clock.fastForward("30:00");
  await solveOne(page, 1);
  for (const hearts of ["3 hearts left", "2 hearts left", "1 heart left"]) {
    await expect(page.getByRole("img", { name: hearts })).toBeVisible();
    await steerRun(page, { current: WIN_IN_2 });
    await boardOf(page).play("c1b2");
  }
  await expect(coachOf(page)).toContainText("You solved 1 puzzle!");
  await page.reload();
  await expect(page.getByRole("region", { name: "Try these again" }).getByRole("link")).toHaveCount(3);

  await page.getByRole("link", { name: "Try the tricky ones" }).click();
  await expect(page.getByRole("heading", { name: "Second try: 1 of 3" })).toBeVisible();
  await boardOf(page).play("e6f7");
  await expect(coachOf(page)).toContainText("1 move to go");
  await boardOf(page).play("f7g8");
  await expect(statusOf(page)).toContainText("Solved!");
  await buttonOf(page, "Next puzzle").click();
  await expect(page.getByRole("heading", { name: "Second try: 2 of 3" })).toBeVisible();
  await open(page, "#/puzzles");
  await expect(figureOf(page, "Rating")).toHaveText("400");
  await expect(figureOf(page, "Solved")).toHaveText("0");
});

test("a second tab takes a run over, and the first gives way", async ({ page, context }) => {
  await startRun(page, "climb");
  const other = await context.newPage();
  await other.goto(page.url());
  await buttonOf(other, "Continue").click();
  await solveOne(other, 1);
  await expect(buttonOf(page, "Continue")).toBeVisible();
  await expect(scoreOf(page)).toContainText("1 solved");
});

test("a second tab that only looks on leaves a Climb's result to the first", async ({ page, context }) => {
  await page.clock.install();
  await startRun(page, "climb");
  await solveOne(page, 1);
  await steerRun(page, { current: WIN_IN_2, missed: ["63d4e4a9", "67d3f60a"] });
  const other = await context.newPage();
  await other.goto(page.url());
  await buttonOf(other, "Continue").waitFor();
  // The clock holds the first tab in the moment between the last miss and the result.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await boardOf(page).play("c1b2");
  await expect(scoreOf(other)).toContainText("3 missed");
  await page.clock.resume();
  await expect(coachOf(page)).toContainText("You solved 1 puzzle!");
});

test("a best survives a backup, and is there once however often that is restored", async ({ page, browser }) => {
  await finishClimb(page);
  await page.goto("#/progress");
  const backup = await downloadBy(page, "Export everything");
  const otherDevice = await browser.newContext();
  const elsewhere = await otherDevice.newPage();
  for (const report of ["are back", "Added 0 games"]) {
    await openGames(elsewhere);
    await importFile(elsewhere, backup, report);
    await elsewhere.goto("#/puzzles/home");
    await expect(elsewhere.getByRole("link", { name: /^Climb/ })).toContainText("Best 1");
  }
  const { databases } = await readStorage(otherDevice);
  expect(JSON.stringify(databases).match(/"climb"/g)).toHaveLength(1);
  await otherDevice.close();
});
