import type { Page } from "@playwright/test";
import { analysisBoardOf, downloadBy, foundOf, gamesIn, goToView, importAs, rivalry, rowsOf } from "./support/games";
import { studyBoardOf } from "./support/practise";
import { buttonOf } from "./support/round";
import { expect, phone, test } from "./support/test";

const DAY_MS = 24 * 60 * 60_000;

const linkOf = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

test.use(phone);

test("a player imports their games, prepares for their hardest opponent, and practises the next day", async ({
  page,
}) => {
  await importAs(page, "Ann", rivalry("Ann", "Bob"));
  await buttonOf(page, "See your insights").tap();
  await expect(page.getByRole("region", { name: "Your hardest opponent" })).toContainText(/Bob\s*You won 1 of 4 games/);
  await linkOf(page, "Prepare").tap();
  await expect(page.getByRole("region", { name: "Openings that went badly" }).getByRole("link")).toHaveText([
    /^As Red you lost 2 of 2 games/,
    /^As Blue you lost this game/,
  ]);
  await expect(page.getByRole("region", { name: "How they open" })).toContainText("As Blue, in 2 of 2 games");
  await expect(buttonOf(page, "Make a study")).toBeInViewport();
  await buttonOf(page, "Make a study").tap();
  await expect(linkOf(page, "Practise As Red")).toBeVisible({ timeout: 40_000 });
  await buttonOf(page, "Update the plan").tap();
  await expect(linkOf(page, "Practise As Red")).toBeVisible({ timeout: 40_000 });
  await linkOf(page, "See moves As Red").tap();
  await expect(analysisBoardOf(page).grid.getByRole("gridcell").first()).toHaveAttribute("aria-label", /^h1/);

  await page.clock.setSystemTime(Date.now() + DAY_MS);
  await page.goto("about:blank");
  await page.goto("");
  await goToView(page, "My games");
  await expect(foundOf(page)).toHaveText("7 games");
  await expect(rowsOf(page).first()).toContainText("As Red against Bob");
  const stored = gamesIn(await downloadBy(page, "Export everything")).map((line) => JSON.parse(line).game);
  const { pgn } = stored.find(({ name }) => name === "As Red against Bob");
  // The main line is the latest loss, up to the move that gave a piece away or an earlier mistake.
  const mainLine = pgn.replace(/\{[^}]*\}/g, "").replace(/\([^)]*\)/g, "");
  const moves = [...mainLine.matchAll(/([a-h]\d)[-x]([a-h]\d)/g)].map(([, from, to]) => from + to);
  expect(moves.slice(0, 3)).toEqual(["b2c3", "g7f6", "g2f3"]);
  expect(moves).not.toContain("f5e4");

  await page.getByRole("button", { name: "Practise As Red against Bob" }).tap();
  const board = studyBoardOf(page);
  for (let ply = 1; ply < moves.length; ply += 2) {
    await expect(board.square(moves[ply - 1].slice(2))).toHaveAttribute("aria-label", /Blue piece.*last move/);
    await board.play(moves[ply], "touch");
  }
  await expect(page.locator(".speaker-words")).toContainText(/gives you a \d+% chance\. The game went/);
  await expect(page.getByText("1 of 2 done")).toBeVisible();
});
