import {
  downloadBy,
  foundOf,
  gamesIn,
  goToView,
  importFile,
  openGames,
  openImport,
  reportOf,
  rowsOf,
} from "./support/games";
import { tallyOf } from "./support/players";
import { buttonOf } from "./support/round";
import { fixture } from "./support/stored";
import { expect, expectAccessible, test } from "./support/test";

/** JSON with the keys of every object the other way round. */
function reordered(line: string): string {
  const isObject = (value: unknown): boolean => value?.constructor === Object;
  return JSON.stringify(JSON.parse(line), (_, value) =>
    isObject(value) ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
}

test("an export that is imported again after a game has ended brings that game up to date", async ({ page }) => {
  const exported = (moves: string): string => `[White "Ann"][Black "Bo"] ${moves}\n\n[White "Cy"] 1. b3 0-1`;
  await openGames(page);
  await importFile(page, exported("1. a3 {mine} *"), "Added 2 games.");
  await importFile(page, exported("1. a3 a6 1-0"), "Added 0 games. 1 game was brought up to date. 1 game was already");
  await importFile(page, exported("1. a3 a6 1-0"), "Added 0 games. 2 games were already here.");
  await expect(rowsOf(page)).toHaveText([/Ann.*Blue won/, /Cy/]);
  expect(await downloadBy(page, "Export everything")).toContain("a2-a3 {mine} 1... a7-a6 1-0");
});

test("a backup restores after an editor has saved it again, and a second time adds nothing", async ({ page }) => {
  const backup = fixture("v1/backup-final.jsonl");
  const count = gamesIn(backup).length;
  const tally = async (): Promise<string> => {
    await page.goto("#/progress");
    await tallyOf(page).first().waitFor();
    const text = (await tallyOf(page).allTextContents()).join();
    await goToView(page, "My games");
    return text;
  };
  await openGames(page);
  const edited = `\uFEFF${backup.trim().split("\n").map(reordered).join("\r\n")}`;
  await importFile(page, Buffer.from(edited, "utf16le"), `Added ${count} games. Its unfinished round is now in Play.`);
  const [first, firstTally] = [await downloadBy(page, "Export everything"), await tally()];
  expect(firstTally).toMatch(/[1-9] – | – [1-9]/);
  for (const again of [backup, first]) {
    await importFile(
      page,
      again,
      `Added 0 games. ${gamesIn(again).length} games were already here. Its progress was already here.`,
    );
    expect(gamesIn(await downloadBy(page, "Export everything"))).toEqual(gamesIn(first));
  }
  expect(await tally()).toBe(firstTally);
});

test("the report has the reader's doubts, refuses what is no record once, and leads to a position", async ({
  page,
}) => {
  const doubts = page.getByRole("list", { name: "Please check" });
  await openGames(page);
  for (const [file, refusal] of [
    ["%PDF-1.7\n1 0 obj\n\nstream", /^This is a PDF[^.]*\. $/],
    ["Dear Ann,\n\nsee you on Monday.\n\nBo", /^No game was found.*a2-b3\. $/],
  ] as const) {
    await importFile(page, file, refusal);
    await expect(reportOf(page).getByRole("list")).toHaveCount(0);
  }
  await importFile(page, '[StudyName "Left wing"]\n1. a2-a3 h7-h6 (then b2-b3)', "Added 1 game.");
  await expect(doubts).toContainText(/line 2.*"b2-b3" looks like a move/);
  await expect(rowsOf(page)).toHaveText([/^Left wing Study · 1 move/]);
  await expectAccessible(page);

  const diagram = ["O.......", ...Array(6).fill("........"), "......X."].join("\n");
  await openImport(page);
  await buttonOf(page, "Paste text").click();
  await page.getByLabel("Paste your games here").fill(diagram);
  await buttonOf(page, "Import text").click();
  await expect(doubts).toContainText('"X" was taken as Blue');
  await expect(foundOf(page)).toHaveText("2 games");
  await expect(rowsOf(page).first()).toContainText("Untitled study");
  await page.getByRole("link", { name: "Open the position" }).click();
  await expect(page.getByRole("gridcell", { name: "g1, Blue piece" })).toBeVisible();
});
