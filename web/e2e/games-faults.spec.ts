import type { Page } from "@playwright/test";
import {
  chooseFile,
  DATABASE,
  deleteGame,
  downloadBy,
  foundOf,
  goToView,
  holdImports,
  importFile,
  openGames,
  placeOf,
  reportOf,
  rowsOf,
  storageNoticesOf,
  watchWorkers,
} from "./support/games";
import { randomExport } from "./support/records.mjs";
import { buttonOf, fromMore, openRound, resign } from "./support/round";
import { expect, test } from "./support/test";

const EXPORT = randomExport(130);

async function startHeldImport(page: Page) {
  await watchWorkers(page);
  await openGames(page);
  const release = await holdImports(page);
  await chooseFile(page, EXPORT);
  await expect(page.getByRole("progressbar", { name: "Importing games.txt: 100 of 130" })).toBeVisible();
  return release;
}

test("a cancelled import keeps what it stored, and so does one whose tab is killed", async ({ page, context }) => {
  await startHeldImport(page);
  await buttonOf(page, "Cancel").click();
  await expect(reportOf(page)).toHaveText("Cancelled. Added 100 games. ");
  await expect(foundOf(page)).toHaveText("100 games");

  await holdImports(page);
  await chooseFile(page, EXPORT);
  await expect(page.getByRole("progressbar", { name: "100 of 130" })).toBeVisible();
  await page.close();
  const next = await context.newPage();
  await openGames(next);
  await expect(storageNoticesOf(next)).toContainText(
    "games.txt was interrupted after 100 of 130 games, which are kept",
  );
  await importFile(next, EXPORT, "Added 30 games. 100 games were already here.");
  await expect(storageNoticesOf(next)).not.toContainText("interrupted");
});

test("a cancellation that ends after the player has left the list is not told as a problem", async ({ page }) => {
  await startHeldImport(page);
  await buttonOf(page, "Cancel").evaluate((button: HTMLElement) => {
    button.click();
    location.hash = "#/";
    dispatchEvent(new HashChangeEvent("hashchange"));
  });
  await expect(page.locator(".toast:not(.problem)", { hasText: "Cancelled." })).toContainText("Added 100 games.");
});

test("two tabs importing at once store each game once", async ({ page, context }) => {
  const release = await startHeldImport(page);
  const other = await context.newPage();
  await openGames(other);
  await expect(storageNoticesOf(other)).toContainText("Another tab is importing games.txt");
  await Promise.all([chooseFile(other, randomExport(160)), release()]);
  let added = 0;
  for (const tab of [page, other]) {
    await expect(reportOf(tab)).toContainText("Added");
    added += Number(/\d+/.exec(await reportOf(tab).textContent())[0]);
  }
  expect(added).toBe(160);
  for (const tab of [page, other]) {
    await expect(foundOf(tab)).toHaveText("160 games");
    await expect(storageNoticesOf(tab)).not.toContainText("import");
  }
});

test("full storage stops an import between batches, and the games can still be exported", async ({ page }) => {
  await openGames(page);
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    globalThis.room = 110;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === "games") globalThis.room--;
      if (globalThis.room < 0) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
  await importFile(page, EXPORT, /storage is full.*Added 100 games/);
  expect((await downloadBy(page, "Export everything")).match(/^{"game"/gm)).toHaveLength(100);
  await page.evaluate(() => Object.assign(globalThis, { room: 1000 }));
  await importFile(page, EXPORT, "Added 30 games. 100 games were already here.");
});

test("with storage blocked, a round can be analysed and exported, and waits to be stored", async ({
  page,
  browser,
}) => {
  await page.addInitScript(() => {
    const open = IDBFactory.prototype.open;
    IDBFactory.prototype.open = function (...args) {
      if (!sessionStorage.allowed) throw new DOMException("", "SecurityError");
      return open.apply(this, args);
    };
  });
  await openRound(page, { computer: false, moves: "a2a3" });
  await resign(page);
  await expect(page.getByText(/The round isn’t in your games yet.*storage is blocked/)).toBeVisible();
  await fromMore(page, "Analyse or share this round");
  await expect(placeOf(page)).toContainText("Blue moved a2 to a3");
  await goToView(page, "My games");
  await expect(page.getByRole("alert")).toContainText("storage is blocked");
  await importFile(page, "1. b3", "storage is blocked");
  const partial = await downloadBy(page, "Export everything");
  await expect(reportOf(page)).toContainText(/^Exported only .* The stored games are missing.*storage is blocked/);
  const elsewhere = await browser.newPage();
  await openGames(elsewhere);
  await importFile(elsewhere, partial, "This backup was made while storage could not be read");
  await expect(rowsOf(elsewhere)).toHaveText([/Blue won/]);
  await elsewhere.close();

  await page.evaluate(() => sessionStorage.setItem("allowed", "yes"));
  await page.reload();
  await expect(rowsOf(page)).toHaveText([/Blue won/]);
});

test("damage is repaired where it can be, and otherwise named and left alone", async ({ page }) => {
  const three = randomExport(3);
  await openGames(page);
  await importFile(page, three, "Added 3 games");
  await page.evaluate(async (name) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open(name));
    const transaction = database.transaction(["games", "cards"], "readwrite");
    const [id] = await done(transaction.objectStore("games").getAllKeys());
    transaction.objectStore("games").put({ pgn: "1. a2-a9", added: 1 }, id);
    await done(transaction.objectStore("cards").put("garbage", 1));
    database.close();
  }, DATABASE);
  await page.reload();
  await expect(foundOf(page)).toHaveText("2 games");
  await expect(storageNoticesOf(page)).toContainText("Storage is damaged: 1 game can’t be listed");
  expect(await downloadBy(page, "Export everything")).toContain("1. a2-a9");
  await importFile(page, three, "already here");
  await expect(foundOf(page)).toHaveText("3 games");
  await expect(storageNoticesOf(page)).toBeEmpty();

  await page.evaluate(
    (name) => new Promise<void>((done) => indexedDB.open(name, 4).addEventListener("success", () => done())),
    DATABASE,
  );
  await page.getByRole("searchbox").fill("Player");
  await expect(page.getByRole("alert")).toContainText("saved by a newer version");
});

test("the gists of an earlier release are made again, in the list and in the bin", async ({ page }) => {
  const three = randomExport(3);
  await openGames(page);
  await importFile(page, three, "Added 3 games");
  await deleteGame(page, "Player");
  await expect(foundOf(page)).toHaveText("2 games");
  await page.evaluate(async (name) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open(name));
    const transaction = database.transaction(["cards", "bin"], "readwrite");
    const older = (lines: string) => lines.replace(/^\d+\t/gm, "3\t");
    const shelf = await done(transaction.objectStore("cards").openCursor());
    const lines = new TextEncoder().encode(older(new TextDecoder().decode(shelf.value.lines)));
    await done(shelf.update({ ...shelf.value, lines }));
    const deleted = await done(transaction.objectStore("bin").openCursor());
    await done(deleted.update({ game: deleted.value.game, card: older(deleted.value.gist) }));
    database.close();
  }, DATABASE);
  await page.reload();
  await page.locator(".games-main[aria-busy=false]").waitFor();
  expect(await rowsOf(page).count()).toBe(2);
  await page.goto("#/games/bin");
  await page.getByRole("button", { name: /^Restore/ }).click();
  await expect(page.getByRole("button", { name: /^Restore/ })).toHaveCount(0);
  await openGames(page);
  await expect(foundOf(page)).toHaveText("3 games");
});
