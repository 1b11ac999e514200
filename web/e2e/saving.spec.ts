import { readFile } from "node:fs/promises";
import {
  buttonOf,
  chooseTerm,
  flipBoard,
  holdBack,
  movesOf,
  openRound,
  radioOf,
  roundLoaded,
  SAVE_KEY,
  saveOf,
  statusOf,
  storeSave,
} from "./support/round";
import { BoardDriver, expect, test } from "./support/test";

for (const [kind, save, message] of [
  ["damaged", saveOf({ moves: "a2a5" }), "is damaged"],
  ["newer", '{"version": 4, "round": "🙂"}', "comes from a newer version"],
]) {
  test(`a ${kind} save is set aside untouched`, async ({ page, board }) => {
    await storeSave(page, save, SAVE_KEY);
    await openRound(page);
    await expect(page.getByRole("alert")).toContainText(message);
    await board.play("a2a3");
    await expect(movesOf(page).first()).toHaveText("a2-a3");
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(save);
    const [download] = await Promise.all([page.waitForEvent("download"), buttonOf(page, "Download it").click()]);
    expect(await readFile(await download.path(), "utf8")).toBe(save);
  });
}

test("with storage blocked the game plays, and says that it can't save", async ({ page, board }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await openRound(page);
  await expect(page.getByRole("alert")).toContainText("can’t save");
  await board.play("a2a3");
  await expect(movesOf(page).first()).toHaveText("a2-a3");
});

test("with storage full the game plays, and saves again once there is room", async ({ page, board }) => {
  await openRound(page, { computer: false });
  // The save and its picture shrink as its events reach the database.
  await page.waitForFunction((key) => {
    const pictured = JSON.parse(localStorage["breakthrough.picture"] ?? "{}").save;
    return pictured === localStorage[key] && !pictured.includes('"pending"');
  }, SAVE_KEY);
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
    // What is too little for another key could still hold one more move.
    try {
      for (let spare = 0; spare < 100; spare++) localStorage[`filler ${2 ** 22}`] += "x";
    } catch {}
  });
  await board.play("a2a3");
  await expect(page.getByRole("alert")).toContainText("can’t save");
  await page.evaluate(() => localStorage.removeItem(`filler ${2 ** 22}`));
  await board.play("h7h6");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate((key) => localStorage.getItem(key), SAVE_KEY)).toContain("a2a3 h7h6");
});

test("two tabs follow each other, and neither overwrites what it has not seen", async ({ page, board, context }) => {
  await openRound(page);
  const other = await context.newPage();
  await openRound(other);
  await radioOf(page, "Two players").check();
  await board.play("a2a3");
  await expect(movesOf(other)).toHaveText(["a2-a3"]);
  await expect(other.getByText("updated from another tab")).toBeVisible();
  await new BoardDriver(other).play("h7h6");
  await expect(statusOf(page)).toContainText("Red moved h7 to h6");

  // A tab hears nothing of its own writes, so this is a change whose event was missed.
  const write = (tab, save) => tab.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, save]);
  await write(page, saveOf({ computer: false, moves: "c2c3 c7c6" }));
  await board.play("b2b3");
  await expect(movesOf(page)).toHaveText(["c2-c3", "c7-c6"]);

  await other.close();
  await write(page, '{"version":4}');
  await board.play("b2b3");
  await expect(page.getByRole("alert")).toContainText("A newer version of Breakthrough is open in another tab");
  expect(await page.evaluate((key) => localStorage.getItem(key), SAVE_KEY)).toBe('{"version":4}');
});

test("what is done before Go has loaded is carried out in order", async ({ page, board }) => {
  const letThrough = await holdBack(page, "**/page-*.wasm");
  await page.goto("", { waitUntil: "domcontentloaded" });
  await radioOf(page, "Two players").click();
  await board.play("a2a3");
  await expect(board.square("a3")).toHaveAccessibleName(/^a3, Blue piece/);
  letThrough();
  await roundLoaded(page);
  await expect(statusOf(page)).toHaveText(/^Red to move/);
  await expect(movesOf(page)).toHaveText(["a2-a3"]);
  await chooseTerm(page, "Computer");
  await expect(movesOf(page)).toHaveCount(0);
});

test("a reload keeps the round and settings, and draws them before Go has loaded", async ({ page, board }) => {
  await openRound(page, { computer: false, tally: { red: 4 } });
  await board.play("a2a3");
  await flipBoard(page);
  const letThrough = await holdBack(page, "**/page-*.wasm");
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(board.square("a3")).toHaveAccessibleName("a3, Blue piece, last move");

  await board.play("h7h6 a3a4");
  await board.tap("h6");
  await expect(movesOf(page)).toHaveCount(1);
  letThrough();
  await roundLoaded(page);
  await expect(movesOf(page)).toHaveText(["a2-a3", "h7-h6", "a3-a4"]);
  await expect(board.square("h6")).toHaveAccessibleName("h6, Red piece, selected");
  await expect(board.grid.getByRole("gridcell").first()).toHaveAccessibleName(/^h1,/);
  await expect(page.locator(".play .wins-line")).toHaveText(["Blue 0", "Red 4"]);
});
