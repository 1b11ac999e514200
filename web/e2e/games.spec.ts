import { existsSync, readFileSync } from "node:fs";
import {
  analysisBoardOf,
  deleteAll,
  deleteGame,
  downloadBy,
  filterBy,
  foundOf,
  gamesIn,
  goToView,
  importFile,
  openGames,
  openImport,
  placeOf,
  reportOf,
  restoreAsSuggested,
  rowsOf,
} from "./support/games";
import { tallyOf } from "./support/players";
import { randomExport } from "./support/records.mjs";
import { buttonOf, fromMore, movesOf, openRound, QUICK_WIN, statusOf } from "./support/round";
import { expect, expectNoSidewaysScroll, test } from "./support/test";

const REAL_EXPORT = new URL("../../../shared/records/littlegolem/export-d.txt", import.meta.url);
const FIRST_BACKUP = readFileSync(
  new URL("../../internal/study/library/testdata/backup-v1.jsonl", import.meta.url),
  "utf8",
);

test("import an export, find a game, analyse it, play on, and restore it all elsewhere", async ({
  page,
  board,
  browser,
}) => {
  if (!existsSync(REAL_EXPORT)) console.log("No real export in ../shared/records: using random games.");
  const text = existsSync(REAL_EXPORT) ? readFileSync(REAL_EXPORT, "utf8") : randomExport(120);
  const games = text.trim().split(/\n\s*\n/);
  const game = games.findLast((each) => each.includes(" 20. ") && each.includes('"1-0"'));
  const [, player] = /White "(.*)"/.exec(game);
  await openGames(page);
  await importFile(page, text, /^Added \d+ games/);
  if (existsSync(REAL_EXPORT)) await buttonOf(page, "No").click();

  await page.getByRole("searchbox").fill(player.toUpperCase());
  await filterBy(page, "Blue won");
  const fitting = new Set(games.filter((each) => each.includes(`"${player}"`) && each.includes('"1-0"')));
  await expect(foundOf(page)).toContainText(`${fitting.size} of `);
  await rowsOf(page)
    .filter({ hasText: /\b[2-9]\d moves/ })
    .first()
    .click();

  const analysis = analysisBoardOf(page);
  await page.getByRole("region", { name: "Moves" }).getByRole("button", { name: /^10… / }).click();
  await expect(placeOf(page)).toContainText("10… Red");
  await expect(page.getByRole("list", { name: "Best lines" }).getByRole("listitem")).toHaveCount(2);
  await page.getByLabel(/^Comment on 10…/).fill("The middle");
  await expect(page.getByText("Saved in your games.")).toBeVisible();
  const pieces = await analysis.squaresWith("Blue piece");

  await buttonOf(page, "More").click();
  await buttonOf(page, "Play a friend").click();
  await expect(statusOf(page)).toContainText("Blue to move");
  expect(await board.squaresWith("Blue piece")).toEqual(pieces);
  await board.tap(pieces.toSorted((a, b) => Number(b[1]) - Number(a[1]))[0]);
  await board.tap((await board.squaresWith("legal move"))[0]);
  await expect(statusOf(page)).toContainText("Red to move");
  const played = await board.squaresWith("Blue piece");

  await page.goBack();
  await expect(placeOf(page)).toContainText("The middle");
  await page.goBack();
  await expect(foundOf(page)).toContainText(`${fitting.size} of `);
  const backup = await downloadBy(page, "Export everything");
  expect(backup).toContain("{The middle}");

  const clean = await browser.newPage();
  await openGames(clean);
  await importFile(clean, backup, `Added ${gamesIn(backup).length} games. Its unfinished round is now in Play.`);
  expect(gamesIn(backup)).toHaveLength(new Set(games).size);
  expect(gamesIn(await downloadBy(clean, "Export everything"))).toEqual(gamesIn(backup));
  await clean.getByRole("link", { name: "Play", exact: true }).click();
  for (const square of played) await expect(clean.getByRole("gridcell", { name: `${square}, Blue` })).toBeVisible();
  await clean.close();
});

test("rounds are kept, and a backup of any size joins them without touching the round", async ({ page, board }) => {
  await openRound(page, { computer: false, moves: QUICK_WIN.slice(0, -5) });
  await board.play("b7c8");
  await fromMore(page, "Analyse or share this round");
  await expect(placeOf(page)).toContainText("Blue wins");
  await page.goBack();
  await buttonOf(page, "New round").click();
  await board.play("e2e3");
  await buttonOf(page, "New round").click();
  await board.play("h2h3");
  await goToView(page, "My games");
  await expect(rowsOf(page)).toHaveText([/Unfinished · 1 move/, /Blue won · 6 moves/]);

  // Past the 16 MB of an ordinary file.
  const large = FIRST_BACKUP.replace("\n", `\n${`${" ".repeat(1 << 20)}\n`.repeat(17)}`);
  await restoreAsSuggested(page, large, "Added 2 games. The backup’s progress was added to what you had here.");
  await expect(foundOf(page)).toHaveText("5 games");
  const backup = await downloadBy(page, "Export everything");
  expect(backup).toContain('"review":{"version":1}');
  expect(backup).toContain('"puzzles":{"rating":1234');
  await importFile(page, FIRST_BACKUP.slice(0, -40), /The backup is cut short.*1 game was already here/);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(movesOf(page)).toHaveText(["h2-h3"]);
  // The backup is another device's, so its tally adds to this one, once.
  await page.goto("#/progress");
  await expect(tallyOf(page).last()).toContainText("Blue 4 – 1 Red");
});

test("paste, drop, refusals, and delete with undo, at 320 px", async ({ page }) => {
  const markup = '<img src=x onerror="alert(1)">';
  await page.setViewportSize({ width: 320, height: 640 });
  await openGames(page);
  await openImport(page);
  await buttonOf(page, "Paste text").click();
  await page.getByLabel("Paste your games here").fill(`[White "${markup}${"W".repeat(90)}"]\n1. a3 1-0\n\n1. a3 h7-h5`);
  await buttonOf(page, "Import text").click();
  await expect(reportOf(page)).toContainText(/Added 1 game.*Game 2, line 4, move 1, Red, h7-h5: pieces move one/);
  await expect(rowsOf(page)).toContainText([markup]);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["a7b6\nh2h3"], "openspiel.txt"));
    dataTransfer.items.add(new File([new Uint8Array(17 << 20)], "huge.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(reportOf(page)).toContainText(
    /huge.txt: The file is larger than the limit of 16 MB.*ranks were flipped/,
  );
  await expect(foundOf(page)).toHaveText("2 games");

  await deleteGame(page, "Blue against Red");
  await expect(foundOf(page)).toHaveText("1 game");
  await expectNoSidewaysScroll(page);
  await buttonOf(page, "Undo").click();
  await expect(rowsOf(page)).toHaveText([/Unfinished/, /Blue won/]);
  await deleteAll(page);
  await expect(page.getByText("Your first game goes here")).toBeVisible();
  await buttonOf(page, "Undo").click();
  await expect(foundOf(page)).toHaveText("2 games");
});
