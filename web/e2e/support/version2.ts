// Holds today's page to what the second release showed of its fixtures.
import { expect, type Page } from "@playwright/test";
import type { ShownDevice } from "../fixtures/v2-shown";
import { withAnimalNames } from "./games";
import { closeSheet, openPlayers, sheetOf, switchTo } from "./players";
import { buttonOf } from "./round";
import {
  listOf,
  MOVE,
  readChoices,
  readFigures,
  readRound,
  readTally,
  regionOf,
  tallyInTodaysWords,
  textsOf,
  wordsLike,
} from "./shown";
import { fixture } from "./stored";

const CHOICES = ["10+5", "Red", "Warnings", "Fair match", "Sound", "Walnut", "Animals", "Dark"];

export function shownBy(device: string): ShownDevice {
  return JSON.parse(fixture(`v2/${device}-shown.json`));
}

async function readStrength(page: Page): Promise<string[]> {
  const figure = await wordsLike(page, /(?<=heading "Strength )\d+/);
  if (figure.length === 0) return [];
  await buttonOf(page, "Latest rounds").click();
  const [rounds] = /after \d+/.exec(await sheetOf(page).innerText());
  await closeSheet(page);
  return [...figure, `${rounds} rated rounds`];
}

/** Opens the first game whose row matches, and returns what a reader finds there. A player may have no such game. */
async function readGame(page: Page, row: RegExp, read: () => Promise<object>): Promise<object | null> {
  const link = listOf(page, "Games").getByRole("link", { name: row });
  if ((await link.count()) === 0) return null;
  await link.first().click();
  await regionOf(page, "Moves").getByRole("button", { name: MOVE }).first().waitFor();
  const found = await read();
  await page.goBack();
  await listOf(page, "Games").waitFor();
  return found;
}

function readStudy(page: Page): Promise<object | null> {
  return readGame(page, /^My opening/, async () => ({
    moves: await textsOf(regionOf(page, "Moves").getByRole("button", { name: MOVE })),
    comments: await textsOf(regionOf(page, "Moves").getByText("Keep the centre")),
  }));
}

/** The analysis board shows the marks of a stored review, and makes no review of its own. */
function readReview(page: Page): Promise<object | null> {
  return readGame(page, /Level 6/, async () => ({
    marked: await textsOf(regionOf(page, "Moves").getByRole("button", { name: /mistake|blunder/ })),
  }));
}

/** Something that is read at an address, and what it must be. */
type Check = [address: string, read: () => Promise<unknown>, wanted: unknown];

/** Takes what the release showed of a player, and says where and in which words today's page has each part. */
function checksOf(page: Page, { round, standing, course, ...shown }): Record<string, Check> {
  const opponent = round.opponent[0] === "Choose names" ? "a friend" : round.opponent[0].split(" ")[0];
  // The fixtures' finished rounds are of earlier days, and a new day opens on a fresh board.
  const { status, moves } = round.status.endsWith("wins") ? { status: "Blue to move", moves: [] } : round;
  const today = (pattern: RegExp) => course.today.flatMap((line: string) => line.match(pattern) ?? []);
  const words = (pattern: RegExp) => () => wordsLike(page, pattern);
  return {
    round: ["#/", () => readRound(page), { status, moves, opponent, times: round.times }],
    settings: ["#/", () => readChoices(page, CHOICES), [round.clock, ...shown.settings].filter(Boolean)],
    tally: ["#/progress", () => readTally(page), tallyInTodaysWords(shown.tally)],
    days: ["#/progress", words(/(?<=link ")\d+ days? in a row/), today(/\d+ days? in a row/)],
    strength: ["#/progress", () => readStrength(page), standing.rating],
    headToHead: [
      "#/progress",
      () => textsOf(listOf(page, "Head to head").getByRole("listitem")),
      standing.headToHead.map((score: string) => score.replace(/^\w+ (\d+) · (.+) (\d+)$/, "You $1 – $3 $2")),
    ],
    beaten: ["#/progress", words(/\w+(?= again: beaten")/), standing.beaten.map((rung: string) => rung.split(" ")[0])],
    course: ["#/learn", () => page.getByRole("progressbar", { name: "Course" }).getAttribute("value"), course.done],
    stages: [
      "#/learn",
      words(/(?<=link ")[^"]* (\d stars?|\d+ of \d+ done)(?=")/),
      course.stages.map((stage: string) => stage.replace("A round against level 1", "Beat Pip")),
    ],
    puzzles: ["#/puzzles", () => readFigures(regionOf(page, "Your progress")), shown.puzzles],
    daily: ["#/puzzles/home", words(/(?<=link ")Daily puzzle Done/), today(/Daily puzzle Done/)],
    drills: ["#/drills", () => readFigures(regionOf(page, "Your drills")), shown.drills],
    games: [
      "#/games",
      async () => (await textsOf(listOf(page, "Games").getByRole("link"))).sort(),
      shown.games.map(withAnimalNames).sort(),
    ],
    study: ["#/games", () => readStudy(page), shown.study],
    review: ["#/games", () => readReview(page), shown.review],
    bin: ["#/games/bin", () => textsOf(listOf(page, "Bin").getByRole("button")), shown.bin],
  };
}

async function expectPlayer(page: Page, name: string, shown, leftOut: string[]): Promise<void> {
  for (const [part, [address, read, wanted]] of Object.entries(checksOf(page, shown))) {
    if (leftOut.includes(part)) continue;
    const url = new URL(address, page.url()).href;
    if (page.url() !== url) await page.goto(url);
    const message = `${name || "The nameless player"}: ${part}`;
    await expect.soft.poll(read, { message, intervals: [50, 100, 250] }).toEqual(wanted);
  }
}

async function expectNames(page: Page, { current, players }: ShownDevice): Promise<void> {
  await openPlayers(page);
  const listed = listOf(page, "Players").getByRole("listitem");
  await expect(listed).toHaveCount(Object.keys(players).length);
  await expect(listed.filter({ hasText: "Playing now" })).toContainText(`${current} Playing now`);
  await closeSheet(page);
}

async function bringBack(page: Page, name: string): Promise<void> {
  await openPlayers(page);
  await page.getByText(/^Removed players/).click();
  await buttonOf(page, `Bring back ${name}`).click();
  await closeSheet(page);
}

/** Looks at every view as each player in turn. `leftOut` names parts that are not to be checked. */
export async function expectDevice(page: Page, device: ShownDevice, leftOut: string[] = []): Promise<void> {
  await expectNames(page, device);
  for (const [name, shown] of Object.entries(device.players)) {
    if (name) await switchTo(page, name);
    await expectPlayer(page, name, shown, leftOut);
  }
  for (const [name, shown] of Object.entries(device.removed)) {
    await bringBack(page, name);
    await switchTo(page, name);
    await expectPlayer(page, name, shown, leftOut);
  }
}
