import {
  buttonOf,
  chooseTerm,
  flipBoard,
  inSettings,
  movesOf,
  openRound,
  opponentButtonOf,
  QUICK_WIN,
  radioOf,
  resign,
  roundLoaded,
  statusOf,
} from "./support/round";
import { expect, expectAccessible, phone, test } from "./support/test";

test("a win is crowned, and cheered once, unless motion is reduced", async ({ page, board }) => {
  const [crown, scraps] = [page.locator(".crowned"), page.locator(".scrap")];
  await openRound(page, { moves: QUICK_WIN.slice(0, -5) });
  await board.play("b7c8");
  await crown.waitFor();
  expect(await crown.boundingBox()).toEqual(await board.square("c8").boundingBox());
  await expect(scraps.first()).toHaveCSS("display", "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(scraps.first()).toHaveCSS("animation-name", "scrap");

  await buttonOf(page, "a2-a3").click();
  await expect(crown).toBeHidden();
  await page.reload();
  await roundLoaded(page);
  await expect(crown).toBeVisible();
  await expect(scraps).toHaveCount(0);
  await buttonOf(page, "Rematch").dblclick();
  await expect(statusOf(page)).toContainText("to move");
  await expect(crown).toHaveCount(0);
  await expect(movesOf(page)).toHaveCount(0);
  await expect(buttonOf(page, "Bring it back")).toHaveCount(0);
});

test("a loss is told kindly, and a double click on Resign presses nothing else", async ({ page, board }) => {
  await openRound(page, { start: "p7/8/8/8/8/8/P6p/8 w - - 0 1" });
  await buttonOf(page, "More").dblclick();
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await expect(buttonOf(page, "More")).toBeFocused();

  await board.play("a2a3");
  await expect(statusOf(page)).toHaveText(/^Pip wins Red wins.* Reached the far row/, { timeout: 30_000 });
  await expect(page.locator(".crowned")).toBeVisible();
  await expect(page.locator(".scrap")).toHaveCount(0);

  await buttonOf(page, "Undo").click();
  await buttonOf(page, "New round").click();
  await board.play("a2a3");
  await buttonOf(page, "Resign").click();
  await buttonOf(page, "Resign").dblclick();
  await expect(statusOf(page)).toContainText("You resigned");
});

test("a first win leads to the next opponent, and two losses to an easier one", async ({ page, board }) => {
  const main = page.locator(".play .button.primary");
  await openRound(page, { moves: QUICK_WIN.slice(0, -5), level: 2 });
  await board.play("b7c8");
  await expect(statusOf(page)).toHaveText(/^You beat Clover! Blue wins.*Your first win at level 2$/);
  await buttonOf(page, "Play Puddle").click();
  await expect(opponentButtonOf(page)).toHaveAccessibleName("Opponent: Puddle");
  await expect(buttonOf(page, "Bring it back")).toHaveCount(0);

  for (const offer of ["Rematch", "Play Clover", "Play Pip", "Get a head start"]) {
    await board.play("a2a3");
    await resign(page);
    await expect(main).toHaveText(offer);
    await main.click();
  }
  await expect(opponentButtonOf(page)).toHaveAccessibleName("Opponent: Pip");
  expect(await board.squaresWith("Red piece")).toHaveLength(12);
});

test("a very easy win offers to skip a level, and level 5 earns a trophy once", async ({ page, board }) => {
  await page.clock.install();
  await openRound(page, { moves: "a2a3 h7h6 a3a4 h6h5 a4a5 h5h4 a5a6 h4h3 a6b7 g7g6", level: 5 });
  await board.play("b7c8");
  await expect(page.locator(".play .button.primary")).toHaveText("Play Frost");
  await expect(buttonOf(page, "Play Ember")).toBeVisible();
  const trophy = page.getByText("Halfway to the top!");
  await expect(trophy).toBeVisible();
  await page.clock.runFor(7000);
  await expect(trophy).toHaveCount(0);
  await page.reload();
  await expect(buttonOf(page, "Play Frost")).toBeVisible();
  await expect(trophy).toHaveCount(0);
});

test("the last level's trophy has confetti and every animal, and gives the board back", async ({ page, board }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await openRound(page, { moves: QUICK_WIN.slice(0, -5), level: 10 });
  await board.play("b7c8");
  const trophy = page.locator(".trophy");
  await expect(trophy).toContainText("You are the champion!");
  await expect(trophy.locator(".row .art")).toHaveCount(10);
  await expect(trophy.locator(".scrap").first()).toHaveCSS("animation-name", "scrap");
  await buttonOf(page, "See the board").press("Enter");
  await expect(trophy).toHaveCount(0);
  await expect(board.grid.locator(":focus")).toHaveCount(1);
});

test("two players keep a row and a clock each, and the row of the one to move is lit", async ({ page, board }) => {
  const [far, near] = [page.locator(".play .stage-speaker"), page.locator(".play .stage-status")];
  await openRound(page, { computer: false });
  await page.locator(".play .byline label").click();
  await page.getByRole("combobox", { name: "Clock" }).selectOption("10+5");
  await buttonOf(page, "Play").click();
  await expect(near.locator(".lit")).toHaveText("Your turn");
  await board.play("a2a3");
  await expect(far.locator(".lit")).toHaveText("Your turn");
  await expect(near.locator(".near-player")).toHaveText("Blue Red’s turn");
  await expect(far.getByRole("timer")).toHaveAccessibleName("Red’s time");
  await expect(near.getByRole("timer")).toHaveAccessibleName("Blue’s time");
});

test.describe("face to face", () => {
  test.use(phone);

  test("each player has a seat the right way up, and is spoken to there", async ({ page, board }) => {
    const [blue, red] = ["Blue", "Red"].map((side) => page.getByRole("group", { name: `${side}’s side` }));
    await openRound(page, { computer: false });
    await chooseTerm(page, "Face to face");
    await page.reload();
    await roundLoaded(page);
    await expect(red).toHaveCSS("transform", "matrix(-1, 0, 0, -1, 0, 0)");
    await expect(blue).toHaveCSS("transform", "none");
    await expect(statusOf(page)).toHaveCount(1);

    await board.play("a2a3 h7h5", "touch");
    await expect(red).toContainText("Pieces move one square at a time");
    await expect(red).toContainText("Your turn");
    await expect(blue).not.toContainText(/Your turn|Pieces move/);
    await expect(blue.getByRole("button", { name: "Hint" })).toBeDisabled();
    await expectAccessible(page, ".play");

    // It is Red's turn.
    await blue.getByRole("button", { name: "Resign" }).click();
    await blue.getByRole("alertdialog").getByRole("button", { name: "Resign" }).click();
    await expect(red).toContainText("You win!");
    await expect(blue).toContainText("Well played!");
    await expect(statusOf(page)).toContainText("Red wins");
    await expect(red).toContainText("Red 1");
    await red.getByRole("button", { name: "Rematch" }).click();
    await expect(movesOf(page)).toHaveCount(0);
  });

  test("figures face their own player, whichever side is far", async ({ page }) => {
    const turned = () =>
      page
        .locator(".round-board .piece")
        .evaluateAll((pieces) => [
          ...new Set(
            pieces.filter((piece) => getComputedStyle(piece, "::before").rotate === "180deg").map((it) => it.className),
          ),
        ]);
    await openRound(page, { computer: false });
    await chooseTerm(page, "Face to face");
    expect(await turned()).toEqual([]);
    await inSettings(page, () => radioOf(page, "Animals").check());
    await expect.poll(turned).toEqual(["piece red"]);
    await flipBoard(page);
    await expect.poll(turned).toEqual(["piece blue"]);
  });
});
