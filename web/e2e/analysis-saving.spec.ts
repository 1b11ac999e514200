import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { downloadShared, share, tabOf } from "./support/analysis";
import {
  analysisBoardOf,
  downloadBy,
  gamesIn,
  importFile,
  openGames,
  placeOf,
  reportOf,
  rowsOf,
} from "./support/games";
import { addTwoPlayers, inMe, switchTo } from "./support/players";
import { buttonOf, openRound, QUICK_WIN, roundLoaded, SAVE_KEY, statusOf } from "./support/round";
import { expect, test } from "./support/test";

const STORED_ADDRESS = /#\/analysis\/(?!round)\w+$/;

const commentOf = (page: Page) => page.getByRole("textbox", { name: /^Comment/ });
const treeOf = (page: Page) => page.getByRole("region", { name: "Moves" });
const saved = (page: Page) => expect(page.getByText("Saved in your games.")).toBeVisible();
const linkTo = (pgn: string) => `#/analysis?game=1${deflateSync(pgn).toString("base64url")}`;

const backupOf = (page: Page) => inMe(page, () => downloadBy(page, "Export everything"));

/** The PGN of each game in a backup made now. */
async function backedUp(page: Page) {
  await openGames(page);
  return gamesIn(await backupOf(page)).map((line) => JSON.parse(line).game.pgn.replace(/\s+/g, " "));
}

test.beforeEach(({ context }) =>
  // No test here needs the engine, which would only slow them.
  context.addInitScript(() => location.protocol === "about:" || localStorage.setItem("breakthrough.engine", "false")),
);

test("a comment outlasts a step, a reload, a closed tab and an older backup", async ({ page, context }) => {
  await openGames(page);
  await importFile(page, '[White "Ann"] 1. a3 {[%clk 0:01:02] good} a6 1-0', "Added 1");
  const older = await backupOf(page);
  await rowsOf(page).click();
  await commentOf(page).pressSequentially("one\ntwo ");
  await saved(page);
  await page.keyboard.type("three");
  await expect(commentOf(page)).toHaveValue("one\ntwo three");
  await buttonOf(page, "Next").click();
  await expect(commentOf(page)).toHaveValue("good");
  await commentOf(page).fill("bad");
  await page.reload();
  await expect(commentOf(page)).toHaveValue("bad");
  expect(await treeOf(page).innerText()).toMatch(/^\{\none\ntwo three[^%]*$/);
  await buttonOf(page, "Next").click();
  await commentOf(page).fill("last words");
  await page.close();

  const next = await context.newPage();
  const whole = "{one[%br]two three} 1. a2-a3 {[%clk 0:01:02] bad} 1... a7-a6 {last words} 1-0";
  expect(await backedUp(next)).toEqual([expect.stringContaining(whole)]);
  await importFile(next, older, "1 game was already here");
  expect(await backedUp(next)).toEqual([expect.stringContaining(whole)]);
});

test("two tabs and an import all keep their notes, and Undo undoes only a deletion", async ({ page, context }) => {
  const other = await context.newPage();
  await openGames(other);
  await importFile(other, '[White "Ann"] 0-1', "Added 1");
  await page.goto(await rowsOf(other).getAttribute("href"));
  await analysisBoardOf(page).play("b2b3");
  await expect(placeOf(page)).toContainText("Variation, 1. Blue moved b2 to b3");
  await expect(page.locator(".tree-variation")).toContainText("b2-b3");
  await buttonOf(page, "Delete from here").dblclick();
  await expect(page.locator(".tree-variation")).toHaveCount(0);
  await commentOf(page).fill("mine ");
  await saved(page);

  await importFile(other, '[White "Ann"] {imported} 0-1', "brought up to date");
  await rowsOf(other).click();
  await commentOf(other).fill("mine\nimported\ntheirs");
  await expect(treeOf(page)).toContainText("theirs");
  await page.keyboard.type("too");
  await expect(commentOf(page)).toHaveValue("mine too");
  await buttonOf(page, "Undo").click();
  await expect(treeOf(other)).toContainText("b2-b3");
  await expect(commentOf(page)).toHaveValue("");
  expect(await backedUp(page)).toEqual([expect.stringContaining("{mine too[%br]imported[%br]theirs} 1. b2-b3 0-1")]);
  await expect(rowsOf(page)).toContainText("0 moves");
});

test("a free board or a link is one study, stored once it is more than idle moves", async ({ page }) => {
  await page.goto("#/analysis");
  await analysisBoardOf(page).play("d2d3");
  await expect(placeOf(page)).toContainText("d2 to d3");
  expect(await backedUp(page)).toEqual([]);
  await page.goto("#/analysis");
  await page.reload();
  await expect(placeOf(page)).toContainText("d2 to d3");
  await page.getByLabel("Name this study").pressSequentially("My ");
  await expect(page).toHaveURL(STORED_ADDRESS);
  await page.keyboard.type("opening");
  await analysisBoardOf(page).play("e7e6");
  await expect(placeOf(page)).toContainText("e7 to e6");
  await buttonOf(page, "More").click();
  await page.getByRole("link", { name: "Practise this study" }).click();
  await expect(page).toHaveURL(/#\/practise\/\w+\?side=blue$/);

  for (const [at, words] of ["first", "second"].entries()) {
    await page.goto(`${linkTo("1. h3 h6")}&at=${at + 1}`);
    await page.getByLabel(at ? "Comment on 1… h7-h6" : "Comment on 1. h2-h3").fill(words);
    await expect(page).toHaveURL(STORED_ADDRESS);
  }
  await buttonOf(page, "Start").click();
  await tabOf(page, "Openings").click();
  await expect(page.getByRole("region", { name: "Openings" })).toContainText("None of your games");
  const games = await backedUp(page);
  expect(games).toHaveLength(2);
  expect(games).toContainEqual(expect.stringMatching(/"My opening".*1\. d2-d3 e7-e6/));
  expect(games).toContainEqual(expect.stringContaining("1. h2-h3 {first} 1... h7-h6 {second}"));
});

test("a round with a comment stays one game, and its stored copy is no way round a fair match", async ({
  page,
  board,
}) => {
  const moves = QUICK_WIN.split(" ");
  await openRound(page, { computer: false, moves: moves.slice(0, -1).join(" ") });
  const untouched = await page.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
  await page.goto("#/analysis/round");
  await commentOf(page).fill("Nearly there");
  await expect(page).toHaveURL(STORED_ADDRESS);
  const reloadWith = async (save: string) => {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, save]);
    await page.reload();
  };
  await reloadWith(untouched.replaceAll('"fairMatch":false', '"fairMatch":true'));
  await expect(page.getByRole("alert")).toContainText("You can study a fair match once it’s over");
  expect(untouched).not.toContain('"hint"');
  await reloadWith(untouched);
  await expect(commentOf(page)).toHaveValue("Nearly there");
  expect(await page.evaluate((key) => localStorage.getItem(key), SAVE_KEY)).toContain('"hint"');
  await page.goto(page.url().replace("analysis", "review"));
  await expect(page.getByRole("alert")).toContainText("once it’s over");

  await page.goto("#/");
  await roundLoaded(page);
  await board.play(moves.at(-1));
  await expect(statusOf(page)).toContainText("Blue wins");
  expect(await backedUp(page)).toEqual([expect.stringMatching(/h3xg2 \{Nearly there\} 6\. b7xc8 1-0/)]);
});

