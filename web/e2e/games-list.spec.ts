import { foundOf, importFile, openGames, rowsOf } from "./support/games";
import { randomExport } from "./support/records.mjs";
import { buttonOf } from "./support/round";
import { layStorage, storedByV1 } from "./support/stored";
import { expect, test } from "./support/test";

test("Back returns to the row, with as many rows as were shown", async ({ page }) => {
  await openGames(page);
  await importFile(page, randomExport(70), "Added 70 games");
  await buttonOf(page, "Show more").click();
  const row = rowsOf(page).nth(44);
  await row.evaluate((link) => link.scrollIntoView({ block: "center" }));
  await row.hover();
  const { y } = await row.boundingBox();
  await row.click();
  await expect(page.getByRole("grid", { name: "Analysis board" })).toBeVisible();
  await page.goBack();
  await expect(row).toBeFocused();
  await expect(rowsOf(page)).toHaveCount(60);
  expect(Math.abs((await row.boundingBox()).y - y)).toBeLessThan(2);
});

test("while the games of an earlier version are rewritten, the list says so", async ({ page, context }) => {
  const stored = storedByV1();
  const { entries } = stored.databases[0].stores.games;
  for (let extra = 0; extra < 100; extra++)
    entries.push([`extra${extra}`, { pgn: `[Round "${extra}"] 1. a3 *`, added: 1 }]);
  entries.at(-1)[1].pgn = "1. a3 {Remember this} *";
  await layStorage(context, stored);
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    const allowed = new Promise((release) => Object.assign(globalThis, { release }));
    Worker.prototype.postMessage = function (...args) {
      if (args[0].name === "library.check") void allowed.then(() => post.apply(this, args));
      else post.apply(this, args);
    };
  });
  await page.goto("#/games");
  await expect(page.getByText("Your games are being updated")).toBeVisible({ timeout: 30_000 });
  await page.evaluate(() => globalThis.release());
  await expect(foundOf(page)).toHaveText("112 games", { timeout: 30_000 });
  await page.getByRole("searchbox").fill("remember this");
  await expect(foundOf(page)).toHaveText("1 of 112 games");
});
