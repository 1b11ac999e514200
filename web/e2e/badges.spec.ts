// Go's tests and `make check-coach` say who deserves a badge. These test that it arrives, stays, and comes once.
import type { Page } from "@playwright/test";
import { restoreCourse } from "./support/course";
import { downloadBy, gamesIn } from "./support/games";
import { addTwoPlayers, restoreInMe } from "./support/players";
import { buttonOf, openRound, QUICK_WIN } from "./support/round";
import { fixture, layStorage } from "./support/stored";
import { expect, phone, test } from "./support/test";

const FOR_THE_QUICK_WIN = ["First win", "Fortress", "Lightning", "Photo finish"];

async function expectBadges(page: Page, names: string[]): Promise<void> {
  const earned = page.getByRole("radio", { name: /, earned$/ });
  const labels = () => earned.evaluateAll((radios) => radios.map((radio) => radio.ariaLabel.replace(", earned", "")));
  await expect.poll(labels).toEqual(names);
}

const badgeEventsIn = (backup: string) =>
  backup.split("\n").filter((line) => line.startsWith('{"event":{"id":"badge-'));

test.describe("on a small phone", () => {
  test.use({ ...phone, viewport: { width: 375, height: 553 } });

  test("a badge arrives clear of the board, outlasts its game, and survives a backup once", async ({
    page,
    board,
    browser,
    baseURL,
  }) => {
    await openRound(page, { moves: QUICK_WIN.slice(0, -5) });
    await board.play("b7c8");
    const news = page.locator(".new-badge");
    await expect(news).toHaveText("4 new badges!");
    const box = await news.boundingBox();
    expect(box.y + box.height).toBeLessThanOrEqual((await board.grid.boundingBox()).y);

    await page.goto("#/progress");
    await expectBadges(page, FOR_THE_QUICK_WIN);
    await page.getByRole("radio", { name: "Lightning" }).check();
    await expect(page.getByRole("region", { name: "Badges" })).toContainText("15 moves or fewer");
    await expect(page.getByRole("link", { name: "See the round" })).toHaveAttribute("href", /analysis\/\w+/);
    const withGame = await downloadBy(page, "Export everything");
    const withoutGame = withGame.replace(/^\{"game".*\n/m, "");
    expect(gamesIn(withoutGame)).toHaveLength(0);

    const other = await browser.newPage({ baseURL });
    await restoreInMe(other, withoutGame);
    await expectBadges(other, FOR_THE_QUICK_WIN);
    await restoreInMe(other, withGame);
    await expectBadges(other, FOR_THE_QUICK_WIN);
    expect(badgeEventsIn(await downloadBy(other, "Export everything"))).toHaveLength(3);
    await other.close();
  });
});

test("a family gets what it earned with the last release, and is seen at a glance, also on paper", async ({
  page,
  context,
}) => {
  await layStorage(context, JSON.parse(fixture("v2/tablet-storage.json")));
  await page.clock.setFixedTime(JSON.parse(fixture("v2/tablet-shown.json")).time);
  await page.goto("#/progress");
  await expectBadges(page, [
    "First win",
    "First steps",
    "Better together",
    "Fortress",
    "Lightning",
    "Photo finish",
    "Clever gift",
  ]);
  await expect(page.getByText("New badge!")).toHaveCount(0);

  await page.getByRole("link", { name: "Everyone at a glance" }).click();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("rowheader")).toHaveText(["Ann", "Ben", "Cleo", "Dee"]);
  const cellsOf = (name: string) => page.getByRole("row", { name }).getByRole("cell");
  await expect(cellsOf("Ann")).toHaveText([/^7 of \d+/, "None yet", "445", "Pip", "1 Jan 2027"], {
    useInnerText: true,
  });
  await expect(cellsOf("Cleo")).toHaveText(["None yet", "189", "None yet", "None yet", "1 Jan 2027"], {
    useInnerText: true,
  });
  await expect(buttonOf(page, "Print")).toBeHidden();
});

test("the table of everyone leads to the certificate of a pupil who is not playing", async ({ page }) => {
  await restoreCourse(page);
  await addTwoPlayers(page, "Ann", "Ben");
  await page.goto("#/progress/everyone");
  await expect(buttonOf(page, "Print")).toBeEnabled();
  await page.getByRole("link", { name: "Ann’s certificate for chapter 1" }).click();
  await expect(page.getByRole("table")).toHaveCount(0);
  await expect(page.getByRole("main")).toContainText("Ann");
  await expect(page.getByRole("main")).not.toContainText("Ben");
});
