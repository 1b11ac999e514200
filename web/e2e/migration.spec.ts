// What the first release stored must open whole. fixtures/v1/shown.json is what that release showed of it.
import type { BrowserContext, Page } from "@playwright/test";
import { Player } from "./fixtures/v1-player";
import { DATABASE, foundOf, importFile, openGames, restoreAsSuggested, withAnimalNames } from "./support/games";
import { inMe } from "./support/players";
import { randomExport } from "./support/records.mjs";
import { buttonOf, holdBack, movesOf, openRound } from "./support/round";
import { readChoices, readFigures, readRound, readTally, regionOf, tallyInTodaysWords } from "./support/shown";
import { fixture, layStorage, readStorage, type Stored, storedByV1 } from "./support/stored";
import { expect, test } from "./support/test";

const shown = JSON.parse(fixture("v1/shown.json"));

async function expectTallyOfVersion1(page: Page): Promise<void> {
  await inMe(page, () => expect.poll(() => readTally(page)).toEqual(tallyInTodaysWords(shown.round.tally)));
}

async function expectRound(page: Page, { status, moves, checked, topLeft }): Promise<void> {
  await openRound(page);
  expect(await readRound(page)).toMatchObject({ status: /^\w+ to move/.exec(status)[0], moves });
  expect(await readChoices(page, ["Two players", "Sound", "Warnings", "Fair match"])).toEqual(checked);
  await expect(page.getByRole("gridcell").first()).toHaveAccessibleName(topLeft);
  await expectTallyOfVersion1(page);
}

async function expectPuzzles(page: Page): Promise<void> {
  const { rating, solved, inARow } = shown.puzzles;
  await page.goto("#/puzzles");
  await expect
    .poll(() => readFigures(regionOf(page, "Your progress")))
    .toEqual([`Rating ${rating}`, `Solved ${Number.parseInt(solved, 10)}`, `In a row ${inARow}`]);
  await page.goto("#/puzzles/home");
  await expect(page.getByRole("link", { name: "Daily puzzle" })).toContainText("Done today");
}

/** Version 1 showed a date as PGN writes it, and named the winning colour also in the player's own rounds. */
const reworded = (row: string) =>
  row
    .replace(/(?<=^You against Computer, level \d )(Blue|Red) won/, (_, side) =>
      side === "Blue" ? "You won" : "You lost",
    )
    .replace(/\d{4}\.\d\d\.\d\d/, (day) =>
      new Date(day.replaceAll(".", "-")).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" }),
    );
/** Holds a stored review to what version 1 said of each mistake. Accuracy is worked out anew. */
async function expectReview(page: Page, address: string, { mistakes }): Promise<void> {
  await page.goto(address.replace("analysis", "review"));
  await expect(page.locator(".review-graph circle")).toHaveCount(mistakes.length);
  for (const [verdict, cause, better] of mistakes) {
    const [, number, dots] = /^(\d+)(\.|…)/.exec(verdict);
    await page.getByRole("slider", { name: "Winning chances" }).fill("0");
    await page.getByRole("slider", { name: "Winning chances" }).fill(`${2 * Number(number) - (dots === "." ? 1 : 0)}`);
    // A beginner's bubble also has each sentence's twin, so the sentences are looked for one by one.
    for (const sentence of [...cause.split(/(?<=\.) /), better.replace(/^Better was (\S+)\..*/, "$1 was better.")]) {
      await expect(page.locator(".speaker-words")).toContainText(sentence);
    }
  }
}

/** A round that was still waiting had no address yet. */
const listOf = (games) =>
  games.map(({ address, row, waiting }) => ({ row: withAnimalNames(reworded(row)), ...(!waiting && { address }) }));

async function onItsDay(page: Page) {
  await page.clock.setFixedTime(`${shown.day}T23:00:00Z`);
  return new Player(page, page);
}

test.use({ timezoneId: "UTC" });

test("the session, the puzzles, the games with their notes and reviews, and a link", async ({ page, context }) => {
  test.slow();
  await layStorage(context, storedByV1());
  const player = await onItsDay(page);
  await expectRound(page, shown.round);
  await buttonOf(page, "Redo").click();
  await expect(movesOf(page)).toHaveCount(shown.round.moves.length + 1);
  await openGames(page);
  await expect(foundOf(page)).toHaveText(`${shown.games.length} games`);
  // The two that waited are filed at one stopped time, so their order is open.
  expect(await player.readRows()).toEqual(expect.arrayContaining(listOf(shown.games).map(expect.objectContaining)));
  await expectPuzzles(page);

  const { address: link, ...linked } = shown.link;
  expect(await player.readAnalysis(link)).toEqual(linked);
  for (const { address, comments, review, variations, mainLine } of shown.games) {
    if (comments.length > 0)
      expect(await player.readAnalysis(address)).toMatchObject({ comments, variations, mainLine });
    if (review) await expectReview(page, address, review);
  }
  const [{ stores }] = (await readStorage(context)).databases;
  const reviews = stores.games.entries.map(([, game]) => game.review).filter(Boolean);
  expect(reviews.map(({ version }) => version)).toEqual(shown.games.filter(({ review }) => review).map(() => 2));
  expect(JSON.stringify(reviews)).not.toContain("for nothing");
});

