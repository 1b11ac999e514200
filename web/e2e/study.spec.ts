import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { downloadShared, share } from "./support/analysis";
import {
  analysisBoardOf,
  filterBy,
  foundOf,
  importAs,
  importFile,
  lostRaces,
  openGames,
  reportOf,
  rowsOf,
} from "./support/games";
import { addTwoPlayers, switchTo } from "./support/players";
import { buttonOf, fromMore, movesOf, openRound } from "./support/round";
import { expect, phone, test } from "./support/test";

const game = (blue: string, red: string, moves: string) => `[White "${blue}"] [Black "${red}"] ${moves}\n\n`;
const CLUB =
  game("Ann", "Bob", "1. b2-c3 a7-a6 1-0") +
  game("Ann", "Cy", "1. b2-c3 h7-h6 0-1") +
  game("Ann", "Di", "1. g2-f3 a7-a6 1-0") +
  game("Bob", "Ann", "1. a2-a3 b7-c6 1-0") +
  game("Cy", "Ann", "1. a2-a3 g7-g6 0-1");

const playedOf = (page: Page) => page.locator(".played tbody tr");

const importAsAnn = (page: Page, games: string): Promise<void> => importAs(page, "Ann", games);

test("a player's name turns the list and the boards to their side, and search takes two names", async ({ page }) => {
  await importAsAnn(page, CLUB);
  await expect(rowsOf(page).filter({ hasText: "You won" })).toHaveCount(3);
  await page.getByRole("searchbox").fill("cy ann");
  await expect(rowsOf(page)).toHaveCount(2);
  await page.getByRole("searchbox").fill("");
  await filterBy(page, "Wins");
  await page.getByRole("searchbox").fill("cy");
  await expect(rowsOf(page)).toHaveText([/^Cy against Ann You won/]);
  await rowsOf(page).click();
  await expect(analysisBoardOf(page).grid.getByRole("gridcell").first()).toHaveAttribute("aria-label", /^h1/);
});

test("the explorer counts one player's moves, folds mirror images, and lists the games", async ({ page }) => {
  await importAsAnn(page, CLUB);
  await page.goto("#/openings");
  await buttonOf(page, "Filter").click();
  await page.getByLabel("Player").selectOption({ label: "You" });
  await expect(playedOf(page)).toHaveText([/^b2-c3 or g2-f3\s*367%\s*33%$/]);
  await expect(page.getByText("I’ve seen b2-c3 (or its mirror image, g2-f3) here in 3 games.")).toBeVisible();
  await page.getByLabel("Count mirror images as one").uncheck();
  await expect(playedOf(page)).toHaveText([/^b2-c3\s*250%\s*50%$/, /^g2-f3\s*1100%\s*0%$/]);
  await page.getByRole("link", { name: "2 games with b2-c3" }).click();
  await expect(rowsOf(page)).toHaveCount(2);
  await page.goBack();
  await expect(playedOf(page)).toHaveCount(2);
  await buttonOf(page, "b2-c3").last().click();
  await expect(playedOf(page)).toHaveText([/^(a7-a6|h7-h6)\s*1/, /^(a7-a6|h7-h6)\s*1/]);
});

test("an address opens the explorer on one's games against one opponent, from the start", async ({ page }) => {
  await importAsAnn(page, CLUB);
  await page.goto("#/openings");
  await analysisBoardOf(page).play("h2h3");
  await buttonOf(page, "Filter").click();
  const bob = await page.getByLabel("Opponent").getByRole("option", { name: /^Bob/ }).getAttribute("value");
  await page.goto(`#/openings?${new URLSearchParams({ of: "me", against: bob, as: "red" })}`);
  await expect(page.getByRole("region", { name: "Openings" })).toContainText("against Bob · As Red");
  await expect(playedOf(page)).toHaveText([/^a2-a3 or h2-h3\s*1/]);
});

test("the explorer keeps the colour of a turned board after Back and a reload", async ({ page }) => {
  await importAsAnn(page, CLUB);
  await page.goto("#/openings");
  await fromMore(page, "Flip board");
  const explorer = page.getByRole("region", { name: "Openings" });
  await expect(explorer).toContainText("As Red");
  await page.getByRole("link", { name: "2 games with a2-a3" }).click();
  await expect(rowsOf(page)).toHaveCount(2);
  await page.goBack();
  await expect(explorer).toContainText("As Red");
  await page.reload();
  await expect(explorer).toContainText("As Red");
});

test("a file keeps its order when its start was imported first, and its report is shown once", async ({ page }) => {
  const games = ["Bob", "Cy", "Di", "Ed"].map((rival) => game("Ann", rival, "1. a2-a3 1-0"));
  await openGames(page);
  await importFile(page, games.slice(0, 2).join(""), "Added 2");
  await importFile(page, games.join(""), "already");
  await expect(rowsOf(page)).toHaveText([/Bob/, /Cy/, /Di/, /Ed/]);
  await rowsOf(page).first().click();
  await expect(analysisBoardOf(page).grid).toBeVisible();
  await page.goBack();
  await expect(rowsOf(page)).toHaveCount(4);
  await expect(reportOf(page)).toBeEmpty();
});

