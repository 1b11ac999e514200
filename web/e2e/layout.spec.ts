import { openRound } from "./support/round";
import { settle } from "./support/scenes";
import { expect, expectAccessible, phone, test } from "./support/test";

test.describe("on a phone", () => {
  test.use(phone);

  test("nothing shifts while loading, and every target is 44 px", async ({ page, board }) => {
    await page.addInitScript(() => {
      window.shifts = [];
      new PerformanceObserver((list) => {
        window.shifts.push(
          ...list
            .getEntries()
            .flatMap(({ sources }) => sources.map(({ node }) => node?.outerHTML?.slice(0, 120) ?? node?.data)),
        );
      }).observe({ type: "layout-shift" });
    });
    await openRound(page);
    await settle(page);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    expect(await page.evaluate("shifts")).toEqual([]);

    await board.play("a2a3", "touch");
    const targets = page.locator(".play :is(button, select, [type=radio], .switch, [role=gridcell]), #nav a");
    const small = await targets.evaluateAll((all) =>
      all
        .filter((each) => each.offsetParent && Math.min(each.offsetWidth, each.offsetHeight) < 44)
        .map((each) => each.outerHTML),
    );
    expect(small).toEqual([]);
    await expectAccessible(page, ".site-header, .play");
  });
});

test("the boards keep their size in a browser without svh units", async ({ page }) => {
  await page.route(/\/$/, async (route) => {
    const body = (await (await route.fetch()).text()).replace(/(\d)[sdl]vh/g, "$1unknown");
    await route.fulfill({ contentType: "text/html", body });
  });
  for (const viewport of [
    { width: 1280, height: 800 },
    { width: 390, height: 844 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(viewport);
    for (const address of ["#/", "#/analysis", "#/puzzles"]) {
      await page.goto(address);
      const width = () => page.evaluate(() => document.querySelector("#app [role=grid]")?.clientWidth ?? 0);
      await expect.poll(width).toBeGreaterThan(250);
      expect(await width()).toBeLessThan(viewport.height);
    }
  }
});
