import type { Page } from "@playwright/test";
import { chooseBackup, closeSheet, givePlayer, openPlayers, ratedBackup, restoreInMe } from "../support/players";
import { buttonOf } from "../support/round";
import type { Scene } from "../support/scenes";
import { fixture } from "../support/stored";

/** Restores a backup, and opens Me afresh, without the report. */
async function restore(page: Page, backup: string): Promise<void> {
  await restoreInMe(page, backup);
  await page.reload();
  await page.getByRole("region", { name: "Badges" }).waitFor();
}

function family(): string {
  const names = { Ann: "Анна", Ben: "Александра Петрова", Cleo: "Ян", Gus: "Зоя", Dee: "Даша" };
  const backup = fixture("v2/tablet-backup.jsonl");
  return backup.replace(/(?<="name\\?":\\?")[^"\\]+/g, (name) => names[name] ?? "Имя");
}

export const scenes: Scene[] = [
  {
    name: "a newcomer",
    async open(page) {
      await page.goto("#/progress");
      await page.getByRole("region", { name: "Badges" }).waitFor();
    },
  },
  {
    name: "one of a family, with all badges shown",
    async open(page) {
      await page.clock.setFixedTime(JSON.parse(fixture("v2/tablet-shown.json")).time);
      await restore(page, family());
      await buttonOf(page, "Show all").click();
      await page.evaluate(() => scrollTo(0, 0));
    },
  },
  {
    name: "a strength",
    async open(page) {
      await page.clock.setFixedTime(1_701_900_000_000);
      await restore(page, ratedBackup("WLWLWLWLWWLWWLWWWLWWW"));
      await buttonOf(page, "Latest rounds").waitFor();
    },
  },
  {
    name: "everyone at a glance",
    async open(page) {
      await page.clock.setFixedTime(JSON.parse(fixture("v2/tablet-shown.json")).time);
      await restore(page, family());
      await page.getByRole("link", { name: "Everyone at a glance" }).click();
      await page.getByRole("table").waitFor();
    },
  },
  {
    name: "the players",
    async open(page) {
      await openPlayers(page);
      await givePlayer(page, "Add a player", "Александра Петрова");
      await page.getByText("Playing now").waitFor();
    },
  },
  {
    name: "a player's form",
    async open(page) {
      await openPlayers(page);
      await givePlayer(page, "Add a player", "Анна");
      await buttonOf(page, "Edit Анна").click();
      await page.getByText("Listed twice?").click();
    },
  },
  {
    name: "the settings",
    async open(page) {
      await page.goto("#/progress");
      await buttonOf(page, "Settings").click();
    },
  },
  {
    name: "whose progress a backup has",
    async open(page) {
      await openPlayers(page);
      await givePlayer(page, "Add a name", "Анна");
      await closeSheet(page);
      await chooseBackup(page, family());
      await buttonOf(page, "Restore").waitFor();
    },
  },
];
