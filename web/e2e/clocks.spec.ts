// internal/play/round tests the arithmetic. These test that the page tells Go the truth, and shows its answer.
import type { Page } from "@playwright/test";
import { downloadBy, gamesIn, openGames } from "./support/games";
import {
  buttonOf,
  flipBoard,
  holdBack,
  inTerms,
  movesOf,
  openRound,
  opponentButtonOf,
  roundLoaded,
  type Seed,
  saveOf,
  selectTerm,
  statusOf,
  storeSave,
} from "./support/round";
import { BoardDriver, expect, expectAccessible, test } from "./support/test";

const NOON = new Date("2026-03-01T12:00:00Z").getTime();
const selectOf = (page: Page) => page.getByRole("combobox", { name: "Clock", exact: true });
const timeOf = (page: Page, side: string) => page.getByRole("timer", { name: `${side}’s time` });

async function expectTimes(page: Page, blue: string, red: string): Promise<void> {
  await expect(timeOf(page, "Blue")).toHaveText(blue);
  await expect(timeOf(page, "Red")).toHaveText(red);
}

/** From here on time passes only when the test says so. */
const stopTime = (page: Page) => page.clock.pauseAt(NOON + 3_600_000);

async function openTimed(page: Page, control: string, seed: Seed = { computer: false }): Promise<void> {
  await page.clock.install({ time: NOON });
  await openRound(page, seed);
  await selectTerm(page, "Clock", control);
  await stopTime(page);
}

function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Lets the computer's short wait pass, until it has made the move with this number. */
function awaitMove(page: Page, plies: number): Promise<void> {
  return expect(async () => {
    await page.clock.runFor(100);
    await expect(movesOf(page)).toHaveCount(plies, { timeout: 100 });
  }).toPass({ intervals: [0] });
}

test("clocks are off until chosen, and each side can have its own time", async ({ page, board }) => {
  await page.clock.install({ time: NOON });
  await openRound(page, { computer: false });
  await expect(page.getByRole("timer")).toHaveCount(0);
  await inTerms(page, async (sheet) => {
    await expect(selectOf(page).getByRole("option")).toHaveText(["Off", "1+0", "3+2", "5+0", "10+5", "Custom…"]);
    await selectOf(page).selectOption("10+5");
    await selectOf(page).selectOption("Custom…");
    await sheet.getByLabel("A different time for each side").check();
    const blue = sheet.getByRole("group", { name: "Blue" });
    await blue.getByLabel("Time to start with").selectOption("90 seconds");
    await blue.getByLabel("Added after each move").selectOption("0 seconds");
  });

  await stopTime(page);
  await board.play("a2a3 h7h6 a3a4 h6h5");
  await expectTimes(page, "1:30", "10:05");
  await selectTerm(page, "Clock", "Off");
  await expect(page.getByRole("timer")).toHaveCount(0);
  await buttonOf(page, "Bring it back").click();
  await expectTimes(page, "1:30", "10:05");
  await opponentButtonOf(page).click();
  await expect(selectOf(page)).toHaveValue("custom");
});

test("time starts once both have moved, comes from timestamps, and is restored by Undo", async ({ page, board }) => {
  await openTimed(page, "3+2");
  await page.clock.fastForward(60_000);
  await board.play("a2a3");
  await page.clock.fastForward(60_000);
  await board.play("h7h6");
  await expectTimes(page, "3:00", "3:00");

  // Each timer fires once at most, as in a throttled tab.
  await page.clock.fastForward(30_000);
  await expectTimes(page, "2:30", "3:00");
  for (const jump of [NOON + 86_400_000, NOON - 86_400_000]) {
    await page.clock.setSystemTime(jump);
    await page.clock.runFor(3000);
  }
  await expectTimes(page, "2:24", "3:00");
  await board.play("a3a4");
  await page.clock.runFor(10_000);
  await board.play("h6h5");
  await expectTimes(page, "2:26", "2:52");

  await movesOf(page).first().click();
  await page.clock.runFor(6000);
  await expectTimes(page, "2:20", "2:52");
  await buttonOf(page, "Undo").click();
  await expectTimes(page, "2:26", "3:00");
  await page.clock.runFor(5000);
  await expectTimes(page, "2:26", "2:55");
});

