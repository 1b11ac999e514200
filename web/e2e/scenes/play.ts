import type { Page } from "@playwright/test";
import {
  buttonOf,
  chooseTerm,
  clickMove,
  inTerms,
  openRound,
  opponentButtonOf,
  QUICK_WIN,
  resign,
  roundLoaded,
  selectTerm,
} from "../support/round";
import type { Scene } from "../support/scenes";

const DAY_MS = 86_400_000;

async function beatLevel(page: Page, level: number): Promise<void> {
  await openRound(page, { moves: QUICK_WIN.slice(0, -5), level });
  await clickMove(page, "b7c8");
  await page.getByRole("button", { name: level === 10 ? "See the board" : /^Play / }).waitFor();
}

async function addPlayer(page: Page, button: string, name: string): Promise<void> {
  await buttonOf(page, button).click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
}

export const scenes: Scene[] = [
  {
    name: "a first visit",
    async open(page) {
      await page.clock.install();
      await openRound(page);
      await page.clock.runFor(5000);
      await page.locator(".hand").waitFor();
    },
  },
  {
    name: "a round with a clock",
    async open(page) {
      await openRound(page, { level: 4, tally: { blue: 1 } });
      await selectTerm(page, "Clock", "10+5");
      await clickMove(page, "d2d3");
      await page.locator(".clock[data-running]").waitFor();
    },
  },
  {
    name: "the terms",
    async open(page) {
      await openRound(page, { level: 3, tally: { computer: [{ level: 2, wins: 1, helped: 0, losses: 0, run: 1 }] } });
      await opponentButtonOf(page).click();
      await page.getByRole("button", { name: "Play Puddle" }).waitFor();
    },
  },
  {
    name: "the terms of two players",
    async open(page) {
      await openRound(page, { computer: false });
      await opponentButtonOf(page).click();
      await addPlayer(page, "Add my name", "Анна");
      await page.getByLabel("Clock", { exact: true }).selectOption("Custom…");
      await page.getByLabel("Handicap").selectOption("2 pieces");
    },
  },
  { name: "a first win", open: (page) => beatLevel(page, 2) },
  { name: "level 10 is beaten", open: (page) => beatLevel(page, 10) },
  {
    name: "a second loss",
    async open(page) {
      await openRound(page, { moves: "a2a3 h7h6", level: 2 });
      await resign(page);
      await buttonOf(page, "Rematch").click();
      await clickMove(page, "a2a3");
      await resign(page);
      await buttonOf(page, "Play Pip").waitFor();
    },
  },
  {
    name: "a new day",
    async open(page) {
      await beatLevel(page, 2);
      await page.clock.setFixedTime(Date.now() + DAY_MS);
      await page.reload();
      await roundLoaded(page);
      await page.getByRole("region", { name: "Today" }).waitFor();
    },
  },
  {
    name: "two long names, asked about resigning",
    async open(page) {
      await openRound(page, { computer: false });
      await inTerms(page, async (sheet) => {
        await addPlayer(page, "Add my name", "Александра Владимир");
        await addPlayer(page, "Add a player", "Константин Щербаков");
        await sheet.getByLabel("Clock", { exact: true }).selectOption("10+5");
      });
      await clickMove(page, "d2d3");
      await buttonOf(page, "Resign").click();
    },
  },
  {
    name: "an engine that cannot be loaded",
    async open(page) {
      await page.context().route(/worker-\w+\.wasm/, (route) => route.abort());
      await openRound(page, { moves: "a2a3", level: 6 });
      await buttonOf(page, "Try again").waitFor();
    },
  },
  {
    name: "face to face at the end",
    async open(page) {
      await openRound(page, { computer: false, moves: QUICK_WIN.slice(0, -5) });
      await chooseTerm(page, "Face to face");
      await clickMove(page, "b7c8");
    },
  },
  {
    name: "face to face",
    async open(page) {
      await openRound(page, { computer: false, moves: "d2d3 e7e6 d3d4" });
      await chooseTerm(page, "Face to face");
    },
  },
];
