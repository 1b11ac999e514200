import { deleteAll, downloadBy, importFile, openGames } from "./support/games";
import { practiseAsBlue, studyBoardOf } from "./support/practise";
import { buttonOf } from "./support/round";
import { expect, test } from "./support/test";

const DAY_MS = 24 * 60 * 60_000;

test("a study is practised line by line across reloads, and a missed move is tomorrow's drill", async ({ page }) => {
  const board = studyBoardOf(page);
  const words = page.locator(".speaker-words");
  await practiseAsBlue(page);
  await expect(words).toContainText("Центр");
  await board.play("a2a3");
  await expect(words).toContainText("The study warns against that move. “Медленно”");
  await buttonOf(page, "Try again").click();
  await board.play("d2d3");
  await expect(words).toHaveText("“Крепко”");

  await page.reload();
  await expect(page.getByRole("region", { name: "This line" })).toHaveText(/1\. d2-d3\s*Крепко\s*1… d7-d6/);
  await board.play("d3d4");
  await expect(page.getByText("1 of 3 done")).toBeVisible();
  await expect(page.locator(".board-arrows path")).toHaveCount(1);

  // The next line starts where it leaves the first.
  await page.reload();
  await expect(page.getByRole("region", { name: "This line" })).toContainText("c7-c6");
  await board.play("c2c3");
  await buttonOf(page, "Next line").click();
  await expect(words).toContainText("another move here");
  await board.play("e2e3");
  await expect(words).toContainText("What comes next?");
  await board.play("e3e4");
  await buttonOf(page, "Finish").dblclick({ delay: 100 });
  await expect(words).toContainText("The move that you missed will come back as a drill.");

  await buttonOf(page, "Start again").click();
  await expect(page.getByText("0 of 3 done")).toBeVisible();
  await buttonOf(page, "Undo").click();
  await expect(words).toContainText("You’ve played every line");

  await page.clock.setFixedTime(Date.now() + DAY_MS);
  await page.goto("#/drills");
  await expect(words).toContainText("What does the study play here?");
  await page.getByRole("gridcell", { name: /^e2,/ }).click();
  await page.getByRole("gridcell", { name: /^e3,/ }).click();
  await expect(words).toContainText("That’s the study’s move!");
});

test("the lines that are done and the drills of a study survive a backup, and the drills go with the study", async ({
  page,
  browser,
  baseURL,
}) => {
  await practiseAsBlue(page);
  await studyBoardOf(page).play("a2a3");
  await buttonOf(page, "Try again").click();
  await studyBoardOf(page).play("d2d3");
  await page.locator(".remark.good").waitFor();
  await studyBoardOf(page).play("d3d4");
  await expect(page.getByText("1 of 3 done")).toBeVisible();
  const address = page.url();
  await openGames(page);
  const backup = await downloadBy(page, "Export everything");

  const elsewhere = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await openGames(elsewhere);
  await importFile(elsewhere, backup, /1 game/);
  await elsewhere.goto(address);
  await expect(elsewhere.getByText("1 of 3 done")).toBeVisible();
  await elsewhere.clock.setFixedTime(Date.now() + DAY_MS);
  await elsewhere.goto("#/drills");
  await expect(elsewhere.locator(".speaker-words")).toContainText("What does the study play here?");

  await openGames(elsewhere);
  await deleteAll(elsewhere);
  await elsewhere.goto("#/drills");
  await expect(elsewhere.getByText("Nothing to practise")).toBeVisible();
  await elsewhere.close();
});
