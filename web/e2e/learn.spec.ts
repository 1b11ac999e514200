import type { Page } from "@playwright/test";
import { restoreCourse } from "./support/course";
import { downloadBy } from "./support/games";
import { addTwoPlayers, restoreInMe, switchTo } from "./support/players";
import { buttonOf, openRound, statusOf } from "./support/round";
import { BoardDriver, expect, expectAccessible, expectNoSidewaysScroll, phone, test } from "./support/test";
import { finishSpeaking, installVoices, spoken } from "./support/voice";

const boardOf = (page: Page) => new BoardDriver(page, "Exercise");
const answerOf = (page: Page) => page.locator(".stage .remark");
const progressOf = (page: Page) => page.getByRole("progressbar", { name: "Course" });
const starsOf = (page: Page) => page.locator(".scene-actions .stars");
const linkOf = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

/** Makes moves that are right, each once the one before has been answered. */
async function solve(page: Page, moves: string, stars = "3 stars") {
  for (const move of moves.split(" ")) {
    await expect(boardOf(page).square(move.slice(0, 2))).toHaveAttribute("aria-label", /Blue piece/);
    await boardOf(page).play(move);
    await page.locator(".stage .remark.good").waitFor();
  }
  await expect(starsOf(page)).toHaveAccessibleName(stars);
}

/** All of a scene is in view, and each of its buttons has a picture. */
async function expectOneScreen(page: Page) {
  for (const part of await page.locator(".bubble, .stage-board, .stage-controls").all()) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expect(page.locator(".stage .button:not(:has(.icon, .art))")).toHaveCount(0);
}

/** What the coach's bubble shows, without what only a screen reader is given. */
const shownBy = (page: Page) => page.locator(".bubble [aria-hidden=true]:not(.icon)");

test.describe("on a small phone", () => {
  test.use({ ...phone, viewport: { width: 375, height: 553 } });

  test("a stage is done with wrong tries, and found again after a restart", async ({ page, context }) => {
    const board = boardOf(page);
    await page.goto("#/learn");
    await expect(progressOf(page)).toHaveAttribute("value", "0");
    await expectAccessible(page, "main");
    await linkOf(page, /^Start/).tap();
    await expect(page.getByRole("grid", { name: "The idea" })).toBeVisible();
    await expectOneScreen(page);
    await linkOf(page, "Try it").dblclick({ position: { x: 40, y: 20 } });
    await solve(page, "d3d4");
    await buttonOf(page, "Next").tap();
    await expect(page.locator(":focus")).toContainText("Forward can be diagonal too.");
    await solve(page, "e4f5");
    await buttonOf(page, "Next").tap();

    await board.tap("f6", "touch");
    await expect(answerOf(page)).toHaveText("Not that one. It can’t go there: pieces move one square at a time.");
    await buttonOf(page, "What do I do?").tap();
    await expect(page.locator(".bubble")).toContainText("Tap the 3 squares");
    for (const square of ["e5", "f5", "g5"]) await board.tap(square, "keyboard");
    await expect(page.getByRole("img", { name: "2 stars" })).toBeVisible();
    await buttonOf(page, "Next").tap();

    await board.play("c2b3", "touch");
    await expect(answerOf(page)).toContainText("Now you can’t get to d3.");
    await expect(shownBy(page)).toHaveText("Now you can’t get to this one. Pieces only go forward.");
    await expect(board.square("d3")).toHaveAccessibleName("d3, empty, trouble");
    await expectOneScreen(page);
    await expectAccessible(page, "main");
    await buttonOf(page, "Take it back").tap();
    await buttonOf(page, "Hint").tap();
    await expect(board.square("c2")).toHaveAccessibleName("c2, Blue piece, hint");
    await solve(page, "c2d3 d3d4 d4e5", "2 stars");

    await linkOf(page, "Exercise 6").tap();
    await solve(page, "b2c3 c3d4 d4c5 f2g3 g3g4 g4f5");
    await buttonOf(page, "Next").tap();
    await linkOf(page, "Keep going").tap();
    await expect(linkOf(page, "Exercise 5")).toHaveAttribute("aria-current", /./);
    for (const square of ["b4", "c4"]) await board.tap(square, "touch");
    await expect(answerOf(page)).toContainText("Well done!");

    await page.goto("#/learn/moving/end");
    await expect(page.locator(".bubble")).toContainText("You did it! Three stars!");
    await expect(page.locator(".stage-end > .stars")).toHaveAccessibleName("3 stars");
    await expect(page.locator(".results a")).toHaveCount(2);
    await linkOf(page, "Try again: Exercise 4, 2 stars").tap();
    await solve(page, "c2d3 d3d4 d4e5");
    await buttonOf(page, "Next").tap();
    await expect(linkOf(page, /^Try again/)).toHaveAccessibleName("Try again: Exercise 3, 2 stars");

    await page.close();
    const again = await context.newPage();
    await again.goto("#/learn");
    await expect(progressOf(again)).toHaveAttribute("value", "6");
    await expect(linkOf(again, "Moving 3 stars")).toBeVisible();
    await expectNoSidewaysScroll(again);
    await linkOf(again, "Continue: Capturing").tap();
    await expect(again.getByRole("heading", { name: "Capturing" })).toBeVisible();
  });
});

