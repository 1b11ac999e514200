import type { BrowserContext, Locator, Page } from "@playwright/test";
import { type BoardDriver, expect } from "./test";

export const SAVE_KEY = "breakthrough.session";
/** Where version 1 kept its save, from which a first visit takes it over. */
export const OLD_SAVE_KEY = "breakthrough.save";
export const START = "pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1";
/** The shortest kind of round: Blue wins with its sixth move. */
export const QUICK_WIN = "a2a3 h7h6 a3a4 h6h5 a4a5 h5h4 a5a6 h4h3 a6b7 h3g2 b7c8";
/** Blue wins in 2 by a6-a7. After anything else, Red's h3 wins first. */
export const RACE = "2p2pp1/1p6/P7/8/8/7p/8/1PP2P2 w - - 0 1";

/** A whole game, which Red wins. Its graph has a shape. */
export const WHOLE_GAME =
  `b2c3 d7c6 a2b3 e7e6 b3b4 e6e5 c3c4 a7b6 b1a2 f8e7 f2e3 h7h6 g1f2 b7a6 d2d3 g7f6 a2a3 g8h7 e3e4 h6g5 d3d4 e7e6
  b4b5 c6b5 c4d5 e6d5 d4c5 b6c5 e4d5 e5d4 c1b2 g5g4 e2e3 a8b7 e3d4 b7b6 f2e3 f6g5 f1e2 h8g7 c2d3 c5d4 a3b4 c8d7 h2h3 d4e3 g2f3
  g4f3 b4c5 f3e2 d1d2 e2f1`.replace(/\s+/g, " ");

export interface Seed {
  start?: string;
  moves?: string;
  computer?: boolean;
  level?: number;
  human?: "blue" | "red";
  /** In Unix milliseconds. A finished round that started before today is cleared when Play opens. */
  started?: number;
  settings?: object;
  tally?: object;
}

/** A save of version 1. */
export function saveOf({ start = START, moves = "", computer = true, level = 1, human = "blue", ...more }: Seed) {
  const players = { computer, level, human };
  return JSON.stringify({
    version: 1,
    round: { id: "seeded", started: more.started ?? Date.now(), ...players, start, moves, begun: moves !== "" },
    settings: { ...players, bottom: human, sound: false, warnings: false, fairMatch: false, ...more.settings },
    tally: { blue: 0, red: 0, ...more.tally },
  });
}

/** Stores a save for the first visit to find. Later visits find what the page stored. */
export function storeSave(page: Page, save: string, key = OLD_SAVE_KEY) {
  return page.addInitScript(
    ([key, text]) => {
      if (location.protocol === "about:" || localStorage.getItem("seeded")) return;
      localStorage.setItem("seeded", "yes");
      localStorage.setItem(key, text);
    },
    [key, save],
  );
}

/** The round that a save has on show. */
export function roundIn(save: string) {
  const { settings, player, tables, forTwo } = JSON.parse(save);
  return (settings.computer ? tables.find((table) => table.player === player) : forTwo).round;
}

export async function savedRound(page: Page) {
  return roundIn(await page.evaluate((key) => localStorage[key], SAVE_KEY));
}

/** Delays a file until the returned function is called. */
export async function holdBack(page: Page | BrowserContext, url: string) {
  let letThrough = () => {};
  const allowed = new Promise<void>((resolve) => {
    letThrough = resolve;
  });
  await page.route(url, (route) => allowed.then(() => route.continue()));
  return letThrough;
}

export function roundLoaded(page: Page) {
  return page.locator(".play[data-ready]").waitFor({ timeout: 30_000 });
}

/** Opens the page, on a first visit or with a saved round, and waits until it is playable. */
export async function openRound(page: Page, seed?: Seed) {
  if (seed) await storeSave(page, saveOf(seed));
  await page.goto("");
  await roundLoaded(page);
}

/** Makes a move in any language, in which `BoardDriver` would not find the board by its name. */
export async function clickMove(page: Page, move: string): Promise<void> {
  await roundLoaded(page);
  for (const square of move.match(/../g)) await page.locator(`.play [data-square=${square}]`).click();
}

