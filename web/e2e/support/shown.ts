// Reads what today's page shows of a player, to be held to what a released page showed.
import type { Locator, Page } from "@playwright/test";
import { withAnimalNames } from "./games";
import { closeSheet, sheetOf, tallyOf } from "./players";
import { buttonOf, inSettings, opponentButtonOf, roundLoaded, statusOf } from "./round";

export const MOVE = /[a-h]\d[-x][a-h]\d/;

export async function textsOf(found: Locator): Promise<string[]> {
  const texts = await found.allTextContents();
  return texts.map((text) => text.replace(/\s+/g, " ").trim());
}

/** Returns all that matches a pattern in what a screen reader would find on the page. */
export async function wordsLike(page: Page, pattern: RegExp): Promise<string[]> {
  const words = await page.locator("#app").ariaSnapshot();
  return words.match(new RegExp(pattern, "g")) ?? [];
}

export const regionOf = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const listOf = (page: Page, name: string) => page.getByRole("list", { name, exact: true });

export async function readRound(page: Page) {
  await roundLoaded(page);
  const [status] = await textsOf(statusOf(page));
  return {
    status: status.match(/(Blue|Red) (to move|wins)/)?.[0],
    moves: await textsOf(regionOf(page, "Moves").getByRole("button", { name: MOVE })),
    opponent: (await opponentButtonOf(page).getAttribute("aria-label")).replace("Opponent: ", ""),
    times: await textsOf(page.getByRole("timer")),
  };
}

/** Returns what is chosen in the round's terms and in the settings, of the labels that are asked about. */
export async function readChoices(page: Page, labels: string[]): Promise<string[]> {
  const chosen = new Set<string>();
  async function read(sheet: Locator): Promise<void> {
    await sheet.getByRole("radio").first().waitFor();
    const words = await sheet.ariaSnapshot();
    for (const label of labels) {
      const escaped = label.replace("+", "\\+");
      if (new RegExp(`"${escaped}[^"]*" \\[(checked|selected)\\]`).test(words)) chosen.add(label);
    }
  }
  await opponentButtonOf(page).click();
  await read(sheetOf(page));
  await closeSheet(page);
  await inSettings(page, read);
  return labels.filter((label) => chosen.has(label));
}

export async function readTally(page: Page): Promise<string[]> {
  await buttonOf(page, "Switch player").waitFor();
  return (await textsOf(tallyOf(page))).sort();
}

/** Rewords a released page's tally, which called the computer by its level. */
export function tallyInTodaysWords(lines: string[]): string[] {
  const reword = (line: string) => {
    const [, level] = /^Level (\d+)/.exec(line) ?? [];
    const name = level ? withAnimalNames(`Computer, level ${level}`) : "Echo";
    return line
      .replace(/^(Level \d+|Match me|Two players) /, "")
      .replace("Computer", name)
      .replace(/ · (\w+) (\d+)/, " – $2 $1");
  };
  return lines.map(reword).sort();
}

/** The number of puzzles that there are is left out, since a release may add some. */
export async function readFigures(region: Locator): Promise<string[]> {
  const names = await textsOf(region.getByRole("term"));
  const figures = await textsOf(region.getByRole("definition"));
  return names.map((name, index) => `${name} ${figures[index]?.replace(/ of .*/, "")}`);
}
