import type { Browser, Page } from "@playwright/test";
import { downloadBy, importFile, openGames } from "./support/games";
import { boardOf, figureOf, open, statusOf } from "./support/puzzles";
import { buttonOf } from "./support/round";
import { BoardDriver, expect, phone, test } from "./support/test";

const OLD_KEY = "breakthrough.puzzles";

const coachOf = (page: Page) => page.locator(".speaker-words");
const changeOf = (page: Page) => page.locator(".puzzle-rating b");

/** Learns the solver's moves from "Show me" in another profile, so that the tests suit any set of puzzles. */
async function peekAtSolution(browser: Browser, solver: Page) {
  const page = await browser.newPage();
  await page.clock.setFixedTime(await solver.evaluate(() => Date.now()));
  await open(page, solver.url());
  await buttonOf(page, "Show me").click();
  await expect(statusOf(page)).toContainText("The solution");
  const line = await page.locator(".moves button.move").allTextContents();
  await page.close();
  return line.filter((_, index) => index % 2 === 0);
}

test.describe("on a small phone", () => {
  test.use({ ...phone, viewport: { width: 320, height: 568 } });

  test("the daily puzzle is solved by touch, and the progress outlives a reload", async ({ page, browser }) => {
    await page.clock.setFixedTime(new Date("2026-03-14T12:00:00"));
    await open(page, "#/puzzles/daily");
    const moves = await peekAtSolution(browser, page);
    await expect(boardOf(page).grid).toBeInViewport({ ratio: 1 });
    await expect(statusOf(page)).toBeInViewport({ ratio: 1 });
    for (const [index, move] of moves.entries()) {
      await boardOf(page).play(move, "touch");
      const left = moves.length - index - 1;
      await page
        .locator(".remark", { hasText: left ? new RegExp(`${left} moves? to go`) : "You got through" })
        .waitFor();
    }
    await expect(statusOf(page)).toContainText("Solved!");
    await expect(page.getByText(/^Theme: \w+/)).toBeVisible();
    await expect(changeOf(page)).toHaveText(/^▲ \d+$/);

    await page.reload();
    await expect(page.getByRole("radio", { name: "Hard Solved" })).toBeChecked();
    await open(page, "#/puzzles");
    await expect(figureOf(page, "Solved")).toHaveText("1");
    expect(Number(await figureOf(page, "Rating").textContent())).toBeGreaterThan(400);
  });
});

test.describe("in the dark", () => {
  test.use({ colorScheme: "dark" });

  test("a failed try shows why, costs rating once, and can be put right by keyboard", async ({ page, browser }) => {
    await open(page, "#/puzzles?theme=stop-runner");
    await expect(coachOf(page)).toContainText("Stop the runner");
    const board = boardOf(page);
    const [best] = await peekAtSolution(browser, page);
    const side = (await statusOf(page).textContent())?.includes("Blue") ? "Blue" : "Red";
    for (const piece of await board.squaresWith(`${side} piece`)) {
      if (best.startsWith(piece)) continue;
      await board.tap(piece);
      await expect(board.square(piece)).toHaveAccessibleName(/selected/);
      const [destination] = await board.squaresWith("legal move");
      if (!destination) continue;
      await board.tap(destination);
      break;
    }
    await expect(statusOf(page)).toContainText("Not quite");
    await expect(page.locator(".remark")).toContainText(/and wins/);
    await page.locator(".moves button.move").last().click();
    expect((await board.squaresWith("last move")).join()).toContain(side === "Blue" ? "1" : "8");
    await expect(changeOf(page)).toHaveText(/^▼ \d+$/);
    const rating = await figureOf(page, "Rating").textContent();

    await buttonOf(page, "Try again").press("Enter");
    await board.play(best, "keyboard");
    await expect(statusOf(page)).toContainText("Solved!");
    await expect(figureOf(page, "Solved")).toHaveText("1");
    await expect(figureOf(page, "Rating")).toHaveText(rating ?? "");

    const solved = page.url();
    await buttonOf(page, "Next puzzle").click();
    await expect(coachOf(page)).toContainText("Stop the runner");
    await expect(page).toHaveURL(/puzzles\/\w{8}\?theme=stop-runner$/);
    expect(page.url()).not.toBe(solved);
    await page.goBack();
    await expect(page).toHaveURL(solved);
  });
});