export const statusOf = (page: Page) => page.getByRole("status", { name: "Game status" });
export const buttonOf = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const radioOf = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
export const movesOf = (page: Page) => page.locator(".moves button.move");

export const opponentButtonOf = (page: Page) => page.getByRole("button", { name: /^Opponent/ });

/** Chooses an item of a board's More menu, such as "Flip board" or "Analyse or share this round". */
export async function fromMore(page: Page, item: string): Promise<void> {
  await page.locator(".play, .analysis").getByRole("button", { name: "More", exact: true }).last().click();
  await page.getByRole("dialog", { name: "More" }).getByText(item, { exact: true }).click();
}

/** Opens the sheet with a round's terms, makes choices in it, and presses its Play button. */
export async function inTerms(page: Page, choose: (sheet: Locator) => Promise<unknown>): Promise<void> {
  await opponentButtonOf(page).click();
  const sheet = page.getByRole("dialog");
  await choose(sheet);
  await sheet.getByRole("button", { name: /^Play/ }).click();
  await sheet.waitFor({ state: "detached" });
}

/** Checks a radio or a switch of the terms, such as "Two players", "Ember" or "Face to face". After the end, that starts a round. */
export function chooseTerm(page: Page, label: string): Promise<void> {
  return inTerms(page, (sheet) => sheet.getByLabel(new RegExp(`^\\s*(Or play )?${label}`)).check());
}

/** Chooses from a list of the terms: "Side", "Clock" or "Handicap". */
export function selectTerm(page: Page, name: string, option: string): Promise<void> {
  return inTerms(page, (sheet) => sheet.getByRole("combobox", { name, exact: true }).selectOption({ label: option }));
}

/** Opens the sheet of settings from Play, does something in it, and closes it. */
export async function inSettings(page: Page, act: (sheet: Locator) => Promise<unknown>): Promise<void> {
  await fromMore(page, "Settings");
  const sheet = page.getByRole("dialog", { name: "Settings" });
  await sheet.waitFor();
  await act(sheet);
  await sheet.getByRole("button", { name: "Close" }).first().click();
  await sheet.waitFor({ state: "detached" });
}

/** Turns on a switch or a radio of the settings, such as "Sound". */
export function turnOn(page: Page, label: string): Promise<void> {
  return inSettings(page, (sheet) =>
    sheet
      .getByLabel(new RegExp(`^${label}`))
      .first()
      .check(),
  );
}

export function flipBoard(page: Page): Promise<void> {
  return fromMore(page, "Flip board");
}

export async function resign(page: Page): Promise<void> {
  await buttonOf(page, "Resign").click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Resign" }).click();
}

/** Spares a test the pause that the computer makes for a person's sake. Call it before opening the page. */
export function skipThinkingPause(page: Page) {
  return page.addInitScript(() => {
    const original = setTimeout;
    globalThis.setTimeout = (run, ms, ...args) => original(run, ms === 450 ? 0 : ms, ...args);
  });
}

/** Runs Blue's foremost piece at the computer until someone wins. */
export async function rushAsBlue(page: Page, board: BoardDriver, input: "mouse" | "touch" | "keyboard") {
  for (let turn = 0; ; turn++) {
    await page.waitForFunction((plies) => {
      const over = document.querySelector(".status[data-winner]");
      return over || document.querySelectorAll(".moves button.move").length === plies;
    }, 2 * turn);
    if (await page.locator(".status[data-winner]").count()) return;
    const pieces = (await board.squaresWith("Blue piece")).sort((a, b) => Number(b[1]) - Number(a[1]));
    for (const piece of pieces) {
      await board.tap(piece, input);
      await expect(board.square(piece)).toHaveAttribute("aria-label", /selected/);
      const [destination] = await board.squaresWith("legal move");
      if (!destination) continue;
      await board.tap(destination, input);
      break;
    }
  }
}