test("with no games the book leads on, and level 10 opens from it", async ({ page }) => {
  await openRound(page, { level: 10, human: "red" });
  await expect(movesOf(page)).toHaveCount(1, { timeout: 30_000 });
  const opened = await movesOf(page).innerText();
  await page.goto("#/openings");
  await expect(page.locator(".book tbody")).toContainText(opened);
  await page.locator(".book button").first().click();
  await expect(page.locator(".book tbody td").first()).toContainText("Red");
});

test("a list of losses is reviewed across a reload, and a finding leads to its boards and drills", async ({ page }) => {
  await importAsAnn(page, `${lostRaces("Ann", ["Bob", "Cy"])}\n\n${game("Ann", "Di", "1. b2-c3 a7-a6 1-0")}`);
  await filterBy(page, "Losses");
  await expect(foundOf(page)).toHaveText("10 of 11 games");
  await buttonOf(page, "Review these games").click();
  await page.goto("#/insights");
  await page.reload();
  const findings = page.getByRole("region", { name: "What to work on" });
  await expect(findings).toContainText("This happened in 10 games.", { timeout: 40_000 });
  await expect(page.getByText("From your 11 games, 10 of them reviewed.")).toBeVisible();
  await findings.getByRole("link").click();
  const boards = page.getByRole("link", { name: /^Played b1-b2 Better: a6-[ab]7/ });
  await expect(boards).toHaveCount(10);
  await boards.first().click();
  await expect(analysisBoardOf(page).square("b2")).toHaveAttribute("aria-label", /Blue piece/);
  await page.goBack();
  await page.getByRole("link", { name: "See 10 games" }).click();
  await expect(foundOf(page)).toContainText("10 of");
  await page.goBack();
  await page.getByRole("link", { name: "Practise", exact: true }).click();
  await page.locator("#app [data-square=a6]").click();
  await page.locator("#app [data-square=a7]").click();
  await expect(page.locator("#app [data-square=a7]")).toHaveAttribute("aria-label", /Blue piece/);
});

test("one player's reviews are not shown to the next, and go on when they come back", async ({ page }) => {
  await importAsAnn(page, lostRaces("Ann", ["Bob", "Cy"]));
  await buttonOf(page, "See your insights").click();
  // The reviews wait for as long as another tab seems to be making them.
  await page.evaluate(() => {
    void navigator.locks.request(
      "breakthrough.reviewing",
      () => new Promise((release) => Object.assign(globalThis, { release })),
    );
  });
  await buttonOf(page, "Review").click();
  await openGames(page);
  const reviewing = page.getByRole("region", { name: "Review many games" });
  await expect(reviewing).toBeVisible();
  await addTwoPlayers(page, "Ann", "Bo");
  await switchTo(page, "Bo");
  await expect(page.locator(".games-main[aria-busy=false]")).toBeVisible();
  await expect(rowsOf(page)).toHaveCount(0);
  await expect(reviewing).toHaveCount(0);
  await switchTo(page, "Ann");
  await expect(reviewing).toBeVisible();
  await page.evaluate(() => globalThis.release());
  await page.goto("#/insights");
  await expect(page.getByText("This happened in 10 games")).toBeVisible({ timeout: 40_000 });
});

test("arrows and marks are kept, and go into the PGN and the picture", async ({ page }) => {
  const board = analysisBoardOf(page);
  await page.goto("#/analysis");
  await board.play("a2a3");
  const [from, to] = [await board.centre("b7"), await board.centre("b6")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(to.x, to.y);
  await page.mouse.up({ button: "right" });
  await fromMore(page, "Draw");
  await buttonOf(page, "Red").click();
  await expect(page).toHaveURL(/analysis\/\w+/);
  // A mark shows before Go has heard of it, and must outlast a reload even so.
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await board.tap("d4");
  await expect(board.square("d4")).toHaveAttribute("aria-label", /marked/);
  await page.reload();
  await expect(board.square("d4")).toHaveAttribute("aria-label", /marked/);
  const pgn = await downloadShared(page, "Download game");
  expect(pgn).toContain("[%cal Gb7b6]");
  expect(pgn).toContain("[%csl Rd4]");
  expect(await downloadShared(page, "Picture (SVG)")).toMatch(/^<svg [^>]*xmlns=/);
  const [picture] = await Promise.all([page.waitForEvent("download"), share(page, "Save a picture")]);
  expect((await readFile(await picture.path())).toString("latin1", 1, 4)).toBe("PNG");
});

test("a worksheet prints six puzzles to a page, and the answers on a last one", async ({ page }) => {
  await page.goto("#/worksheet?pages=2");
  await expect(page.getByRole("region", { name: "Page 2" }).getByRole("listitem")).toHaveCount(6);
  await expect(page.getByRole("region", { name: "Answers" }).getByRole("listitem")).toHaveCount(12);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
  }
  await page.getByLabel("Theme").selectOption("No good move");
  await expect(page.getByLabel("Difficulty").getByRole("option")).toHaveText(["Medium", "Hard"]);
  await expect(page.getByRole("region", { name: "Page 1" })).toContainText("No good move · Medium");
});

test.describe("on a small phone", () => {
  test.use({ ...phone, viewport: { width: 375, height: 553 } });

  test("the board, the engine's verdict and the steps are in view together", async ({ page }) => {
    const board = analysisBoardOf(page);
    await page.goto("#/analysis");
    await board.play("a2a3", "touch");
    for (const shown of [board.grid, page.getByRole("meter", { name: "Winning chances" }), buttonOf(page, "Back")]) {
      await expect(shown).toBeInViewport({ ratio: 1 });
    }
  });
});
