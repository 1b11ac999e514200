// A player who has an earlier release installed comes back once the committed page has taken its place.
import { cpSync, rmSync } from "node:fs";
import type { Page } from "@playwright/test";
import { pageOfCommit } from "../support/commit.mjs";
import { clickMove, movesOf } from "../support/round";
import { startStaticHost } from "../support/static-host";
import { fixture, layStorage } from "../support/stored";
import { expect, test } from "../support/test";
import { expectDevice, shownBy } from "../support/version2";

const COMMITTED = new URL("../../../internal/site/dist", import.meta.url);

/** A language other than English has a page and a service worker's address of its own. */
const UPGRADES = [
  { release: "a364462", locale: "en" },
  { release: "a364462", locale: "fr" },
  { release: "53b4633", locale: "en" },
  { release: "53b4633", locale: "fr" },
];

test.use({ serviceWorkers: "allow", timezoneId: "UTC" });

/** Waits until the release is stored, puts the committed page in its place on the host, and takes the update. */
async function upgrade(page: Page, folder: string): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
  rmSync(folder, { recursive: true });
  cpSync(COMMITTED, folder, { recursive: true });
  await page.reload();
  const update = page.getByRole("button", { name: /^(Update|Mettre à jour)$/ });
  await Promise.all([page.waitForEvent("load", { timeout: 70_000 }), update.click({ timeout: 60_000 })]);
}

for (const { release, locale } of UPGRADES) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test(`an installed ${release} upgrades online, and then works offline with all that it stored`, async ({
      page,
    }) => {
      const folder = pageOfCommit(release);
      const host = await startStaticHost(folder);
      await page.goto(`${host.url}#/games`);
      await page.locator(".games-main[aria-busy=false]").waitFor();
      const buffer = Buffer.from('[White "Ann"] [Black "Bob"] 1. a2-b3 {Solid} h7-g6 1-0');
      await page.locator("input[type=file]").setInputFiles({ name: "games.pgn", mimeType: "", buffer });
      await page.getByRole("link", { name: /Ann.*Bob/ }).waitFor();
      await page.goto(`${host.url}#/`);
      await clickMove(page, "a2a3");
      await expect(movesOf(page)).toHaveCount(2);

      await upgrade(page, folder);
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
      await page.locator("#nav [href='#/learn']").waitFor();
      await clickMove(page, "b2b3");
      await expect(movesOf(page)).toHaveCount(4);
      const stored = new RegExp(locale === "en" ? "sw\\.js$" : `sw\\.js\\?${locale}$`);
      await expect
        .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL), { timeout: 60_000 })
        .toMatch(stored);

      host.stop();
      rmSync(folder, { recursive: true });
      await page.goto(`${host.url}?offline`);
      await clickMove(page, "c2c3");
      await expect(movesOf(page)).toHaveCount(6);
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
      await page.locator("#nav [href='#/games']").click();
      await page.getByRole("link", { name: /Ann.*Bob/ }).click();
      await expect(page.locator(".tree-comment")).toHaveText("Solid");
    });
  });
}

test("a family's installed 53b4633 upgrades with all that each player had", async ({ page, context }) => {
  const folder = pageOfCommit("53b4633");
  const host = await startStaticHost(folder);
  const shown = shownBy("tablet");
  await layStorage(context, JSON.parse(fixture("v2/tablet-storage.json")), host.url);
  await page.clock.setFixedTime(shown.time);
  await page.goto(host.url);
  await upgrade(page, folder);
  await expectDevice(page, shown);
  host.stop();
  rmSync(folder, { recursive: true });
});
