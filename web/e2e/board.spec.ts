import { openRound } from "./support/round";
import { expect, test } from "./support/test";

for (const input of ["mouse", "drag", "keyboard"] as const) {
  test(`a piece moves by ${input}`, async ({ page, board }) => {
    await openRound(page, { computer: false });
    await expect(board.square("a2")).toHaveAccessibleName("a2, Blue piece");
    await board.play("a2b3", input);
    await expect(board.square("b3")).toHaveAccessibleName("b3, Blue piece, last move");
  });
}
