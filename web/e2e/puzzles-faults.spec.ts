import type { Page } from "@playwright/test";
import { boardOf, figureOf, open, statusOf } from "./support/puzzles";
import { buttonOf } from "./support/round";
import { expect, test } from "./support/test";

/** Blue wins with e6xf7 and f7-g8. After c1-b2 Red wins. */
const WIN_IN_2 = "#/puzzles/7dd5ee4f";

const remarkOf = (page: Page) => page.locator(".speaker-words");
const dailyChoice = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const piecesOf = (page: Page) => boardOf(page).squaresWith("Blue piece");

async function play(page: Page, move: string, answer: string | RegExp) {
  await boardOf(page).play(move);
  await expect(remarkOf(page)).toContainText(answer);
}

async function winIn2(page: Page) {
  await play(page, "e6f7", "1 move to go");
  await play(page, "f7g8", "You got through");
}

async function askHint(page: Page) {
  await buttonOf(page, "Hint").click();
  await expect(remarkOf(page)).toContainText("Look at the piece");
}

/** Asks for the next move and plays it. Reports whether that solved the puzzle. */
async function followHint(page: Page) {
  await askHint(page);
  await buttonOf(page, "Hint").click();
  const hint = await remarkOf(page).getByText("Move ").innerText();
  await play(page, hint.match(/[a-h][1-8]/g).join(""), /to go|You got through|Just in time|That holds/);
  return (await statusOf(page).innerText()).includes("Solved");
}

async function solveByHints(page: Page) {
  while (!(await followHint(page)));
}

test("a hint is remembered after a reload, and after Back", async ({ page }) => {
  await open(page, WIN_IN_2);
  const pieces = await piecesOf(page);
  await askHint(page);
  await page.reload();
  await buttonOf(page, "Skip").click();
  await expect(page).toHaveURL(/puzzles\/(?!7dd5ee4f)\w{8}$/);
  await page.goBack();
  await expect.poll(() => piecesOf(page)).toEqual(pieces);
  await winIn2(page);
  await expect(page.getByText("Not rated, since you had a hint")).toBeVisible();
  await expect(figureOf(page, "Rating")).toHaveText("400");
  await expect(figureOf(page, "In a row")).toHaveText("0");
  await expect(figureOf(page, "Solved")).toHaveText("1");
});

test("the solution of a puzzle that was solved with a hint costs nothing", async ({ page }) => {
  await open(page, WIN_IN_2);
  await askHint(page);
  await winIn2(page);
  await buttonOf(page, "Start again").click();
  await buttonOf(page, "Show me").click();
  await expect(statusOf(page)).toContainText("The solution");
  await page.reload();
  await expect(figureOf(page, "Rating")).toHaveText("400");
});

test("the calendar shows the days that were solved, with hints too, even if the date was once in the future", async ({
  page,
}) => {
  test.slow();
  const calendar = page.getByRole("region", { name: "Calendar" });
  for (const day of ["2031-05-02", "2026-02-28", "2026-03-14"]) {
    await page.clock.setFixedTime(new Date(`${day}T12:00:00`));
    await page.goto("about:blank");
    await open(page, "#/puzzles/daily/easy");
    await expect(dailyChoice(page, "Easy")).toBeChecked();
    await solveByHints(page);
    await expect(dailyChoice(page, "Easy Solved")).toBeChecked();
  }
  await expect(calendar).toContainText("March 2026 1 day solved");
  await dailyChoice(page, "Hard").click();
  await expect(statusOf(page)).toContainText("to move");
  await expect(calendar.getByRole("listitem")).toHaveText([/14 March: you solved the easy one/]);
  await buttonOf(page, "Month before").click();
  await expect(calendar.getByRole("listitem")).toHaveText([/28 February: you solved the easy one/]);
  await expect(buttonOf(page, "Month before")).toBeDisabled();
  await page.getByRole("link", { name: "All puzzles" }).click();
  await expect(page.getByRole("link", { name: "Daily puzzle Done today" })).toHaveAttribute("href", /daily\/easy$/);
});

test.describe("in a tab left open overnight", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: new Date("2026-03-14T20:00:00") });
    await open(page, "#/puzzles/daily");
  });

  test("the new day's puzzle takes the place of a finished one", async ({ page }) => {
    await solveByHints(page);
    await expect(dailyChoice(page, "Hard Solved")).toBeChecked();
    await page.clock.fastForward("12:00:00");
    await expect(statusOf(page)).toContainText("to move");
    await expect(dailyChoice(page, "Hard")).toBeChecked();
    const shown = await piecesOf(page);
    await page.reload();
    await expect.poll(() => piecesOf(page)).toEqual(shown);
  });

  test("one that is under way stays, and the link opens the new one", async ({ page }) => {
    await followHint(page);
    const begun = await piecesOf(page);
    await page.clock.fastForward("12:00:00");
    await expect(page.locator(".stage-heading h2")).toHaveText("Puzzle");
    expect(await piecesOf(page)).toEqual(begun);
    await solveByHints(page);
    await page.getByRole("link", { name: "All puzzles" }).click();
    await page.getByRole("link", { name: "Daily puzzle New every day" }).click();
    await expect(page.locator(".stage-heading h2")).toHaveText("Daily puzzle");
    await expect(statusOf(page)).toContainText("to move");
  });
});

test("a board that takes no move says why, and a tap returns from an earlier move", async ({ page }) => {
  const board = boardOf(page);
  await open(page, WIN_IN_2);
  await play(page, "c1b2", "Red ");
  await expect(statusOf(page)).toContainText("Not quite");
  await board.tap("b1");
  await expect(remarkOf(page)).toContainText("Take that move back first");

  await buttonOf(page, "Start").click();
  await play(page, "e6f7", "1 move to go");
  await buttonOf(page, "Start").click();
  await expect(remarkOf(page)).toContainText("You are looking at an earlier move");
  await expect(statusOf(page)).toContainText("Looking back");
  await board.tap("a4");
  await expect(remarkOf(page)).toContainText("1 move to go");

  await play(page, "f7g8", "You got through");
  await board.tap("b1");
  await expect(remarkOf(page)).toContainText("This one is done");
});

test("a double click on Try again or Start again asks for no hint", async ({ page }) => {
  async function expectNoHintAfterDoubleClick(name: string) {
    await buttonOf(page, name).dblclick({ delay: 30 });
    await expect(buttonOf(page, "Hint")).toBeEnabled();
    await expect(remarkOf(page)).toContainText("Win in 2 moves");
  }
  await open(page, WIN_IN_2);
  await boardOf(page).play("c1b2");
  await expectNoHintAfterDoubleClick("Try again");
  await winIn2(page);
  await expectNoHintAfterDoubleClick("Start again");
});
