// What the second release stored must open whole. fixtures/v2/*-shown.json is what that release showed of it.
import type { Page } from "@playwright/test";
import { restoreInMe } from "./support/players";
import { fixture, layStorage } from "./support/stored";
import { test } from "./support/test";
import { expectDevice, shownBy } from "./support/version2";

/** A backup leaves out the bin. */
const NOT_IN_A_BACKUP = ["bin"];

test.use({ timezoneId: "UTC" });

function setClock(page: Page, device: string): Promise<void> {
  return page.clock.setFixedTime(shownBy(device).time);
}

for (const device of ["tablet", "phone"]) {
  test(`the ${device} opens with all that each player had`, async ({ page, context }) => {
    test.slow();
    await layStorage(context, JSON.parse(fixture(`v2/${device}-storage.json`)));
    await setClock(page, device);
    await expectDevice(page, shownBy(device));
  });

  test(`the ${device}'s backup restores it in a clean browser`, async ({ page }) => {
    test.slow();
    await setClock(page, device);
    await restoreInMe(page, fixture(`v2/${device}-backup.jsonl`));
    await expectDevice(page, shownBy(device), NOT_IN_A_BACKUP);
  });
}

test("the backups that the tablet already holds change nothing on it", async ({ page, context }) => {
  test.slow();
  await layStorage(context, JSON.parse(fixture("v2/tablet-storage.json")));
  await setClock(page, "tablet");
  for (const backup of ["tablet-backup-nameless", "laptop-backup", "tablet-backup"]) {
    await restoreInMe(page, fixture(`v2/${backup}.jsonl`));
  }
  await expectDevice(page, shownBy("tablet"));
});