test("a round that is left, analysed and resumed has had help, and a deletion is undone after a reload", async ({
  page,
}) => {
  await openRound(page, { computer: false, moves: "d2d3 e7e6" });
  await buttonOf(page, "New round").click();
  await openGames(page);
  await rowsOf(page).click();
  await analysisBoardOf(page).play("a2a3");
  await expect(treeOf(page)).toContainText("a2-a3");
  await buttonOf(page, "Delete from here").click();
  await expect(treeOf(page)).not.toContainText("a2-a3");
  await page.reload();
  await buttonOf(page, "Put back the deleted moves").click();
  await expect(treeOf(page)).toContainText("a2-a3");
  await openGames(page);
  await page.getByRole("button", { name: /^Resume/ }).click();
  await expect(statusOf(page)).toContainText("Blue to move");
  expect(await page.evaluate((key) => localStorage.getItem(key), SAVE_KEY)).toContain('"hint"');
});

test("a failure to save is told and tried again, and version 1's draft is taken over", async ({ page }) => {
  await openRound(page);
  const draft = JSON.stringify({ at: 1, pgn: "1. d2-d3 {Unsaved} *" });
  await page.evaluate((text) => sessionStorage.setItem("breakthrough.draft.board", text), draft);
  await page.reload();
  await expect.poll(() => page.evaluate(() => sessionStorage.getItem("breakthrough.draft.board"))).toBeNull();
  await page.goto("#/analysis");
  await expect(commentOf(page)).toHaveValue("Unsaved");

  await page.evaluate(() => {
    globalThis.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await commentOf(page).fill("Kept");
  await analysisBoardOf(page).play("e7e6");
  await expect(page.locator(".toast.problem")).toContainText("aren’t saved yet. This browser’s storage is full");
  await expect(treeOf(page)).toContainText(/Kept.*e7-e6/);
  await expect(page.getByText("Not saved yet")).toBeVisible();
  await page.evaluate(() => Object.assign(IDBObjectStore.prototype, { put: globalThis.put }) && undefined);
  await saved(page);
  await expect(page.locator(".toast.problem")).toHaveCount(0);
  expect(await backedUp(page)).toEqual([expect.stringContaining("1. d2-d3 {Kept} 1... e7-e6")]);
});

test("a pasted text brings its notices, a huge link is refused, and the largest game opens", async ({ page }) => {
  await page.goto("#/analysis?setup=");
  await page.getByLabel("Or paste").fill(["XXXXXXXX", ...Array(6).fill("........"), "OOOOOOOO"].join("\n"));
  await buttonOf(page, "Open").click();
  await expect(page.getByRole("region", { name: "How I read it" })).toContainText("was taken as Blue");

  await page.goto(linkTo(`1. a3 {${"word ".repeat(3_000_000)}}`));
  await expect(page.getByRole("alert")).toContainText("larger than the limit");
  await page.goto(linkTo(`1. a3 ${"(b3)".repeat(50_000)}`));
  await expect(page.getByRole("alert")).toContainText("limit of 50,000 moves", { timeout: 30_000 });
  await page.goto(`${linkTo(`1. a3 ${"(b3)".repeat(49_999)}`)}&at=50000`);
  await expect(placeOf(page)).toContainText("Variation, 1. Blue moved b2 to b3", { timeout: 40_000 });
  expect(await treeOf(page).getByRole("button").count()).toBeLessThan(100);
});

test("an unnamed line outlasts its tab, and its study is the same one by its link and by its PGN", async ({
  page,
  context,
}) => {
  await page.goto("#/analysis");
  await analysisBoardOf(page).play("d2d3");
  await expect(placeOf(page)).toContainText("d2 to d3");
  const later = await context.newPage();
  await page.close();
  await later.goto("#/analysis");
  await expect(placeOf(later)).toContainText("d2 to d3");
  await commentOf(later).fill("solid");
  await saved(later);
  const pgn = await downloadShared(later, "Download game");

  for (const words of ["solid, I think", "solid, I know"]) {
    await later.goto(`${linkTo(pgn)}&at=1`);
    await expect(commentOf(later)).toHaveValue(/^solid/);
    await commentOf(later).fill(words);
    await expect(later).toHaveURL(STORED_ADDRESS);
  }
  await openGames(later);
  await importFile(later, pgn, "already");
  expect(await backedUp(later)).toEqual([expect.stringContaining("1. d2-d3 {solid, I know}")]);
  const fresh = await context.newPage();
  await fresh.goto("#/analysis");
  await expect(placeOf(fresh)).toContainText("Start");
});

test("a round that someone shared is stored as theirs", async ({ page }) => {
  const tags = '[Event "Against the computer"] [Time "10:00:00"] [White "You"] [Black "Computer, level 2"]';
  await page.goto(linkTo(`${tags} 1. a3 a6 0-1`));
  await commentOf(page).fill("Bad luck");
  await saved(page);
  await openGames(page);
  await expect(rowsOf(page)).toHaveText([/^Blue against Clover Red won/]);
});

test("the next player finds nothing of the last one's open, and each keeps their own line", async ({ page }) => {
  await openGames(page);
  await addTwoPlayers(page, "Ann", "Bo");
  await switchTo(page, "Ann");
  await importFile(page, '[White "Cy"] [Black "Di"] 1. a3 a6 1-0', "Added 1");
  await switchTo(page, "Bo");
  await expect(reportOf(page)).toBeEmpty();

  await switchTo(page, "Ann");
  await rowsOf(page).click();
  await commentOf(page).fill("Ann's note");
  await switchTo(page, "Bo");
  await expect(page.getByText("This game belongs to another player")).toBeVisible();
  await page.goto(page.url().replace("analysis", "review"));
  await expect(page.getByText("This game belongs to another player")).toBeVisible();

  await page.goto("#/analysis");
  await analysisBoardOf(page).play("h2h3");
  await expect(placeOf(page)).toContainText("h2 to h3");
  await switchTo(page, "Ann");
  await expect(placeOf(page)).toContainText("Start");
  await switchTo(page, "Bo");
  await expect(placeOf(page)).toContainText("h2 to h3");
});

test("the Print button prints the game alone, with the drawings of its variations", async ({ page }) => {
  await page.goto(linkTo('[StudyName "हिन्दी खेल"] 1. a3 (1. b3 {[%cal Gb7b6] why not} b6 (1... c6 {[%csl Rc6]})) a6'));
  // A real dialog lays out its pages before `print` returns.
  await page.evaluate(() => {
    globalThis.print = () => {
      dispatchEvent(new Event("beforeprint"));
      const paper = document.querySelector(".paper");
      globalThis.printed = {
        text: paper?.textContent,
        diagrams: paper?.querySelectorAll(".printed-variation .picture").length,
      };
      dispatchEvent(new Event("afterprint"));
    };
  });
  await share(page, "Print");
  await expect
    .poll(() => page.evaluate(() => globalThis.printed))
    .toEqual({ text: expect.stringContaining("why not"), diagrams: 2 });
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".paper")).toBeVisible();
  await expect(page.getByRole("button").or(page.getByRole("navigation"))).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });

  const [file] = await Promise.all([page.waitForEvent("download"), share(page, "Download game")]);
  expect(file.suggestedFilename()).toBe("हिन्दी-खेल.pgn");
});
