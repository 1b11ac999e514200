import { expectTally } from "./support/players";
import {
  buttonOf,
  chooseTerm,
  flipBoard,
  fromMore,
  inTerms,
  movesOf,
  openRound,
  opponentButtonOf,
  QUICK_WIN,
  radioOf,
  resign,
  roundLoaded,
  rushAsBlue,
  selectTerm,
  skipThinkingPause,
  statusOf,
  turnOn,
} from "./support/round";
import { expect, phone, test } from "./support/test";

const CAPTURE_EVERYTHING =
  "c2d3 d7d6 d3d4 d6e5 d4e5 e7d6 d2e3 g7f6 e5d6 d8e7 e3e4 f6f5 e4f5 f7g6 f5g6 a7b6 g6h7 b6c5 f2e3 c5d4 " +
  "e3d4 e8d7 d4d5 b7c6 d5c6 b8b7 c6b7 d7e6 d6e7 e6d5 e2e3 d5d4 e3d4 c7b6 d4c5 a8a7 c5b6 c8c7 b6a7 c7b6 " +
  "b2b3 b6b5 a2a3 b5c4 b3c4 g8f7 c4d5 f7e6 d5e6 f8f7 e6f7 h8g7 g2f3 g7f6 f3e4 f6f5 e4f5";

const bylineOf = (page) => page.locator(".play .byline");

for (const input of ["mouse", "touch", "keyboard"] as const) {
  test.describe(`by ${input}`, () => {
    if (input === "touch") test.use(phone);

    test("whole rounds against the computer and between two players", async ({ page, board }) => {
      await skipThinkingPause(page);
      await openRound(page);
      await expect(radioOf(page, "Computer")).toBeChecked();
      await rushAsBlue(page, board, input);
      await expect(statusOf(page)).toContainText(/(Blue|Red) wins/);
      await expectTally(page, [/You 1 – 0 Clover|You 0 – 1 Clover/]);

      await chooseTerm(page, "Two players");
      await board.play(QUICK_WIN, input === "mouse" ? "drag" : input);
      await expect(statusOf(page)).toHaveText(/Blue wins.*Reached the far row: b7xc8/);
      await expect(bylineOf(page)).toHaveText("Rounds won: Blue 1 Red 0");
      await expect(board.grid.getByRole("gridcell").first()).toHaveAccessibleName("a8, Red piece");
    });
  });
}

test("a round is won by capturing everything", async ({ page, board }) => {
  await openRound(page, { computer: false });
  await board.play(CAPTURE_EVERYTHING);
  await expect(statusOf(page)).toHaveText(/Blue wins.*Captured every Red piece/);
  expect(await board.squaresWith("Red piece")).toEqual([]);
});

test("history: stepping, undo, redo, resigning and bringing a round back", async ({ page, board }) => {
  await openRound(page, { computer: false, moves: "a2a3 h7h6 a3a4" });
  await buttonOf(page, "a2-a3").click();
  await expect(board.square("a3")).toHaveAccessibleName("a3, Blue piece, last move");
  await page.keyboard.press("ArrowRight");
  await expect(statusOf(page)).toContainText("Looking back at h7-h6");
  await board.tap("d4");
  await expect(board.square("a4")).toHaveAccessibleName("a4, Blue piece, last move");

  await buttonOf(page, "Undo").click();
  await expect(movesOf(page)).toHaveCount(2);
  await buttonOf(page, "Redo").click();
  await buttonOf(page, "New round").click();
  await expect(movesOf(page)).toHaveCount(0);
  await page.reload();
  await roundLoaded(page);
  await buttonOf(page, "Bring it back").click();
  await expect(movesOf(page)).toHaveText(["a2-a3", "h7-h6", "a3-a4"]);

  await resign(page);
  await expect(statusOf(page)).toHaveText(/Blue wins.*Red resigned/);
  await turnOn(page, "Fair match");
  await expect(buttonOf(page, "Undo")).toBeDisabled();
});

test("the terms change nothing until they are accepted, and Red plays from the bottom", async ({ page, board }) => {
  await openRound(page, { moves: "a2a3 h7h6" });
  await opponentButtonOf(page).click();
  await page.getByRole("radio", { name: /^Ember/ }).check();
  await expect(page.getByRole("dialog").getByRole("button").last()).toHaveText("Play Ember");
  await radioOf(page, "Two players").check();
  await page.keyboard.press("Escape");
  await expect(opponentButtonOf(page)).toHaveAccessibleName("Opponent: Pip");
  await inTerms(page, async () => {});
  await expect(movesOf(page)).toHaveText(["a2-a3", "h7-h6"]);

  const corner = board.grid.getByRole("gridcell").first();
  await selectTerm(page, "Side", "Red");
  await expect(corner).toHaveAccessibleName(/^h1,/);
  await expect(statusOf(page)).toHaveText(/Your turn Red to move.*Blue moved/);
  await flipBoard(page);
  await expect(corner).toHaveAccessibleName(/^a8,/);
  await buttonOf(page, "Bring it back").click();
  await expect(movesOf(page)).toHaveText(["a2-a3", "h7-h6"]);

  await fromMore(page, "Play on from here");
  await radioOf(page, "Two players").check();
  await buttonOf(page, "Play").click();
  await expect(opponentButtonOf(page)).toHaveAccessibleName("Opponent: a friend");
  await expect(board.square("h6")).toHaveAccessibleName("h6, Red piece");
});
