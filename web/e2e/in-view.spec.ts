// The board, the status, whatever the page has just said and the main buttons are in view together.
import type { Locator, Page } from "@playwright/test";
import { buttonOf, openRound, QUICK_WIN, resign, statusOf } from "./support/round";
import { expectInView } from "./support/sight";
import { BoardDriver, expect, expectNoSidewaysScroll, test } from "./support/test";

const SCREENS = [
  [375, 553],
  [360, 640],
  [390, 664],
  [390, 844],
  [553, 375],
  [667, 331],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [1280, 800],
];
const IN_PLAY = ["New round", "Undo", "Hint", "Resign", "Settings"];
const AT_THE_END = ["Rematch", "Review", "New round", "Undo", "Settings"];

test.use({ hasTouch: true });

async function onEveryScreen(page: Page, check: () => Promise<void>): Promise<void> {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    await check();
    await expectNoSidewaysScroll(page);
  }
}

async function expectTogether(page: Page, scene: string, said: Locator[], buttons = IN_PLAY): Promise<void> {
  for (const each of said) await each.waitFor({ timeout: 30_000 });
  const round = [new BoardDriver(page).grid, statusOf(page), ...buttons.map((name) => buttonOf(page, name))];
  await onEveryScreen(page, () => expectInView(page, [...round, ...said], scene));
}

test("a warning, a hint, a refusal, a win and the way back to it", async ({ page, board }) => {
  const tally = { computer: [{ level: 1, wins: 2, helped: 0, losses: 0, run: 2 }] };
  await openRound(page, { moves: QUICK_WIN.slice(0, -5), tally, settings: { warnings: true } });
  await expectTogether(page, "a warning", [page.getByText("can win at once")]);
  await buttonOf(page, "Hint").click();
  await expectTogether(page, "a hint", [page.getByText("Tap Hint again").last()]);

  // A refusal leaves after a moment, so it is asked for on each screen.
  await board.tap("b7");
  await onEveryScreen(page, async () => {
    await board.tap("b5");
    await expectInView(page, [board.grid, page.locator(".board-note p"), buttonOf(page, "Undo")], "a refusal");
  });

  await board.tap("c8");
  const told = [page.getByText("Reached the far row: b7xc8"), page.locator(".offer"), page.locator(".talk > button")];
  await expectTogether(page, "a win", told, AT_THE_END);
  await buttonOf(page, "New round").click();
  await expectTogether(page, "a new round", [buttonOf(page, "Bring it back")]);
});

test("an engine that can't be loaded, and a loss", async ({ page, context }) => {
  await context.route(/worker-\w+\.wasm/, (route) => route.abort());
  await openRound(page, { moves: "a2a3", level: 6 });
  await expectTogether(page, "an error", [page.locator(".offer"), buttonOf(page, "Try again")]);
  await page.setViewportSize({ width: 768, height: 1024 });
  await resign(page);
  const toast = page.locator(".toast");
  await toast.waitFor();
  await expectInView(page, [toast, ...AT_THE_END.map((name) => buttonOf(page, name))], "a passing message");
  await toast.waitFor({ state: "detached" });
  await expectTogether(page, "a loss", [page.getByText("good try!"), page.getByText("Blue resigned")], AT_THE_END);
});

test("face to face, both desks", async ({ page, board }) => {
  await openRound(page, { computer: false, moves: QUICK_WIN.slice(0, -5) });
  await page.getByLabel("Face to face").check();
  const expectDesks = (scene: string): Promise<void> =>
    onEveryScreen(page, async () => {
      const parts = await page.locator(".seat :is(.round-buttons button, .status-headline)").all();
      expect(parts.length).toBeGreaterThanOrEqual(9);
      await expectInView(page, [board.grid, ...parts], scene);
    });
  await expectDesks("in play");
  await board.play("b7c8");
  await expectDesks("at the end");
});

test("no view's name is cut, even with text at 200%", async ({ page }) => {
  await openRound(page);
  for (const size of ["100%", "200%"]) {
    await page.evaluate((fontSize) => Object.assign(document.documentElement.style, { fontSize }), size);
    await onEveryScreen(page, async () => {
      const places = page.locator("#nav > *");
      await expectInView(page, await places.all(), `text at ${size}`);
      expect(
        await places.evaluateAll((all) =>
          all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
        ),
      ).toEqual([]);
    });
  }
});