test("progress travels in the backup, and a finished puzzle opens on the analysis board", async ({ page, browser }) => {
  await open(page, "#/puzzles");
  await buttonOf(page, "Show me").click();
  await expect(changeOf(page)).toHaveText(/^▼ \d+$/);
  const rating = await figureOf(page, "Rating").textContent();
  await buttonOf(page, "Start again").click();
  const pieces = await boardOf(page).squaresWith("Red piece");
  await buttonOf(page, "Show me").click();
  await page.getByRole("link", { name: "Analyse this position" }).click();
  await expect.poll(() => new BoardDriver(page, "Analysis board").squaresWith("Red piece")).toEqual(pieces);

  await page.goto("#/progress");
  const backup = await downloadBy(page, "Export everything");
  const elsewhere = await browser.newPage();
  await openGames(elsewhere);
  await importFile(elsewhere, backup, "are back");
  await open(elsewhere, "#/puzzles");
  await expect(figureOf(elsewhere, "Rating")).toHaveText(rating ?? "");
  await elsewhere.close();
});

test("damaged progress is set aside untouched, and an unknown puzzle leads to another", async ({ page }) => {
  await page.addInitScript((key) => localStorage.setItem(key, '{"version":1,"rat'), OLD_KEY);
  await page.goto("#/puzzles/nonesuch");
  await expect(page.getByText("The puzzle progress is damaged, so it was set aside untouched.")).toBeVisible();
  const kept = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("set-aside")));
  expect(kept.map(([, text]) => text)).toEqual(['{"version":1,"rat']);
  await buttonOf(page, "Find another").click();
  await buttonOf(page, "Hint").click();
  await expect(boardOf(page).grid.getByRole("gridcell", { name: "hint" })).toHaveCount(1);
});

test("with storage full, puzzles still count until the page is closed", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, "#/puzzles");
  await buttonOf(page, "Show me").click();
  await expect(page.getByText("storage is blocked or full")).toBeVisible();
  await buttonOf(page, "Next puzzle").click();
  await expect(statusOf(page)).toContainText("to move");
  await expect(figureOf(page, "Rating")).toHaveText(/^39\d$/);
});

test("a new solver starts easy as Blue, a cut-off file can be had later, and the weakest theme is offered", async ({
  page,
}) => {
  await page.route("**/puzzles-*.txt", (route) => route.fulfill({ body: "id\tgame" }));
  await page.goto("#/puzzles");
  await expect(page.getByRole("alert")).toContainText("The puzzles could not be loaded");
  await page.unrouteAll();
  await buttonOf(page, "Try again").click();
  for (const [failed, task] of ["Win in 1", "Win in 1", "Stop the runner", "Win in 1"].entries()) {
    await expect(coachOf(page)).toContainText(task);
    await expect(statusOf(page)).toContainText("Blue to move");
    await buttonOf(page, "Show me").click();
    await expect(changeOf(page)).toHaveText(/^▼ \d$/);
    if (failed < 3) await buttonOf(page, "Next puzzle").click();
  }
  await page.getByRole("link", { name: "All puzzles" }).click();
  await expect(page.getByRole("link", { name: "Win in 1 0 of 3" })).toBeVisible();
  await page.getByRole("link", { name: "Practise your hardest theme: Win in 1" }).click();
  await expect(page).toHaveURL(/puzzles\/\w{8}\?theme=win-in-1$/);
});

test("an unfinished puzzle and its theme are found again after a look at another view", async ({ page }) => {
  await page.goto("#/puzzles?theme=stop-runner");
  await expect(page).toHaveURL(/puzzles\/\w+\?theme=stop-runner/);
  const address = page.url();
  await page.getByRole("navigation").first().getByRole("link", { name: "Learn" }).click();
  await expect(page.getByRole("progressbar", { name: "Course" })).toBeVisible();
  await page.getByRole("navigation").first().getByRole("link", { name: "Puzzles" }).click();
  await page.getByRole("heading", { name: "Stop the runner" }).waitFor();
  await page.getByRole("link", { name: "Solve", exact: true }).click();
  await expect(page).toHaveURL(address);
});
