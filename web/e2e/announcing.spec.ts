// What a player who uses the keyboard or a screen reader is told, and where the focus goes.

import type { Page } from "@playwright/test";
import { analysisBoardOf } from "./support/games";
import { buttonOf, flipBoard, holdBack, movesOf, openRound, resign, statusOf } from "./support/round";
import { expect, expectAccessible, test } from "./support/test";

const questionOf = (page: Page) => page.getByRole("alertdialog");

test("Resign asks first and names the side, and needs a move", async ({ page, board }) => {
  await openRound(page, { computer: false });
  await expect(buttonOf(page, "Resign")).toBeDisabled();
  await board.play("a2a3");
  await buttonOf(page, "Resign").dblclick();
  await expect(statusOf(page)).toContainText("Red to move");
  await expect(questionOf(page)).toHaveAccessibleName("Resign as Red? Blue will win.");
  await expect(buttonOf(page, "Cancel")).toBeFocused();
  await expectAccessible(page, ".stage-controls");
  await page.keyboard.press("Escape");
  await expect(questionOf(page)).toHaveCount(0);
  await expect(buttonOf(page, "Resign")).toBeFocused();

  // Playing on answers the question, which would now be about the other side.
  await page.keyboard.press("Enter");
  await questionOf(page).waitFor();
  await board.play("h7h6");
  await expect(questionOf(page)).toHaveCount(0);
  await resign(page);
  await expect(statusOf(page)).toHaveText(/Red wins.*Blue resigned/);
  await expect(buttonOf(page, "Rematch")).toBeFocused();
});

test("Undo, Redo and Bring it back say what they did, and leave the focus on the page", async ({ page, board }) => {
  await openRound(page, { moves: "a2a3 h7h6 a3a4 h6h5" });
  await buttonOf(page, "Undo").click();
  await expect(statusOf(page)).toHaveText(/^Your turn Blue to move\. Took back a3-a4 and h6-h5\s*$/);
  await flipBoard(page);
  await expect(statusOf(page)).toContainText("Took back");
  await buttonOf(page, "Redo").click();
  await expect(statusOf(page)).toContainText("Played a3-a4 and h6-h5 again");
  await resign(page);
  await buttonOf(page, "Undo").click();
  await expect(statusOf(page)).toContainText("Took back the resignation");

  await buttonOf(page, "New round").click();
  await buttonOf(page, "Bring it back").press("Enter");
  await expect(statusOf(page)).toContainText("The last round is back");
  await expect(board.grid.locator(":focus")).toHaveCount(1);
});

test("the computer's reply is announced while the player looks back", async ({ page, board, context }) => {
  const letThrough = await holdBack(context, "**/network-*");
  await openRound(page, { moves: "a2a3 h7h6" });
  await board.play("a3a4");
  await buttonOf(page, "a2-a3").click();
  await expect(statusOf(page)).toContainText("Looking back at a2-a3");
  letThrough();
  await expect(statusOf(page)).toHaveText(/Blue to move.*Red moved \w\d to \w\d\. Looking back at a2-a3/);
  await expect(movesOf(page)).toHaveCount(4);
});

/** Notes what is added to some live regions, and returns what takes the notes. */
async function listenTo(page: Page, regions: string) {
  await page.evaluate((selector) => {
    globalThis.announced = [];
    const note = (changes) => globalThis.announced.push(...changes.flatMap(({ addedNodes }) => [...addedNodes]));
    for (const region of document.querySelectorAll(selector)) {
      new MutationObserver(note).observe(region, { childList: true });
    }
  }, regions);
  return () => page.evaluate(() => globalThis.announced.splice(0).map((node) => node.firstChild.textContent));
}

test("a refusal that is repeated is announced again", async ({ page, board }) => {
  await openRound(page, { computer: false });
  const announced = await listenTo(page, ".play .speaker [aria-live=assertive]");
  await board.tap("a2");
  for (let time = 0; time < 2; time++) {
    await board.tap("a5");
    await expect.poll(announced).toEqual(["Pieces move one square at a time"]);
  }
});

test("a message is announced each time, and its button is the next stop of the Tab key", async ({ page }) => {
  const remove = buttonOf(page, "Delete from here");
  const undo = page.locator(".toast").getByRole("button", { name: "Undo" });
  await page.clock.install();
  await page.goto("#/analysis");
  await analysisBoardOf(page).play("a2a3 h7h6 b2b3 g7g6");
  const announced = await listenTo(page, ".toasts");
  for (let time = 0; time < 2; time++) {
    await remove.press("Enter");
    await expect.poll(announced).toEqual(["Moves deleted."]);
    await page.clock.fastForward(1000);
  }
  await page.keyboard.press("Tab");
  await page.clock.fastForward(60_000);
  await expect(undo).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(analysisBoardOf(page).square("b3")).toHaveAccessibleName(/Blue piece/);
  await expect(remove).toBeFocused();

  await page.keyboard.press("Enter");
  await undo.waitFor();
  for (const stop of [undo, buttonOf(page, "Close"), remove]) {
    await page.keyboard.press("Tab");
    await expect(stop).toBeFocused();
  }
  await page.keyboard.press("Tab");
  await expect(page.locator(".toast :focus")).toHaveCount(0);
});
