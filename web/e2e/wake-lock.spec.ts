import type { Page } from "@playwright/test";
import { buttonOf, movesOf, openRound, resign, selectTerm } from "./support/round";
import { expect, test } from "./support/test";

/** Stands in for the device, since a browser with no screen refuses every wake lock. */
function countWakeLocks() {
  const locks = { asked: 0, held: 0 };
  Object.assign(globalThis, { locks });
  navigator.wakeLock.request = async () => {
    locks.asked++;
    locks.held++;
    return { release: async () => locks.held-- };
  };
}

const expectLocks = (page: Page, locks: object) => expect.poll(() => page.evaluate("locks")).toEqual(locks);

async function openTimedRound(page: Page) {
  await openRound(page, { computer: false });
  await selectTerm(page, "Clock", "10+5");
}

test("the screen is kept awake while a clock runs, and only then", async ({ page, board }) => {
  await page.addInitScript(countWakeLocks);
  await openTimedRound(page);
  await expectLocks(page, { asked: 0, held: 0 });
  await board.play("a2a3 h7h6 a3a4");
  await expectLocks(page, { asked: 1, held: 1 });
  await buttonOf(page, "Pause").click();
  await expectLocks(page, { asked: 1, held: 0 });
  await buttonOf(page, "Resume").first().click();
  await expectLocks(page, { asked: 2, held: 1 });
  await resign(page);
  await expectLocks(page, { asked: 2, held: 0 });
});

test("a device that refuses to stay awake troubles nobody", async ({ page, board }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = () => Promise.reject(new DOMException("low battery", "NotAllowedError"));
  });
  await openTimedRound(page);
  await board.play("a2a3 h7h6 a3a4");
  await resign(page);
  await expect(movesOf(page)).toHaveCount(3);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
