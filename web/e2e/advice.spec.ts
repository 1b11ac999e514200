import { buttonOf, inSettings, openRound, savedRound, statusOf, turnOn } from "./support/round";
import { expect, expectAccessible, test } from "./support/test";
import { seen } from "./support/voice";

/** Blue wins in 2 by a6-a7, and by nothing else. */
const WIN_IN_TWO = "2p3pp/7p/P7/8/8/8/8/1PP2PP1 w - - 0 1";
/** Red's a3 can reach a2 unguarded, and e4 and d5 attack each other with no defenders. */
const DANGER = "1pp2pp1/8/8/3p4/4P3/p7/8/2P2PP1 w - - 0 1";

test("a hint gives the piece, then the move and why, and counts as help", async ({ page, board }) => {
  await openRound(page, { start: WIN_IN_TWO });
  await buttonOf(page, "Hint").click();
  await expect.poll(() => seen(page)).toBe("Try this piece. Tap Hint again to see where.");
  expect(await board.squaresWith("hint")).toEqual(["a6"]);
  await expect(page.locator(".round-board .board-arrows")).toHaveCount(0);
  await buttonOf(page, "Hint").click();
  await expect.poll(() => seen(page)).toBe("Follow this piece’s arrow. It wins, whatever the other side does.");
  await expect(page.locator(".advice")).toMatchAriaSnapshot(`
    - paragraph:
      - strong: Play a6-a7.
      - text: It wins by force in 2.`);
  await expect(page.locator(".round-board .board-arrows path")).toHaveCount(1);
  await expectAccessible(page, ".play");

  await board.play("a6a7");
  await expect(page.locator(".advice")).toBeEmpty();
  expect(await board.squaresWith("hint")).toEqual([]);
  await expect(statusOf(page)).toContainText("Blue to move");
  await board.play("a7a8");
  await expect(statusOf(page)).toContainText("Blue wins");
  expect((await savedRound(page)).seats[0].help).toEqual(["hint"]);
});

test("a warning is the one thing that matters most", async ({ page, board }) => {
  await openRound(page, { moves: "a2a3 h7h6 a3a4 h6h5 a4a5 h5h4 a5a6 h4h3 a6b7 h3g2", computer: false });
  await turnOn(page, "Warnings");
  await expect(page.locator(".advice")).toContainText(/^Blue can win at once with b7x[ac]8\./);
  expect(await board.squaresWith("can win")).toEqual(["b7"]);
  await expect(board.grid.locator(".mark")).toHaveCount(1);

  await board.play("h1g2");
  await expect(page.locator(".advice")).toContainText("Blue's b7 is one step from winning.");
  await board.play("a8b7");
  await expect(page.locator(".advice")).toBeEmpty();
});

test("warnings mark danger, and a fair match turns all help off", async ({ page, board }) => {
  await openRound(page, { start: DANGER, computer: false });
  await expect(page.locator(".advice")).toBeEmpty();
  await turnOn(page, "Warnings");
  await expect(page.locator(".advice")).toContainText("Red's a3 is about to break through: nothing guards a2.");
  expect(await board.squaresWith("breaking through")).toEqual(["a3"]);
  await expect(board.grid.locator(".mark")).toHaveCount(1);
  await buttonOf(page, "Hint").click();
  await expect.poll(() => seen(page)).toBe("Look out! There’s a gap. Try this piece.");
  await expect(page.locator(".hint-hand")).toBeVisible();

  await turnOn(page, "Fair match");
  await expect(page.locator(".advice")).toBeEmpty();
  await expect(board.grid.locator(".mark")).toHaveCount(0);
  await expect(buttonOf(page, "Hint")).toBeDisabled();
  await inSettings(page, () => expect(page.getByRole("checkbox", { name: /^Warnings/ })).toBeDisabled());
});

test("the coach names the squares to someone who has beaten level 4, and points at a refused move", async ({
  page,
  board,
}) => {
  await openRound(page, { start: WIN_IN_TWO, tally: { computer: [{ level: 4, wins: 1, losses: 0 }] } });
  await buttonOf(page, "Hint").click();
  await expect.poll(() => seen(page)).toBe("Try the piece on a6. Tap Hint again to see where.");
  await board.play("a6a8");
  await expect.poll(() => seen(page)).toBe("Pieces move one square at a time");
  await expect(board.grid.getByRole("gridcell", { name: /^a8/ }).locator(".mark")).toHaveCount(1);
});
