// Every view, in a language that shows what is not a message and what has no room to grow.
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { allLanguages, readLanguage } from "../build/catalogue.mjs";
import { buildSite } from "../build/site.mjs";
import { lostRaces } from "./support/games";
import { ratedBackup } from "./support/players";
import { pseudo, pseudoLanguage } from "./support/pseudo";
import { cardsStored } from "./support/puzzles";
import { Reader } from "./support/reader";
import { QUICK_WIN, RACE, roundLoaded, type Seed, saveOf, storeSave } from "./support/round";
import { startStaticHost } from "./support/static-host";
import { test as base, expect, phone } from "./support/test";

/** A player's own text is in Cyrillic here, so that it needs no exception. */
const GAMES = `[White "Аня"] [Black "Боря"] [Event "Клуб"] 1. a2-b3! {Хорошо} (1. a2-a3) 1... h7-g6 2. c2-c3 1-0

[White "Боря"] [FEN "${RACE}"] 1. b1-b2 h3-h2 2. a6-a7 h2-h1 0-1

1. a2-a3 h7-h5

a7b6 h2h3`;

const test = base.extend<{ reader: Reader }, { site: { folder: string; url: string } }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), "breakthrough-pseudo-"));
      await buildSite(folder, { catalogues: [pseudoLanguage(), ...allLanguages()] });
      const host = await startStaticHost(folder);
      await use({ folder, url: host.url });
      host.stop();
      await rm(folder, { recursive: true });
    },
    { scope: "worker", timeout: 280_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),
  async reader({ page }, use) {
    page.on("filechooser", () => {});
    const reader = await Reader.of(page);
    await use(reader);
    await reader.readPseudo("the end");
    expect([...reader.findings].map(([finding, scene]) => `${finding} (${scene})`)).toEqual([]);
  },
});

test.use({ ...phone, viewport: { width: 320, height: 640 }, locale: "el" });
test.describe.configure({ timeout: 180_000 });

const press = (page: Page, name: string) => page.getByRole("button", { name: pseudo(name), exact: true }).click();
const shown = (page: Page, text: string) => page.getByText(pseudo(text)).first().waitFor({ timeout: 60_000 });

async function play(page: Page, moves: string, within = "#app") {
  for (const square of moves.match(/[a-h]\d/g)) await page.locator(`${within} [data-square=${square}]`).tap();
}

async function open(page: Page, address: string, seed?: Seed) {
  if (seed) await storeSave(page, saveOf(seed));
  await page.goto(address);
}

async function importGames(page: Page) {
  await open(page, "#/games");
  await page.locator(".games-main[aria-busy=false]").waitFor({ timeout: 60_000 });
  await page.locator("input[type=file]").setInputFiles({ name: "игры", mimeType: "", buffer: Buffer.from(GAMES) });
  await page.getByRole("link", { name: "Аня" }).waitFor();
}