test("the dropped round comes back, and this device's own backups add nothing", async ({ page, context }) => {
  await layStorage(context, storedByV1("dropped"));
  await onItsDay(page);
  await expectRound(page, shown.afterNewRound);
  await buttonOf(page, "Bring it back").click();
  await expect(movesOf(page)).toHaveText(shown.round.moves);
  await openGames(page);
  await expect(foundOf(page)).toHaveText(`${shown.games.length + 1} games`);
  await restoreAsSuggested(page, fixture("v1/backup-earlier.jsonl"), "Added 0 games. 5 games were already here");
  await restoreAsSuggested(page, fixture("v1/backup-final.jsonl"), "Added 0 games. 12 games were already here");
  await openRound(page);
  await expectTallyOfVersion1(page);
  await expectPuzzles(page);
});

test("two backups of one device restore in another browser, as the later of them", async ({ page }) => {
  const player = await onItsDay(page);
  await openGames(page);
  await importFile(page, fixture("v1/backup-final.jsonl"), "Added 12 games");
  await restoreAsSuggested(page, fixture("v1/backup-earlier.jsonl"), "5 games were already here");
  expect(await player.readRows()).toEqual(
    shown.games.map(({ address, row }) => ({ address, row: withAnimalNames(reworded(row)) })),
  );
  await openRound(page);
  await expectTallyOfVersion1(page);
  await expect(movesOf(page)).toHaveText(shown.round.moves);
  await expectPuzzles(page);
});

function withMoreGames(count: number): Stored {
  const stored = storedByV1();
  const games = randomExport(count).split("\n\n");
  const added = games.map((pgn, order) => [order.toString(16).padStart(32, "0"), { pgn, added: 1, order }]);
  stored.databases[0].stores.games.entries.push(...added);
  return stored;
}

/** Lets a visit finish only so many writes, as if its tab were killed then. */
async function visitCutOff(context: BrowserContext, writes: number) {
  const page = await context.newPage();
  await page.addInitScript((left) => {
    const cut = (transaction: IDBTransaction) => {
      if (left-- > 0) return;
      queueMicrotask(() => transaction.abort());
      document.documentElement.dataset.cut = "";
    };
    const { transaction, createObjectStore } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      const made = transaction.apply(this, args);
      if (made.mode === "readwrite") cut(made);
      return made;
    };
    IDBDatabase.prototype.createObjectStore = function (name) {
      const store = createObjectStore.call(this, name);
      if (name === "bin") cut(store.transaction);
      return store;
    };
  }, writes);
  await page.goto("#/games");
  await page.locator("[data-cut], .games-list").first().waitFor({ state: "attached", timeout: 30_000 });
  const wasCut = (await page.locator("[data-cut]").count()) > 0;
  await page.close();
  return wasCut;
}

test("a migration that is cut off at each of its steps in turn loses nothing", async ({ page, context }) => {
  test.slow();
  const stored = withMoreGames(150);
  const ids = stored.databases[0].stores.games.entries.map(([id]) => id);
  await layStorage(context, stored);
  let visits = 0;
  while (await visitCutOff(context, Math.ceil(visits++ / 4))) {
    const [{ stores }] = (await readStorage(context)).databases;
    expect(stores.games.entries.map(([id]) => id)).toEqual(expect.arrayContaining(ids));
    expect(visits).toBeLessThan(20);
  }
  expect(visits).toBeGreaterThan(4);
  await openGames(page);
  await expect(foundOf(page)).toHaveText(`${150 + shown.games.length} games`);
  await openRound(page);
  await expectTallyOfVersion1(page);
});

const MANY = Number(process.env.MIGRATED_GAMES || 300);

test(`with ${MANY} games it shows progress, and the board is playable meanwhile`, async ({ page, context, board }) => {
  test.setTimeout(60_000 + MANY * 20);
  await layStorage(context, withMoreGames(MANY));
  const letThrough = await holdBack(page, "**/worker-*.wasm");
  await openRound(page);
  const progress = page.getByRole("progressbar", { name: "Updating your games" });
  await expect(progress).toBeVisible();
  letThrough();
  await board.play("a2a3");
  await expect(movesOf(page).last()).toHaveText("a2-a3");
  await expect(progress).toBeHidden({ timeout: 30_000 + MANY * 20 });
  await page.getByRole("link", { name: "Study", exact: true }).click();
  await expect(foundOf(page)).toHaveText(`${(MANY + shown.games.length).toLocaleString("en")} games`);
});

test("a tab that holds the old database open is named, and the migration goes on once it lets go", async ({
  page,
  context,
}) => {
  await layStorage(context, storedByV1());
  const old = await context.newPage();
  await old.route("**/bare.html", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await old.goto("bare.html");
  await old.evaluate(
    (name) =>
      new Promise((done) => {
        indexedDB.open(name).onsuccess = ({ target }) => done(void Object.assign(globalThis, { held: target.result }));
      }),
    DATABASE,
  );

  await openRound(page);
  await expect(page.getByRole("alert")).toContainText("An older version of Breakthrough is open in another tab");
  await old.evaluate(() => globalThis.held.close());
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(movesOf(page)).toHaveText(shown.round.moves);
  await expectTallyOfVersion1(page);
  await openGames(page);
  await expect(foundOf(page)).toHaveText(`${shown.games.length} games`);
});
