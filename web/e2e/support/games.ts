import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { buttonOf, RACE } from "./round";
import { BoardDriver, expect } from "./test";

export const DATABASE = "breakthrough-games";

export const reportOf = (page: Page) => page.getByRole("status", { name: "Import and export" });
export const storageNoticesOf = (page: Page) => page.getByRole("status", { name: "Storage" });
export const foundOf = (page: Page) => page.getByRole("status", { name: "Games found" });
export const rowsOf = (page: Page) => page.getByRole("list", { name: "Games" }).getByRole("link");
export const placeOf = (page: Page) => page.getByRole("status", { name: "Position", exact: true });
export const analysisBoardOf = (page: Page) => new BoardDriver(page, "Analysis board");

export async function openGames(page: Page) {
  await page.goto("#/games");
  await page.locator(".games-main[aria-busy=false]").waitFor({ timeout: 30_000 });
}

export function gamesIn(backup: string): string[] {
  return backup.split("\n").filter((line) => line.startsWith('{"game"'));
}

/** Ten games in which a player, as Blue, has a6-a7 to win a race, dawdles, and loses it. */
export function lostRaces(player: string, opponents: string[]): string {
  return Array.from({ length: 10 }, (_, game) => {
    const tags = `[White "${player}"] [Black "${opponents[game % opponents.length]}"] [Date "2026.0${1 + (game % 3)}.1${game}"]`;
    return `${tags} [FEN "${RACE}"] 1. b1-b2 h3-h2 2. a6-a7 h2-h1 0-1`;
  }).join("\n\n");
}

/** Follows a place's link. My games is where Study opens. */
export function goToView(page: Page, name: string): Promise<void> {
  const place = name === "My games" ? "Study" : name;
  return page.locator("#nav").getByRole("link", { name: place, exact: true }).click();
}

/** Deletes the games that the list has found. */
export async function deleteAll(page: Page): Promise<void> {
  await buttonOf(page, "Select").click();
  await buttonOf(page, "Select all").click();
  await page.getByRole("button", { name: /^Delete \d/ }).click();
}

/** Deletes the first game whose row has this text. */
export async function deleteGame(page: Page, row: string): Promise<void> {
  await buttonOf(page, "Select").click();
  await page.getByRole("checkbox", { name: row }).first().check();
  await buttonOf(page, "Delete 1").click();
}

/** Turns a filter on or off. */
export async function filterBy(page: Page, name: string): Promise<void> {
  await buttonOf(page, "Filters").click();
  const sheet = page.getByRole("dialog", { name: "Filters" });
  await sheet.getByRole("button", { name, exact: true }).click();
  await sheet.locator("footer").getByRole("button").click();
}

const ANIMALS = ["Pip", "Clover", "Puddle", "Biscuit", "Bamboo", "Ember", "Frost", "Sage", "Blaze", "Storm"];

/** Rewords a row of a released version, which called the computer by its level and not by its name. */
export function withAnimalNames(row: string): string {
  const [, level] = /Computer, level (\d+)/.exec(row) ?? [];
  return row
    .replace(/Computer, level \d+/, ANIMALS[Number(level) - 1])
    .replace("Computer, matched to you", "Echo")
    .replace(" · Against the computer", level ? ` · Level ${level}` : "");
}

/** Imports games, and accepts the name that the page offers. */
export async function importAs(page: Page, name: string, games: string): Promise<void> {
  await openGames(page);
  await importFile(page, games, "Added");
  await expect(page.getByText(`Are you ${name}?`)).toBeVisible();
  await buttonOf(page, "Yes, that’s me").click();
  await expect(rowsOf(page).first()).toContainText(/You (won|lost)/);
}

/** Five games of two people. The first loses twice as Red in one opening, and once as Blue, each time by giving a piece away. */
export function rivalry(player: string, rival: string): string {
  const games = [
    [rival, player, "b2c3 g7f6 g2f3 b7c6 a2b3 f6f5 h2g3 f5e4 f3e4 h7g6 1-0"],
    [rival, player, "g2f3 g7f6 b2c3 b7c6 a2b3 f6f5 h2g3 f5e4 f3e4 a7b6 1-0"],
    [player, rival, "b2c3 g7f6 c3c4 b7c6 c4d5 c6d5 g2f3 h7g6 0-1"],
    [player, rival, "h2g3 a7b6 g2f3 b7c6 b2c3 g7f6 1-0"],
    [player, `${rival} 2`, "a2b3 h7g6 b2c3 g7f6 g2f3 b7c6 1-0"],
  ];
  return games
    .map(([blue, red, moves], day) => `[White "${blue}"] [Black "${red}"] [Date "2026.03.2${9 - day}"] ${moves}`)
    .join("\n\n");
}

/** Shows the ways to import, which wait behind a button. */
export async function openImport(page: Page): Promise<void> {
  const isOpen = await page.getByRole("dialog", { name: "Bring in your games" }).isVisible();
  if (!isOpen) await buttonOf(page, "Import").click();
}

export async function chooseFile(page: Page, contents: string | Buffer, name = "games.txt") {
  const chooser = page.waitForEvent("filechooser");
  await openImport(page);
  await buttonOf(page, "Choose files").click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

export async function importFile(page: Page, contents: string | Buffer, report: string | RegExp) {
  await chooseFile(page, contents);
  await expect(reportOf(page)).toContainText(report, { timeout: 40_000 });
}

/** Restores a backup whose players this device doesn't know, as the page suggests. */
export async function restoreAsSuggested(page: Page, backup: string, report: string | RegExp) {
  await chooseFile(page, backup);
  await page.getByRole("dialog").getByRole("button", { name: "Restore" }).click({ timeout: 40_000 });
  await expect(reportOf(page)).toContainText(report, { timeout: 40_000 });
}

export async function downloadBy(page: Page, button: string) {
  const download = page.waitForEvent("download", { timeout: 40_000 });
  await buttonOf(page, button).click();
  return readFile(await (await download).path(), "utf8");
}

/** Lets a page's imports store their first batch, and holds the rest until the function returned is called. */
export async function holdImports(page: Page) {
  await page.evaluate(() => {
    const [worker] = globalThis.workers;
    const deliver = worker.onmessage;
    const held = [];
    let importId: number;
    worker.onmessage = (event) => {
      if (event.data.id !== undefined && event.data.id === importId) return held.push(event);
      if (event.data.json?.startsWith('{"progress":{"entries"')) importId = event.data.id;
      deliver(event);
    };
    globalThis.release = () => {
      worker.onmessage = deliver;
      held.forEach(deliver);
    };
  });
  return () => page.evaluate(() => globalThis.release());
}

/** Records the page's workers and what is sent to them. Call it before opening the page. */
export function watchWorkers(page: Page) {
  return page.addInitScript(() => {
    Object.assign(globalThis, { workers: new Set(), sent: [] });
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      globalThis.workers.add(this);
      globalThis.sent.push({ kind: message.kind, id: message.id, name: message.name });
      post.call(this, message);
    };
  });
}
