import type { Page } from "@playwright/test";
import { positionAt, reviewFromBoard, tabOf, WON_FOR_BLUE } from "../support/analysis";
import { analysisBoardOf, importFile, openGames, placeOf, rowsOf } from "../support/games";
import { buttonOf, fromMore, QUICK_WIN } from "../support/round";
import type { Scene } from "../support/scenes";

const PLAYERS = '[White "Анна"] [Black "Борис"]';
const GAMES = `${PLAYERS} ${QUICK_WIN} 1-0\n\n${PLAYERS} 1. d2-d3 {Тихий ход} e7-e6 (1... d7-d6 2. e2-e3) 0-1`;

/** Ends the search as a hidden tab does, so that the scene stands still. */
async function rest(page: Page): Promise<void> {
  await page.locator(".chances[role=meter]").waitFor();
  await page.waitForTimeout(600);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    scrollTo(0, 0);
  });
}

async function openProven(page: Page): Promise<void> {
  await page.goto(positionAt(WON_FOR_BLUE));
  await buttonOf(page, "Try to stop it").waitFor({ timeout: 30_000 });
}

async function openImported(page: Page, row: number): Promise<void> {
  await openGames(page);
  await importFile(page, GAMES, "Added 2");
  await rowsOf(page).nth(row).click();
  await placeOf(page).waitFor();
}

export const scenes: Scene[] = [
  {
    name: "a free board, with the threat",
    async open(page) {
      await page.goto("#/analysis");
      await analysisBoardOf(page).play("d2d3");
      await buttonOf(page, "Show threat").click();
      await page.getByText("If it were").waitFor();
      await rest(page);
    },
  },
  {
    name: "looking for a proof",
    async open(page) {
      await page.goto("#/analysis");
      await buttonOf(page, "Prove it").click();
      await page.getByText(/\d positions/).waitFor();
      await rest(page);
    },
  },
  {
    name: "a proven win",
    async open(page) {
      await openProven(page);
      await rest(page);
    },
  },
  {
    name: "trying to stop a win",
    async open(page) {
      await openProven(page);
      await buttonOf(page, "Try to stop it").click();
      await page.locator(".stage .movable").first().waitFor();
    },
  },
  {
    name: "a game with its review",
    async open(page) {
      await openImported(page, 0);
      await reviewFromBoard(page);
      await page
        .locator(".tree-move", { has: page.locator(".mark-sign") })
        .last()
        .click();
      await rest(page);
    },
  },
  {
    name: "the openings, with their filter",
    async open(page) {
      await openImported(page, 1);
      await tabOf(page, "Openings").click();
      await page.locator(".book").waitFor();
      await buttonOf(page, "Filter").click();
      await rest(page);
    },
  },
  {
    name: "drawing, and the ways to share",
    async open(page) {
      await page.goto("#/analysis");
      await rest(page);
      await fromMore(page, "Draw");
      await buttonOf(page, "Share").click();
      await page.getByText("More formats").click();
    },
  },
  {
    name: "setting up a position",
    async open(page) {
      await page.goto("#/analysis?setup=");
      await page.getByRole("grid", { name: "Set-up board" }).waitFor();
    },
  },
];