test("the language is about 40% longer, and the reader notices English and overflow", async ({ page, site }) => {
  const english = readLanguage("en");
  const plain = Object.keys(english.texts).filter((id) => !/[{<]/.test(english.texts[id]));
  const lengthIn = ({ texts }) => plain.map((id) => texts[id]).join("").length;
  expect(lengthIn(pseudoLanguage()) / lengthIn(english)).toBeCloseTo(1.4, 1);
  const { name, short_name, description } = JSON.parse(
    await readFile(join(site.folder, "manifest.webmanifest"), "utf8"),
  );
  expect(name + short_name + description).not.toMatch(/[a-z]/i);

  const reader = await Reader.of(page);
  await open(page, "");
  await roundLoaded(page);
  await page.evaluate(async () => {
    const stray = Object.assign(document.createElement("p"), { title: "Named", textContent: "a2-a3 soon" });
    await Promise.resolve(document.body.append(stray));
    Object.assign(stray, { textContent: "0" }).style.marginLeft = "-40px";
  });
  await reader.readPseudo("");
  expect([...reader.findings.keys()]).toEqual(["English: Named", "English: a2-a3 soon", "Too wide: p. 0"]);
});

test("a round against the computer, with hints, warnings and an ending", async ({ page, reader }) => {
  const tally = { blue: 1, helped: 1, computer: [{ level: 1, wins: 2, helped: 1, losses: 1, run: 2 }] };
  await open(page, "", { moves: QUICK_WIN.slice(0, -5), tally, settings: { warnings: true } });
  await page.locator(".advice p").waitFor({ timeout: 60_000 });
  await press(page, "Hint");
  await shown(page, "Look at the piece");
  await reader.read("a hint");
  await press(page, "Hint");
  await play(page, "h8 b7b8");
  await reader.read("a refusal");
  await press(page, "Resign");
  await reader.read("the question");
  await play(page, "c8");
  await shown(page, "well played");
  await reader.read("a win");
  await press(page, "New round");
  await play(page, "a2a3");
  await expect(page.locator("button.move")).toHaveCount(2);
  await reader.pressEverything();
});

test("a clock of one's own, a handicap, the looks and a pause", async ({ page, reader }) => {
  await open(page, "", { computer: false });
  await roundLoaded(page);
  await page.locator("#clock").selectOption("3+2");
  await reader.read("a clock");
  await page.locator("#clock").selectOption("custom");
  await page.getByLabel(pseudo("A different time for each side")).check();
  await page.getByLabel(pseudo("Time to start with")).first().selectOption("5400");
  await reader.read("two clocks");
  await press(page, "Done");
  await press(page, "Settings");
  await page.getByLabel(pseudo("Handicap")).selectOption("4");
  await reader.read("the settings");
  await press(page, "Close");
  await play(page, "b2b3 h7h6");
  await press(page, "Pause");
  await reader.read("a pause");
});

test("what could not be loaded", async ({ page, context, reader }) => {
  await context.route(/page-\w+\.wasm/, (route) => route.abort(), { times: 1 });
  await context.route(/worker-\w+\.wasm|PuzzlesView/, (route) => route.abort());
  await open(page, "", { moves: "a2a3", level: 6 });
  await page.locator(".load-failure").waitFor();
  await reader.readPseudo("the page's program");
  await press(page, "Try again");
  for (const address of ["#/", "#/analysis", "#/games", "#/review/0", "#/puzzles"]) {
    await open(page, address);
    await page
      .locator("#app")
      .getByText(new RegExp(`${pseudo("could not be loaded")}|${pseudo("is not in")}`))
      .first()
      .waitFor();
    await reader.read(address);
  }
});

test("the guide, with every step live", async ({ page, reader }) => {
  await open(page, "#rules");
  for (const exercise of await page.locator("#guide .exercise").all()) {
    await exercise.scrollIntoViewIfNeeded();
    await exercise.getByRole("grid").waitFor({ timeout: 60_000 });
  }
  await play(page, "d3d5 d4", "#rule-step");
  await shown(page, "Next rule");
  await reader.read("a step");
});

test("the course: its map, and each kind of screen", async ({ page, reader }) => {
  const screens = [
    "",
    "moving",
    "moving/moving-4",
    "opening/opening-1",
    "race/race-4",
    "race/end",
    "safety",
    "nowhere",
  ];
  for (const screen of screens) {
    await open(page, `#/learn/${screen}`);
    await page.locator(".chapter, .scene-board, .milestone, .open-failure").first().waitFor({ timeout: 60_000 });
    await reader.read(`the course ${screen}`);
  }
  await open(page, "#/learn/moving/moving-5");
  await play(page, "a1 b4 c4", ".stage");
  await shown(page, "Start over");
  await reader.read("taps");
  await open(page, "#lesson-pair");
  await play(page, "f1f2", ".stage");
  await shown(page, "Take it back");
  await reader.pressEverything(".stage");
});

test("puzzles", async ({ page, reader }) => {
  await open(page, "#/puzzles/0");
  await shown(page, "Find another");
  await reader.read("an unknown puzzle");
  await open(page, "#/puzzles/daily");
  await press(page, "Hint");
  await shown(page, "Look at the piece");
  await reader.read("a puzzle's hint");
  await press(page, "Show solution");
  await shown(page, "Analyse this position");
  await reader.read("a solution");
  await reader.pressEverything();
});

test("drills", async ({ page, reader }) => {
  await open(page, "#/drills", { start: RACE, moves: "b1b2 h3h2 a6a7 h2h1" });
  await shown(page, "No drills today");
  await reader.read("no drills");
  await page.goto("#/review");
  await cardsStored(page, 1);
  await page.clock.setFixedTime(Date.now() + 25 * 60 * 60_000);
  await page.goto("#/drills");
  await press(page, "Show solution");
  await shown(page, "Comes back tomorrow");
  await reader.read("a drill");
  await press(page, "Drop this card");
  await shown(page, "Bring back a dropped card");
  await reader.read("a dropped card");
});

test("a review and its practice", async ({ page, reader }) => {
  await open(page, "", { start: RACE, moves: "b1b2 h3h2 a6a7", computer: false });
  await roundLoaded(page);
  await play(page, "h2h1");
  await press(page, "Review");
  await shown(page, "The review is ready");
  await reader.read("the summary");
  await press(page, "All moves");
  await shown(page, "Better was");
  await reader.read("the review");
  await press(page, "Try again");
  await play(page, "c1c2");
  await shown(page, "That’s not it");
  await reader.read("a wrong try");
  await press(page, "Try again");
  await play(page, "a6a7");
  await shown(page, "Well done");
  await reader.pressEverything();
});

test("analysis of a stored game, a free board and a damaged link", async ({ page, reader }) => {
  await importGames(page);
  await page.getByRole("link", { name: "Аня" }).click();
  await shown(page, "Depth");
  await play(page, "d2d4 d3");
  await reader.read("analysis");
  for (const [index, pane] of (await page.locator(".pane-tabs button").all()).entries()) {
    await pane.click();
    await reader.settle();
    await reader.read(`analysis pane ${index}`);
  }
  await reader.pressEverything();
  await open(page, "#/analysis?game=1");
  await page.getByRole("alert").first().waitFor();
  await reader.read("a damaged link");
  await open(page, "#/analysis");
  await play(page, "d2d3");
  await reader.pressEverything();
});

test("setting up a position", async ({ page, reader }) => {
  await open(page, "#/analysis?setup=");
  await shown(page, "This position can be played");
  await play(page, "d4");
  await reader.settle();
  await reader.read("too many pieces");
  await reader.pressEverything();
});

test("My games: empty, with an import's problems, searched, and the bin", async ({ page, reader }) => {
  await open(page, "#/games");
  await shown(page, "No games yet");
  await reader.read("no games");
  await importGames(page);
  await reader.read("an import");
  await open(page, "#/games?player=Юля");
  await reader.settle();
  await reader.read("a search");
  await open(page, "#/games");
  await page
    .getByRole("button", { name: pseudo("Delete") })
    .last()
    .click();
  await reader.settle();
  await reader.pressEverything();
  await importGames(page);
  await page
    .getByRole("button", { name: pseudo("Delete") })
    .last()
    .click();
  await page.locator('a[href="#/games/bin"]').first().click();
  await page
    .getByRole("button", { name: pseudo("Restore") })
    .first()
    .waitFor();
  await reader.read("the bin");
  await reader.pressEverything();
});

test("a damaged save, and storage that is blocked", async ({ page, reader }) => {
  await storeSave(page, "{");
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await open(page, "");
  await shown(page, "set aside");
  await reader.read("a damaged save");
  await open(page, "#/games");
  await shown(page, "storage is blocked");
  await reader.pressEverything();
});

test("players, opponents and a rating", async ({ page, reader }) => {
  async function give(button: string, name: string): Promise<void> {
    await press(page, button);
    await page.keyboard.press("Enter");
    await reader.read(button);
    await page.keyboard.type(name);
    await page.keyboard.press("Enter");
  }
  await open(page, "#/progress", { computer: false });
  await page.locator("progress").waitFor();
  await reader.read("no rating yet");
  await open(page, "#/");
  await page.locator("#opponent").click();
  await give("Add my name", "Александра Сергеевна");
  await give("Add a player", "Боря");
  await reader.read("the pair");
  await press(page, "Done");
  for (const move of QUICK_WIN.split(" ")) await play(page, move);
  await page.locator(".changes li").waitFor();
  await reader.read("head to head");
  await open(page, "#/games");
  await page.locator(".games-main[aria-busy=false]").waitFor({ timeout: 60_000 });
  const buffer = Buffer.from(ratedBackup("WLWLWLWWLWLW"));
  await page.locator("input[type=file]").setInputFiles({ name: "игры", mimeType: "", buffer });
  await page.locator(".who-choice").waitFor({ timeout: 60_000 });
  await reader.read("who is who");
  await page.locator("dialog .primary").click();
  await page.locator(".games-report .games-notice").waitFor({ timeout: 60_000 });
  await reader.read("who got what");
  await open(page, "#/progress");
  await page.locator(".rating-card summary").click({ timeout: 60_000 });
  await reader.read("a rating");
  await page.locator(".player-button").click();
  await page.locator("dialog .choices .button").last().click();
  await press(page, "Remove this player");
  await page.locator(".removed-players summary").click();
});

test("insights, before and after reviews", async ({ page, reader }) => {
  await open(page, "#/insights");
  await reader.settle();
  await reader.read("no insights");
  await open(page, "#/games");
  await page.locator(".games-main[aria-busy=false]").waitFor({ timeout: 60_000 });
  const buffer = Buffer.from(lostRaces("Аня", ["Боря", "Юля"]));
  await page.locator("input[type=file]").setInputFiles({ name: "игры", mimeType: "", buffer });
  await page.locator(".games-owner .primary").waitFor();
  await reader.read("who am I");
  await page.locator(".games-owner .primary").click();
  await open(page, "#/insights");
  await page.locator(".review-many .primary").click();
  await page.locator(".insight-findings li").first().waitFor({ timeout: 60_000 });
  await reader.read("insights");
  await page.locator(".insight-findings li").first().scrollIntoViewIfNeeded();
  await reader.read("findings");
  await reader.pressEverything();
});

test("a worksheet", async ({ page, reader }) => {
  await open(page, "#/worksheet");
  await page.locator(".worksheet svg").first().waitFor({ timeout: 60_000 });
  await reader.read("a worksheet");
});