test("the progress of two devices adds up after a restore, and only once", async ({ page, browser }) => {
  const other = await browser.newPage();
  await other.goto("#lesson-home-guards");
  await boardOf(other).play("c1d2");
  await expect(answerOf(other)).toContainText("only c1 was covering b2");
  await expect(boardOf(other).square("a3")).toHaveAccessibleName(/empty/);
  await buttonOf(other, "Take it back").click();
  await solve(other, "e1d2 b1a2", "2 stars");
  await other.goto("#/learn/race/race-1");
  await buttonOf(other, "Blue wins").click();
  await expect(answerOf(other)).toContainText("Yes!");
  await other.goto("#/progress");
  const backup = await downloadBy(other, "Export everything");
  await other.close();

  await page.goto("#/learn/race/race-1");
  await buttonOf(page, "Red wins").dblclick();
  await expect(answerOf(page)).toContainText("Not quite. Your b6 needs 2 steps. Red’s g5 needs 4.");
  await expect(boardOf(page).square("b8")).toHaveAccessibleName(/Blue piece/);
  await buttonOf(page, "Try again").click();
  await buttonOf(page, "Blue wins").click();
  await expect(linkOf(page, "Exercise 1, 2 stars")).toBeVisible();
  await page.goto("#lesson-pair");
  await solve(page, "f1e2 e2d3");

  for (let restores = 0; restores < 2; restores++) {
    await restoreInMe(page, backup);
    await page.goto("#/learn");
    await expect(progressOf(page)).toHaveAttribute("value", "3");
  }
  await linkOf(page, "Count the race 1 of 6 done").click();
  await expect(linkOf(page, "Exercise 1, 3 stars")).toBeVisible();
});

test("wrong tries and hints outlast a reload, and are the player's own", async ({ page }) => {
  const board = boardOf(page);
  await page.goto("#/learn/moving/moving-3");
  for (const square of ["f6", "f6", "a1"]) {
    await board.tap(square, "mouse");
    await expect(answerOf(page)).toContainText("Not that one");
    await page.reload();
  }
  for (const square of ["e5", "f5", "g5"]) await board.tap(square, "mouse");
  await expect(starsOf(page)).toHaveAccessibleName("2 stars");

  await page.goto("#lesson-pair");
  for (let hints = 0; hints < 3; hints++) {
    await buttonOf(page, "Hint").click();
    await expect(answerOf(page)).not.toBeEmpty();
    await page.reload();
  }
  await addTwoPlayers(page, "Ann", "Ben");
  await switchTo(page, "Ben");
  await solve(page, "f1e2 e2d3");

  await switchTo(page, "Ann");
  await solve(page, "f1e2 e2d3", "1 star");
  await buttonOf(page, "Start again").click();
  await solve(page, "f1e2 e2d3");
});