test("Pause covers the board, and so do hiding the tab, leaving Play and reloading", async ({ page, board }) => {
  await openTimed(page, "1+0");
  await board.play("a2a3 h7h6");
  const away = async (go: () => Promise<unknown>, back: () => Promise<unknown>): Promise<void> => {
    await go();
    await page.clock.fastForward(600_000);
    await back();
  };
  const visit = async (hash: string): Promise<void> => {
    await page.evaluate(
      (to) =>
        new Promise((done) => {
          addEventListener("hashchange", done);
          location.assign(to);
        }),
      hash,
    );
  };
  const ways = [
    () => buttonOf(page, "Pause").click(),
    () =>
      away(
        () => setHidden(page, true),
        () => setHidden(page, false),
      ),
    () =>
      away(
        () => visit("#/games"),
        () => visit("#/"),
      ),
    () =>
      away(
        () => visit("#guide"),
        () => visit("#/"),
      ),
    () => page.reload().then(() => roundLoaded(page)),
    () =>
      away(
        () => buttonOf(page, "New round").click(),
        () => buttonOf(page, "Bring it back").click(),
      ),
  ];
  for (const [index, interrupt] of ways.entries()) {
    // Less than the time between two saves, so that each way has to save for itself.
    await page.clock.runFor(1000);
    await interrupt();
    await page.clock.fastForward(600_000);
    await expect(statusOf(page)).toContainText("Blue to move");
    await expectTimes(page, `0:${59 - index}`, "1:00");
    await expect(buttonOf(page, "Hint")).toBeDisabled();
    await expect(board.grid).toHaveAttribute("inert");
    expect(await page.locator(".pause-cover").boundingBox()).toEqual(await board.grid.boundingBox());
    await expect(page.locator(".pause-cover")).toHaveCSS("background-color", /^rgb\(/);
    await buttonOf(page, "Resume").click();
  }

  await page.clock.resume();
  await buttonOf(page, "Pause").press("Enter");
  await expect(buttonOf(page, "Resume")).toBeFocused();
  await expectAccessible(page, "#app");
  await page.keyboard.press("Enter");
  await expect(board.grid.locator(":focus")).toHaveCount(1);
});

test("a second tab, which is all that a crash leaves, finds the clock paused and can take it over", async ({
  page,
  board,
  context,
}) => {
  await openTimed(page, "1+0");
  await board.play("a2a3 h7h6");
  await page.clock.runFor(10_000);
  const second = await context.newPage();
  await openRound(second);
  await expect(buttonOf(second, "Resume")).toBeVisible();
  await expectTimes(second, "0:50", "1:00");

  await flipBoard(second);
  await expect(board.grid.locator("[role=gridcell]").first()).toHaveAttribute("data-square", "h1");
  await page.clock.runFor(4000);
  await expectTimes(page, "0:46", "1:00");

  await buttonOf(second, "Resume").click();
  await expect(buttonOf(page, "Resume")).toBeVisible();
  await setHidden(page, true);
  await second.clock.runFor(6000);
  await new BoardDriver(second).play("a3a4");
  await expectTimes(page, "0:40", "1:00");
});

test("low time is announced twice, and a fallen flag is stored with the times", async ({ page, board }) => {
  await openTimed(page, "3+2");
  await board.play("a2a3 h7h6");
  await page.clock.runFor(10_000);
  await board.play("a3a4 h6h5");
  await page.clock.fastForward(141_000);
  await expect(timeOf(page, "Blue")).not.toHaveAttribute("data-low");
  await page.evaluate(() => {
    globalThis.heard = [];
    for (const region of document.querySelectorAll("[aria-live], [role=status], [role=alert]")) {
      const listen = (): void => void (region.textContent && globalThis.heard.push(region.textContent));
      new MutationObserver(listen).observe(region, { subtree: true, childList: true, characterData: true });
    }
  });
  await page.clock.runFor(30_500);
  await expectTimes(page, "0:00.5", "3:02");
  await expect(timeOf(page, "Blue")).toHaveAttribute("data-low");
  expect(await page.evaluate(() => globalThis.heard)).toEqual(["Blue has 30 seconds left", "Blue has 10 seconds left"]);

  await page.clock.runFor(500);
  await expect(statusOf(page)).toContainText(/Red wins.*time/);
  await page.clock.resume();
  await page.reload();
  await roundLoaded(page);
  await expect(statusOf(page)).toContainText(/Red wins.*time/);
  await expectTimes(page, "0:00", "3:02");
  await openGames(page);
  const { game } = JSON.parse(gamesIn(await downloadBy(page, "Export everything"))[0]);
  expect(game.ending).toEqual({ winner: "red", by: "time" });
  expect(game.pgn).toContain('[TimeControl "180+2"]');
  expect(game.pgn.replaceAll("\n", " ")).toContain("a3-a4 {[%clk 0:02:52]} 2... h6-h5 {[%clk 0:03:02]} 0-1");

  await page.goto("#/review?moves");
  await expect(page.getByRole("grid", { name: "Analysis board" })).toBeVisible();
  await page.getByRole("slider", { name: "Winning chances" }).press("End");
  await expectTimes(page, "0:00", "3:02");
  await buttonOf(page, "Back").click();
  await expectTimes(page, "2:52", "3:00");
});

test("a move that comes before the page has seen the flag fall does not overtake it", async ({ page, board }) => {
  await openTimed(page, "1+0");
  await board.play("a2a3 h7h6");
  await board.tap("a3");
  // Time passes, and no timer fires.
  await page.evaluate(() => {
    const late = performance.now() + 60_001;
    performance.now = () => late;
  });
  await board.tap("a4");
  await expect(statusOf(page)).toContainText(/Red wins.*time/);
  await expect(board.square("a4")).toHaveAccessibleName("a4, empty");
});

test("an abandoned round is taken up from Games with its times", async ({ page, board }) => {
  await openTimed(page, "3+2");
  await board.play("a2a3 h7h6");
  await page.clock.runFor(20_000);
  await board.play("a3a4");
  await page.clock.runFor(7000);
  await buttonOf(page, "New round").click();
  await page.clock.resume();
  await openGames(page);
  await page.getByRole("button", { name: /^Resume/ }).click();
  await expect(statusOf(page)).toContainText("paused");
  await expectTimes(page, "2:42", "2:53");
});

test("the computer pays nothing for its download, and keeps within its time", async ({ page, context }) => {
  const letThrough = await holdBack(context, "**/worker-*.wasm");
  // With a second left, level 10 would overdraw by taking its usual two.
  const save = JSON.parse(saveOf({ level: 10, moves: "a2a3 h7h6 b2b3" }));
  Object.assign(save.round, { terms: { clock: { initial: 60, increment: 0 } }, spent: 59_000 });
  await storeSave(page, JSON.stringify(save));
  await page.clock.install({ time: NOON });
  await openRound(page);
  await stopTime(page);
  await buttonOf(page, "Resume").click();
  await page.clock.runFor(10_000);
  await page.clock.fastForward(600_000);
  await expectTimes(page, "1:00", "0:01.0");
  await expect(statusOf(page)).toContainText("Red to move");

  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.name === "computer.move") globalThis.asked = JSON.parse(message.args);
      post.call(this, message);
    };
  });
  letThrough();
  await page.waitForFunction(() => globalThis.asked, undefined, { polling: 50 });
  expect(await page.evaluate(() => globalThis.asked.within)).toBe(40);
  await awaitMove(page, 4);
  await expect(statusOf(page)).toContainText("Blue to move");
  await expect(timeOf(page, "Red")).toHaveText("0:01.0");
});
