// internal/play/safekeeping tests what is advised when. These test that the page tells Go the truth, and acts on it.
import { readFile } from "node:fs/promises";
import type { BrowserContext, Page } from "@playwright/test";
import { DATABASE, downloadBy, foundOf, importFile, openGames, reportOf, storageNoticesOf } from "./support/games";
import { chooseBackup, expectTally, restoreInMe } from "./support/players";
import { randomExport } from "./support/records.mjs";
import { buttonOf, movesOf, openRound, QUICK_WIN, resign, roundLoaded } from "./support/round";
import { readStorage } from "./support/stored";
import { expect, expectAccessible, phone, test } from "./support/test";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1";
const LOSS = "The browser has deleted the games, lessons and puzzles";

const toastsOf = (page: Page) => page.getByRole("region", { name: "Messages" });
const courseOf = (page: Page) => page.getByRole("progressbar", { name: "Course" });

/** Opens Me afresh, and waits until it has read what is stored. */
async function openMe(page: Page): Promise<void> {
  await page.goto("about:blank");
  await page.goto("#/progress");
  await page.getByRole("region", { name: "Badges" }).waitFor();
}

async function storedCount(context: BrowserContext, store: string): Promise<number> {
  const [database] = (await readStorage(context)).databases;
  return database?.stores[store]?.entries.length ?? 0;
}

async function doAnExercise(page: Page): Promise<void> {
  await page.goto("#/learn/race/race-1");
  await buttonOf(page, "Blue wins").click();
  await page.getByText("Yes!").waitFor();
  await expect.poll(() => storedCount(page.context(), "events")).toBeGreaterThan(0);
}

/** Deletes the database as a browser does between two visits, and leaves localStorage. */
async function dropDatabase(page: Page): Promise<void> {
  await page.goto("notices.txt");
  await page.evaluate(
    (name) =>
      new Promise((done) => {
        indexedDB.deleteDatabase(name).onsuccess = () => done(undefined);
      }),
    DATABASE,
  );
}

test("the browser is asked to keep the first progress, and nothing before it", async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.asked = 0;
    navigator.storage.persist = async () => ++globalThis.asked < 0;
  });
  await openRound(page);
  await page.goto("#/learn");
  await expect(courseOf(page)).toHaveAttribute("value", "0");
  expect(await page.evaluate(() => globalThis.asked)).toBe(0);
  await doAnExercise(page);
  expect(await page.evaluate(() => globalThis.asked)).toBe(1);
});

test("an import alone brings no offer of a backup, and the next lesson does", async ({ page }) => {
  await page.clock.install();
  await openGames(page);
  await importFile(page, randomExport(25), "Added 25 games");
  await page.clock.runFor(5000);
  // The advice has been worked out once it has noted how much is backed up.
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("backed-up")));
  await expect(toastsOf(page)).not.toContainText("A backup keeps");
  await doAnExercise(page);
  await expect(toastsOf(page)).toContainText("A backup keeps");
});

test("lessons count towards the reminder, which ends with a backup", async ({ page }) => {
  await openGames(page);
  // With the event that introduces their player, these are one short of the reminder.
  await importFile(page, randomExport(18), "Added 18 games");
  await openMe(page);
  await expect(storageNoticesOf(page)).toBeEmpty();

  await doAnExercise(page);
  await expect(toastsOf(page)).toContainText("A backup keeps your progress safe.");
  await buttonOf(page, "Back up now").click();
  await expect(storageNoticesOf(page)).toContainText(/not backed up|A backup keeps/);
  await downloadBy(page, "Export everything");
  await expect(storageNoticesOf(page)).toBeEmpty();
});

test("restored games count as backed up, and those beside them do not", async ({ page, browser, baseURL }) => {
  const other = await browser.newPage({ baseURL });
  await openGames(other);
  const games = randomExport(55).trim().split("\n\n");
  await importFile(other, games.slice(0, 30).join("\n\n"), "Added 30 games");
  await openMe(other);
  const backup = await downloadBy(other, "Export everything");
  await other.close();

  await openGames(page);
  await importFile(page, games.slice(30).join("\n\n"), "Added 25 games");
  await restoreInMe(page, backup);
  await expect(reportOf(page)).toContainText("Added 30 games");
  await openMe(page);
  await expect(storageNoticesOf(page)).toContainText("25 games are not backed up");
});

test.describe("on a phone", () => {
  test.use(phone);

  /** Gives the page a share sheet, which answers as `globalThis.sheetError` says and keeps the file's text. */
  function mockShareSheet(page: Page): Promise<unknown> {
    return page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => {
        if (globalThis.sheetError) throw new DOMException("", globalThis.sheetError);
        globalThis.shared = await files[0].text();
      };
    });
  }

  async function backUpWith(page: Page, sheetError: string): Promise<void> {
    await page.evaluate((name) => Object.assign(globalThis, { sheetError: name }) && undefined, sheetError);
    await buttonOf(page, "Export everything").tap();
  }

  test("a backup goes through the share sheet, and counts only once it has", async ({ page }) => {
    await mockShareSheet(page);
    await openGames(page);
    await importFile(page, randomExport(20), "Added 20 games");
    await openMe(page);
    await backUpWith(page, "AbortError");
    await expect(reportOf(page)).toHaveText("The backup was not saved.");
    await expect(buttonOf(page, "Download it")).toBeVisible();
    await page.reload();
    await expect(storageNoticesOf(page)).toContainText("20 games are not backed up");

    await backUpWith(page, "");
    await expect(reportOf(page)).toContainText(/20 games in .*\.txt/);
    await expect(storageNoticesOf(page)).toBeEmpty();
    await chooseBackup(page, await page.evaluate(() => globalThis.shared));
    await expect(reportOf(page)).toContainText("20 games were already here");

    const download = page.waitForEvent("download");
    await backUpWith(page, "NotAllowedError");
    expect(await readFile(await (await download).path(), "utf8")).toContain("breakthrough-backup");
  });
});

