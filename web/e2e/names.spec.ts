// Scripts outside the project find the page's parts by these English names, so they must stay.
import { buttonOf, QUICK_WIN, RACE, radioOf, statusOf } from "./support/round";
import { expectInView } from "./support/sight";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 375, height: 553 }, hasTouch: true });

test("the names in Play", async ({ page, board }) => {
  await page.goto("");
  const places = page.locator("nav").first().getByRole("link");
  await expect(places).toHaveText(["Play", "Learn", "Puzzles", "Study", "Me"]);
  await expect(places.nth(2)).toHaveAttribute("href", "#/puzzles/home");
  await expect(statusOf(page)).toContainText("Blue to move");
  const buttons = ["New round", "Undo", "Resign"].map((name) => buttonOf(page, name));
  await expectInView(page, [radioOf(page, "Computer"), radioOf(page, "Two players"), ...buttons], "a first visit");

  await page.getByRole("button", { name: /^Opponent/ }).tap();
  const terms = page.getByRole("dialog");
  await terms.getByRole("radio", { name: "Two players" }).check();
  await terms.getByRole("combobox", { name: "Clock" }).selectOption({ label: "3+2" });
  await expect(terms.getByRole("button").last()).toHaveAccessibleName(/^Play/);
  await terms.getByRole("button").last().tap();
  for (const move of QUICK_WIN.split(" ")) await board.play(move, "touch");
  await expect(statusOf(page)).toContainText("Blue wins");
  const atTheEnd = ["Review", "Rematch", "New round"].map((name) => buttonOf(page, name));
  await expectInView(page, atTheEnd, "the end");

  await page.goto("#/games");
  await expect(page.getByRole("list", { name: "Games" }).getByRole("link").first()).toBeVisible();
  await expect(page.locator("input[type=file]")).toHaveCount(1);
});

test("the names in the other places", async ({ page }) => {
  await page.goto("#/learn");
  await expect(page.getByRole("progressbar", { name: "Course" })).toHaveJSProperty("value", 0);
  await expect(page.getByRole("link", { name: /^Start/ })).toBeVisible();

  await page.goto("#/puzzles");
  await expect(page.getByRole("grid", { name: "Puzzle" })).toBeVisible();
  await expect(page.getByText(/^Rating \d+/).first()).toBeVisible();
  for (const name of ["Sprint", "Climb"]) {
    await page.goto(`#/puzzles/${name.toLowerCase()}`);
    await expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
  }

  await page.goto(`#/analysis?fen=${RACE.replaceAll(" ", "_")}`);
  await expect(page.getByRole("grid", { name: "Analysis board" })).toBeVisible();
  await expect(page.getByRole("textbox", { name: /^Comment/ })).toBeVisible();
  await buttonOf(page, "Prove it").tap();
  await expect(page.getByRole("status", { name: "Proof" })).toContainText("Blue wins");

  await page.goto("#/progress");
  await expect(buttonOf(page, "Export everything")).toBeVisible();
  await buttonOf(page, "Switch player").tap();
  await expect(page.getByRole("dialog")).toBeVisible();
});
