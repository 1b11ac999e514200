// Takes the pictures of the README and the manual, into docs/pictures.
import type { Browser, Page } from "@playwright/test";
import { restoreCourse } from "../support/course";
import { importFile, openGames, rowsOf } from "../support/games";
import { restoreInMe } from "../support/players";
import { buttonOf, clickMove, openRound, WHOLE_GAME } from "../support/round";
import { allScenes, type Scene, settle } from "../support/scenes";
import { fixture } from "../support/stored";
import { BoardDriver, test } from "../support/test";

type Open = Scene["open"];

const PHONE = { viewport: { width: 390, height: 710 }, hasTouch: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const GAP = 24;

const scenes = await allScenes();

function scene(name: string): Open {
  const found = scenes.find((each) => each.name === name);
  if (!found) throw new Error(`There is no scene "${name}".`);
  return found.open;
}

function reviewed(page: Page): Promise<void> {
  return page.locator("[data-work=done]").waitFor();
}

async function middleGame(page: Page): Promise<void> {
  await openRound(page, { moves: WHOLE_GAME.split(" ", 26).join(" "), level: 6 });
  await new BoardDriver(page).tap("e4", "mouse");
  // The opponent's remark comes from the worker.
  await page.waitForTimeout(4000);
}

async function firstWin(page: Page): Promise<void> {
  await openRound(page, { moves: WHOLE_GAME.slice(0, -5), level: 2, human: "red" });
  await clickMove(page, WHOLE_GAME.slice(-4));
  await buttonOf(page, "Rematch").waitFor();
  // The remark and the badge come from the worker.
  await page.waitForTimeout(1500);
}

async function story(page: Page): Promise<void> {
  await openRound(page, { moves: WHOLE_GAME, level: 6, human: "red" });
  await page.goto("#/review");
  await reviewed(page);
}

async function trail(page: Page): Promise<void> {
  await restoreCourse(page, "moving");
  await page.goto("#/learn");
  await page.reload();
  await page.getByRole("link", { name: /^Continue/ }).waitFor();
}

async function analysis(page: Page): Promise<void> {
  await openGames(page);
  await importFile(page, `[White "Ann"] [Black "Ben"] ${WHOLE_GAME} 0-1`, "Added");
  await rowsOf(page).first().click();
  await page.getByRole("link", { name: "Review" }).click();
  await reviewed(page);
  await page.goBack();
  await page.locator(".tree-move").nth(15).click();
  await page.locator(".chances[role=meter]").waitFor();
  // The engine's lines grow for a while.
  await page.waitForTimeout(4000);
}

async function family(page: Page): Promise<void> {
  await page.clock.setFixedTime(JSON.parse(fixture("v2/tablet-shown.json")).time);
  await restoreInMe(page, fixture("v2/tablet-backup.jsonl"));
  await page.reload();
  await page.getByRole("region", { name: "Badges" }).waitFor();
}

async function players(page: Page): Promise<void> {
  await family(page);
  await buttonOf(page, "Switch player").click();
  await page.getByText("Playing now").waitFor();
}

/** Photographs a screen in a browser profile of its own. */
async function photograph(browser: Browser, device: object, open: Open): Promise<Buffer> {
  const context = await browser.newContext(device);
  // Nothing is being timed, so a busy machine may take as long as it needs.
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  await open(page);
  await page.mouse.move(0, 0);
  await settle(page);
  const picture = await page.screenshot();
  await context.close();
  return picture;
}

/** Saves screens side by side, in frames, on a ground that is clear so that it suits any reader's theme. */
function picture(name: string, device: typeof DESKTOP, screens: Open[]): void {
  test(name, async ({ browser, page }) => {
    const frame = "border:4px solid #2b3350;border-radius:24px";
    let images = "";
    for (const open of screens) {
      const png = await photograph(browser, device, open);
      images += `<img style="${frame}" src="data:image/png;base64,${png.toString("base64")}">`;
    }
    await page.setContent(`<main style="display:flex;width:max-content;gap:${GAP}px">${images}</main>`);
    await page.locator("main").screenshot({ path: `../docs/pictures/${name}.png`, omitBackground: true });
  });
}

picture("phones", PHONE, [trail, middleGame, story]);
picture("play", PHONE, [scene("play: a first visit"), scene("play: the terms"), firstWin]);
picture("learn", PHONE, [
  scene("learn: an idea"),
  scene("puzzles: the home"),
  scene("puzzles: a puzzle that is solved"),
]);
picture("study", DESKTOP, [analysis]);
picture("me", PHONE, [family, players]);