test.describe("on an iPhone", () => {
  test.use({ ...phone, viewport: { width: 375, height: 553 }, userAgent: IPHONE });

  test("the first progress brings one offer to install or to back up", async ({ page, board }) => {
    await page.clock.install();
    await doAnExercise(page);
    await expect(toastsOf(page)).toContainText("forgets your progress");
    const lessonButtons = await page.locator(".stage-actions").boundingBox();
    expect((await toastsOf(page).boundingBox()).y).toBeGreaterThanOrEqual(lessonButtons.y + lessonButtons.height);
    await buttonOf(page, "Keep it safe").tap();
    await expect(storageNoticesOf(page)).toContainText("Add to Home Screen");
    await expect(storageNoticesOf(page)).toBeInViewport();
    await expectAccessible(page, "main");
    await downloadBy(page, "Export everything");
    await expect(storageNoticesOf(page)).toBeEmpty();

    await page.goto("#/");
    await roundLoaded(page);
    await page.getByRole("radio", { name: "Two players" }).check();
    await board.play(QUICK_WIN, "touch");
    await expect.poll(() => storedCount(page.context(), "games")).toBe(1);
    await page.clock.runFor(3000);
    // A second offer would come as soon as the page has counted, and the test's own reading waits behind that count.
    await readStorage(page.context());
    expect(await toastsOf(page).textContent()).not.toContain("forgets");
    await page.goto("#/progress");
    await expect(storageNoticesOf(page)).toContainText("Add to Home Screen");
  });

  test("an installed app offers a restore at its first launch", async ({ page }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await openRound(page);
    await expect(toastsOf(page)).toContainText("This app starts empty.");
    await buttonOf(page, "Restore a backup").tap();
    await expect(storageNoticesOf(page)).toContainText("This app starts empty.");
    const chooser = page.waitForEvent("filechooser");
    await buttonOf(page, "Restore a backup").tap();
    await (await chooser).setFiles(new URL("fixtures/v2/phone-backup.jsonl", import.meta.url).pathname);
    await expect(reportOf(page)).toContainText("Added 3 games");
    await expect(storageNoticesOf(page)).toBeEmpty();
  });
});

test("a deleted database is told of, and a restore mends it", async ({ page }) => {
  await doAnExercise(page);
  await openMe(page);
  await expect(storageNoticesOf(page)).toBeEmpty();
  const backup = await downloadBy(page, "Export everything");
  await dropDatabase(page);

  await openRound(page);
  await expect(page.getByRole("alert")).toContainText(LOSS);
  await buttonOf(page, "Restore a backup").click();
  await page.reload();
  await expect(storageNoticesOf(page)).toContainText(LOSS);
  await restoreInMe(page, backup);
  await expect(storageNoticesOf(page)).toBeEmpty();
  await page.goto("#/learn");
  await expect(courseOf(page)).toHaveAttribute("value", "1");
});

test("a read that fails is tried again on a fresh connection", async ({ page }) => {
  await doAnExercise(page);
  await openGames(page);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    let dead: IDBDatabase;
    IDBDatabase.prototype.transaction = function (...args) {
      dead ??= this;
      if (this === dead) throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
      return transaction.apply(this, args);
    };
  });
  await page.goto("#/learn");
  await expect(courseOf(page)).toHaveAttribute("value", "1");
  await openGames(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("when the database cannot be read, each view says so instead of showing no progress", async ({ page }) => {
  await doAnExercise(page);
  await page.addInitScript(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("", "UnknownError");
    };
  });
  for (const view of ["learn", "puzzles", "drills", "games", "insights", "progress", "progress/everyone"]) {
    await page.goto("about:blank");
    await page.goto(`#/${view}`);
    await expect.soft(page.getByRole("main").getByRole("alert").first(), view).toContainText("can’t be reached");
    await expect(page.getByText(/^0 of \d+/)).toHaveCount(0);
  }
});

test("the totals outlive a deleted database, and a restore counts nothing twice", async ({ page, board }) => {
  await openRound(page, { moves: QUICK_WIN.slice(0, -5) });
  await board.play("b7c8");
  await expectTally(page, ["You 1 – 0 Pip"]);
  await openGames(page);
  await expect(foundOf(page)).toHaveText("1 game");
  await openMe(page);
  const backup = await downloadBy(page, "Export everything");
  await dropDatabase(page);

  await openRound(page);
  await expect(page.getByRole("alert")).toContainText(LOSS);
  await buttonOf(page, "New round").click();
  await board.play("h2h3");
  await expect(movesOf(page)).toHaveCount(2);
  await resign(page);
  await expect.poll(() => storedCount(page.context(), "games")).toBeGreaterThan(0);
  await openRound(page);
  await expectTally(page, ["You 1 – 1 Pip"]);

  await restoreInMe(page, backup);
  await openGames(page);
  await expect(foundOf(page)).toHaveText("2 games");
  await expectTally(page, ["You 1 – 1 Pip"]);
});
