import { expect, type Locator, type Page } from "@playwright/test";
import { buttonOf } from "./round";

export const sheetOf = (page: Page): Locator => page.getByRole("dialog");

/** Goes to Me on whichever host the page is at. */
function goToMe(page: Page): Promise<unknown> {
  return page.goto(page.url() === "about:blank" ? "#/progress" : new URL("#/progress", page.url()).href);
}

/** Goes to Me, and opens the list of players. */
export async function openPlayers(page: Page): Promise<void> {
  await goToMe(page);
  await buttonOf(page, "Switch player").click();
}

/** Fills in the form that a button of the open sheet leads to. */
export async function givePlayer(page: Page, button: string, name: string, face?: string): Promise<void> {
  await buttonOf(page, button).click();
  if (face) await page.getByRole("radio", { name: face }).check();
  await sheetOf(page).getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
}

export async function closeSheet(page: Page): Promise<void> {
  await sheetOf(page).getByRole("button", { name: "Close" }).first().click();
  await sheetOf(page).waitFor({ state: "detached" });
}

/** Does something in Me, and goes back to where the page was. */
export async function inMe<T>(page: Page, work: () => Promise<T>): Promise<T> {
  const address = page.url();
  await goToMe(page);
  await buttonOf(page, "Switch player").waitFor();
  const result = await work();
  await page.goto(address.includes("#") ? address : new URL("#/", page.url()).href);
  return result;
}

/** Names the device's first player and adds a second, who then plays. */
export function addTwoPlayers(page: Page, first: string, second: string): Promise<void> {
  return inMe(page, async () => {
    await buttonOf(page, "Switch player").click();
    await givePlayer(page, "Add a name", first);
    await givePlayer(page, "Add a player", second);
    await buttonOf(page, `Edit ${second}`).waitFor();
    await closeSheet(page);
  });
}

export function switchTo(page: Page, name: string): Promise<void> {
  return inMe(page, async () => {
    await buttonOf(page, "Switch player").click();
    await sheetOf(page)
      .getByRole("button", { name: new RegExp(`^${name}`) })
      .click();
    await sheetOf(page).waitFor({ state: "detached" });
  });
}

/** The lines of the tally in Me, such as "You 1 – 0 Pip". */
export const tallyOf = (page: Page): Locator => page.getByRole("list", { name: "Rounds won" }).getByRole("listitem");

export function expectTally(page: Page, lines: Array<string | RegExp>): Promise<void> {
  return inMe(page, () => expect(tallyOf(page)).toHaveText(lines));
}

/** Gives Me's own file input a backup. */
export async function chooseBackup(page: Page, backup: string): Promise<void> {
  await page.goto("#/progress");
  const file = { name: "копия", mimeType: "text/plain", buffer: Buffer.from(backup) };
  await page.locator("input[type=file]").setInputFiles(file);
}

/** Restores a backup, and takes the page's suggestions if it asks who is who. */
export async function restoreInMe(page: Page, backup: string): Promise<void> {
  await page.goto("about:blank");
  await chooseBackup(page, backup);
  const question = sheetOf(page).getByRole("button", { name: "Restore", exact: true });
  const report = page.getByRole("status", { name: "Import and export" }).filter({ hasText: /\w/ });
  await expect(question.or(report).first()).toBeVisible({ timeout: 40_000 });
  if (await question.isVisible()) await question.click();
  await expect(report).toBeVisible({ timeout: 40_000 });
}

/** A backup of rated rounds against Match me, a day apart: W for a win and L for a loss. */
export function ratedBackup(results: string): string {
  const events = [...results].map((result, index) => ({
    event: {
      id: `rated-${index}`,
      time: 1_700_000_000_000 + index * 86_400_000,
      source: "tablet",
      round: { id: `round-${index}`, result: result === "W" ? "won" : "lost", rated: 660 + 20 * index },
    },
  }));
  const head = { format: "breakthrough-backup", version: 2, head: { saved: 1, games: 0, sections: {} } };
  return [head, ...events, { end: true }].map((line) => JSON.stringify(line)).join("\n");
}
