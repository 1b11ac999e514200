// My games and the tally follow what stands in a round.
import type { Page } from "@playwright/test";
import { downloadBy, gamesIn, goToView, rowsOf } from "./support/games";
import { expectTally, tallyOf } from "./support/players";
import {
  buttonOf,
  chooseTerm,
  fromMore,
  movesOf,
  openRound,
  opponentButtonOf,
  QUICK_WIN,
  radioOf,
  resign,
  statusOf,
} from "./support/round";
import { expect, test } from "./support/test";

const ALMOST_WON = QUICK_WIN.slice(0, -5);

/** The moves of the games in My games, whose rows say these results. */
async function storedMoves(page: Page, results: RegExp[]): Promise<string[]> {
  await goToView(page, "My games");
  await expect(rowsOf(page)).toHaveText(results);
  const lines = gamesIn(await downloadBy(page, "Export everything"));
  return lines.map((line) => JSON.parse(line).game.pgn.split("\n\n")[1].replace(/\s+/g, " ").trim()).sort();
}

test("a round that was left for another is resumed, with its history and opponent", async ({ page, board }) => {
  const resume = (row: string): Promise<void> =>
    page.getByRole("listitem").filter({ hasText: row }).getByRole("button", { name: "Resume" }).click();
  await openRound(page, { level: 3, moves: "a2a3 h7h6" });
  await buttonOf(page, "New round").click();
  await page.goto("#/analysis");
  await buttonOf(page, "More").click();
  await buttonOf(page, "Play a friend").click();
  await board.play("e2e3");
  await buttonOf(page, "New round").click();
  await goToView(page, "My games");
  await resume("Puddle");
  await expect(movesOf(page)).toHaveText(["a2-a3", "h7-h6"]);
  await expect(opponentButtonOf(page)).toHaveAccessibleName(/Puddle/);
  await board.play("b2b3");
  await expect(movesOf(page)).toHaveCount(4);

  await buttonOf(page, "New round").click();
  await board.play("c2c3");
  await goToView(page, "My games");
  await expect(rowsOf(page)).toHaveText([/Unfinished · 1 move.*Two players/, /Puddle.*Unfinished · 2 moves/]);
  await resume("Two players");
  await expect(movesOf(page)).toHaveText(["e2-e3"]);
  await expect(opponentButtonOf(page)).toHaveAccessibleName(/a friend/);
});

test("Undo after a resignation starts a round that can become only a helped win", async ({ page, board }) => {
  await openRound(page, { computer: false, moves: ALMOST_WON });
  await resign(page);
  await expectTally(page, ["Blue 0 – 1 Red"]);
  await buttonOf(page, "Undo").click();
  await board.play("b7c8");
  await expectTally(page, ["Blue 1 – 1 Red 1 won with help"]);
  expect(await storedMoves(page, [/Blue won · 6 moves/, /Red won · 5 moves/])).toEqual([
    expect.stringMatching(/5\. a6xb7 h3xg2 6\. b7xc8 1-0$/),
    expect.stringMatching(/5\. a6xb7 h3xg2 {Blue resigns} 0-1$/),
  ]);
});

test("a finished round stays as it is through Undo, the other table and a new ending", async ({ page, board }) => {
  await openRound(page, { computer: false, moves: ALMOST_WON });
  await board.play("b7c8");
  await chooseTerm(page, "Computer");
  await expect(buttonOf(page, "Undo")).toBeDisabled();
  // The radios of a fresh board only change the table. The sheet's button would start a round.
  await radioOf(page, "Two players").click();
  for (let undone = 0; undone < 3; undone++) await buttonOf(page, "Undo").click();
  await resign(page);
  await expectTally(page, ["Blue 1 – 1 Red 1 won with help"]);
  expect((await storedMoves(page, [/Red won · 4 moves/, /Blue won · 6 moves/])).join()).not.toContain("(");
});

test("Play on from here takes the position to another opponent, in a round that does not count", async ({
  page,
  board,
}) => {
  await openRound(page, { computer: false, moves: ALMOST_WON });
  await fromMore(page, "Play on from here");
  await page.getByRole("dialog").getByRole("radio", { name: "Computer" }).check();
  await page
    .getByRole("dialog")
    .getByRole("radio", { name: /^Puddle/ })
    .check();
  await page.getByRole("dialog").getByRole("button", { name: /^Play/ }).click();
  await expect(opponentButtonOf(page)).toHaveAccessibleName(/Puddle/);
  await board.play("b7c8");
  await expect(statusOf(page)).toContainText("Blue wins");
  await chooseTerm(page, "Two players");
  await expect(movesOf(page)).toHaveCount(10);
  await goToView(page, "My games");
  const backup = await downloadBy(page, "Export everything");
  expect(backup).toContain('"result":"uncounted"');
});

test("a round counts after a change of table, and a reset survives another tab", async ({ page, board, context }) => {
  await openRound(page, { moves: "b2b3 g7g6" });
  await buttonOf(page, "Undo").click();
  await chooseTerm(page, "Two players");
  await board.play(QUICK_WIN);
  await expect(statusOf(page)).toContainText("Blue wins");
  await page.goto("#/progress");
  await expect(tallyOf(page)).toHaveText(["Blue 1 – 0 Red"]);

  const other = await context.newPage();
  await other.goto("#/progress");
  await expect(tallyOf(other)).toHaveCount(1);
  await buttonOf(page, "Start counting again").click();
  await expect(tallyOf(other)).toHaveCount(0);
  await buttonOf(other, "Settings").click();
  await other.getByRole("checkbox", { name: "Sound" }).check();
  await other.keyboard.press("Escape");
  await buttonOf(page, "Settings").click();
  await expect(page.getByRole("checkbox", { name: "Sound" })).toBeChecked();
  await page.keyboard.press("Escape");
  await buttonOf(page, "Put it back").click();
  for (const tab of [page, other]) await expect(tallyOf(tab)).toHaveText(["Blue 1 – 0 Red"]);
  await goToView(page, "My games");
  await expect(rowsOf(page)).toHaveText([/Blue won · 6 moves.*Two players/]);
});
