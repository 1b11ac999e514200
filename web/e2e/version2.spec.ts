// What the second release stored must open whole. fixtures/v2/*-shown.json is what that release showed of it.
import type { Page } from "@playwright/test";
import { expectDevice, restore, shownBy } from "./fixtures/v2-expect";
import { fixture, layStorage } from "./support/stored";
import { test } from "./support/test";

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
    await restore(page, fixture(`v2/${device}-backup.jsonl`));
    await expectDevice(page, shownBy(device), NOT_IN_A_BACKUP);
  });
}

test("the backups that the tablet already holds change nothing on it", async ({ page, context }) => {
  test.slow();
  await layStorage(context, JSON.parse(fixture("v2/tablet-storage.json")));
  await setClock(page, "tablet");
  for (const backup of ["tablet-backup-nameless", "laptop-backup", "tablet-backup"]) {
    await restore(page, fixture(`v2/${backup}.jsonl`));
  }
  await expectDevice(page, shownBy("tablet"));
});