test("a position that is played out survives a reload, and a chapter ends in a real round", async ({ page, board }) => {
  await openRound(page, { level: 1, moves: "a2a3 h7h6 a3a4 h6h5 a4a5 h5h4 a5a6 h4h3 a6b7 h3g2" });
  await page.goto("#/learn/winning/winning-6");
  await boardOf(page).play("b4a5");
  await expect(answerOf(page)).toContainText("Red moves");
  await page.reload();
  await expect(boardOf(page).square("a5")).toHaveAccessibleName("a5, Blue piece");

  await page.goto("#/learn/no-such-stage");
  await expect(page.getByRole("alert")).toHaveText("We can’t find that stage.");
  await linkOf(page, "The trail").click();
  await linkOf(page, "Beat Pip").click();
  await buttonOf(page, "Play Pip").click();
  await board.play("b7c8");
  await expect(statusOf(page)).toContainText("Blue wins");
  await buttonOf(page, "Learn: Safe squares").waitFor();
  await page.reload();
  await buttonOf(page, "Learn: Safe squares").click();
  await linkOf(page, "The trail").click();
  await expect(linkOf(page, "Beat Pip 3 stars")).toBeVisible();

  await page.goto("#/learn/safety");
  await buttonOf(page, "Play Clover").click();
  await expect(statusOf(page)).toContainText("Blue to move");
  await expect(page.locator(".play .byline")).toContainText(/level 2/i);
});

test("an idea plays itself out, waits when it is paused, and can be seen again", async ({ page }) => {
  const board = new BoardDriver(page, "The idea");
  await page.clock.install();
  await page.goto("#/learn/capturing");
  await buttonOf(page, "Pause").click();
  await page.clock.runFor(20_000);
  await expect(board.square("d4")).toHaveAccessibleName(/Blue piece/);
  await buttonOf(page, "Keep watching").click();
  await page.clock.runFor(10_000);
  await expect(board.square("e5")).toHaveAccessibleName(/Blue piece/);
  await expect(page.locator(".bubble")).toContainText("never capture straight ahead");
  await buttonOf(page, "Watch again").click();
  await expect(board.square("e5")).toHaveAccessibleName(/Red piece/);
});

test("a finished chapter has a certificate of one page, and the trail opens at the next", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto("#/learn/certificate/first-steps");
  await expect(buttonOf(page, "Play Pip")).toBeVisible();
  await restoreCourse(page);
  await page.goto("#/learn");
  await expect(page.getByRole("heading", { level: 2, name: "Keep your pieces safe" })).toBeVisible();
  await expect(linkOf(page, "Continue: Safe squares")).toBeVisible();
  await expect(page.locator(".trail [aria-current]")).toHaveText("Safe squares");
  await expect(page.locator(".trail [aria-current]")).toBeInViewport({ ratio: 1 });
  await linkOf(page, "Certificate").click();
  await expect(page.getByRole("article")).toContainText(/First steps.*March 14, 2026/);
  const pdf = await page.pdf({ format: "A4" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("an idea that is read aloud waits for the voice, and is read on to its end", async ({ page }) => {
  await installVoices(page, [{ name: "Ada", lang: "en-US", localService: true }]);
  await page.clock.install();
  await page.goto("#/learn/capturing");
  await buttonOf(page, "Pause").click();
  await page.locator(".read-aloud").click();
  await buttonOf(page, "Keep watching").click();
  await page.clock.runFor(20_000);
  await expect(page.locator(".bubble")).toContainText("It leaves the board.");
  await finishSpeaking(page);
  await page.clock.runFor(2000);
  await expect.poll(async () => (await spoken(page)).at(-1)).toBe("Ada: You can never capture straight ahead.");
});

test("a child who cannot read taps the loudspeaker once, and follows the pictures", async ({ page }) => {
  const latest = async () => (await spoken(page)).at(-1);
  await installVoices(page, [{ name: "Ada", lang: "en-US", localService: true }]);
  await page.goto("#/learn/moving");
  const start = new BoardDriver(page, "The idea").square("d3");
  await expect(start).toHaveAccessibleName(/Blue piece.*marked/);
  await buttonOf(page, "Read aloud").click();
  await expect(start).toHaveAccessibleName(/empty(?!.*marked)/, { timeout: 15_000 });
  await linkOf(page, "Exercise 3").click();
  await expect.poll(latest).toContain("Tap the 3 squares");
  await buttonOf(page, "Hint").click();
  await expect.poll(latest).toBe("Ada: Look at this square.");
  await expect(page.locator(".showing-hand")).toBeVisible();

  await buttonOf(page, "Stop reading").click();
  await linkOf(page, "Exercise 1").click();
  await solve(page, "d3d4");
  expect(await latest()).toBe("cancelled");
});
