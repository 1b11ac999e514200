import type { Page } from "@playwright/test";
import { openGames, reportOf, rowsOf } from "./support/games";
import { buttonOf, fromMore, movesOf, resign, roundLoaded, saveOf, storeSave } from "./support/round";
import { test as base, expect } from "./support/test";
import { startVersionHost } from "./support/versions";

const test = base.extend<{ host: Awaited<ReturnType<typeof startVersionHost>> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startVersionHost();
    await use(host);
    await host.remove();
  },
});

test.use({ serviceWorkers: "allow" });

const offerOf = (page: Page) => page.getByText("A new version of Breakthrough is ready");
const versionOf = (page: Page) => page.locator("meta[name=version]").getAttribute("content");
const storedVersions = (page: Page) => page.evaluate(async () => (await caches.keys()).map((name) => name.slice(-16)));
const comeOnline = (page: Page) => page.evaluate(() => dispatchEvent(new Event("online")));

function siteStored(page: Page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 30_000 });
}

/** A browser merges a look for a new version with one that is under way, which may have seen the old. */
function lookUntil(page: Page, found: () => Promise<boolean>) {
  return expect.poll(() => comeOnline(page).then(found), { timeout: 30_000 }).toBe(true);
}

/** Looks for a new version, and reports how installing it ended. */
function tryUpdate(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 20));
    return worker?.state ?? "redundant";
  });
}

test("after one visit, every view works with the server stopped", async ({ page, board, host }) => {
  await host.publish("one");
  const early: string[] = [];
  host.faults.intercept = (name) => void early.push(name);
  await page.goto(host.url);
  await siteStored(page);
  const beforeStoring = early.slice(0, early.indexOf("sw.js")).join();
  expect(beforeStoring).toMatch(/page-\w+\.wasm/);
  expect(beforeStoring).not.toContain("PuzzlesView");
  expect(host.missing).toEqual([]);
  host.stop();

  await page.goto(`${host.url}?from=home-screen`);
  await board.play("a2a3");
  await expect(movesOf(page)).toHaveCount(2);
  await resign(page);
  await buttonOf(page, "Review").click();
  await expect(page.getByText("The review is ready.")).toBeAttached();
  await page.getByRole("link", { name: "Puzzles", exact: true }).click();
  await page.getByRole("link", { name: "Solve", exact: true }).click();
  await buttonOf(page, "Hint").click();
  await expect(page.getByText("Look at this piece")).toBeVisible();
  await page.goto(`${host.url}#/analysis/round`);
  await expect(page.getByText(/^Depth \d+/)).toBeVisible();
  await page.locator("#nav").getByRole("link", { name: "Me", exact: true }).click();
  await expect(buttonOf(page, "Export everything")).toBeVisible();
  await page.goto(`${host.url}index.html#lesson-pair`);
  await expect(page.getByRole("grid", { name: "Exercise" })).toBeVisible();
  await expect(offerOf(page)).toBeHidden();
  await page.getByRole("link", { name: "Licences" }).click();
  await expect(page.getByText("The licences of Breakthrough")).toBeVisible();
});

test("the visit that stores the site says so, away from the board and moving nothing", async ({ page, host }) => {
  const note = page.getByText("Ready to play offline");
  const guideTop = () => page.locator("#guide").evaluate((guide: HTMLElement) => guide.offsetTop);
  await host.publish("one");
  host.faults.intercept = (name, response) => name === "notices.txt" && Boolean(response.writeHead(503).end());
  await page.goto(host.url);
  await page.waitForFunction(async () => (await caches.keys()).length > 0);
  await roundLoaded(page);
  await expect(note).toHaveCount(0);
  const top = await guideTop();

  host.faults.intercept = undefined;
  await lookUntil(page, () => note.isVisible());
  await expect(page.locator(".stage-panel").getByText("Ready to play offline")).toBeVisible();
  expect(await guideTop()).toBe(top);
  await page.reload();
  await host.publish("two");
  await lookUntil(page, () => offerOf(page).isVisible());
  await expect(note).toHaveCount(0);
});

test("a stored site plays and shows its guide", async ({ page, board, host }) => {
  await host.publish("one");
  await page.goto(host.url);
  await siteStored(page);
  host.stop();

  await page.goto(`${host.url}?again`);
  await board.play("a2a3");
  await expect(movesOf(page).first()).toHaveText("a2-a3");
  await expect(page.locator("#guide")).toBeVisible();
});

test("the real server's page can be installed, and keeps its policy offline", async ({ page, context }) => {
  await page.goto("");
  await siteStored(page);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's browser is a private one, which installs nothing.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect([errors, JSON.parse(data ?? "").display]).toEqual([[], "standalone"]);

  await context.setOffline(true);
  const response = await page.reload();
  expect(response?.fromServiceWorker()).toBe(true);
  expect(response?.headers()["content-security-policy"]).toContain("default-src 'none'");
  await roundLoaded(page);
});

test("a new version is offered to every tab, and a tab that stays keeps its own files", async ({
  page,
  context,
  board,
  host,
}) => {
  const first = await host.publish("one");
  await storeSave(page, saveOf({ computer: false, moves: "a2a3" }));
  await page.goto(host.url);
  await siteStored(page);
  const other = await context.newPage();
  await other.goto(host.url);
  await roundLoaded(other);

  const second = await host.publish("two");
  await lookUntil(page, () => offerOf(page).isVisible());
  await expect(offerOf(other)).toBeVisible();
  await board.play("h7h6");
  await expect(movesOf(page)).toHaveCount(2);
  expect(await versionOf(page)).toBe(first);

  host.stop();
  await Promise.all([page.waitForEvent("load"), buttonOf(page, "Update").click()]);
  await roundLoaded(page);
  expect(await versionOf(page)).toBe(second);
  await expect(movesOf(page)).toHaveCount(2);

  await page.waitForFunction(() => navigator.serviceWorker.onmessage);
  await other.getByRole("link", { name: "Puzzles", exact: true }).click();
  await expect(other.getByRole("link", { name: "Solve", exact: true })).toBeVisible();
  expect(await versionOf(other)).toBe(first);

  await other.close();
  await lookUntil(page, async () => String(await storedVersions(page)) === second);
  await expect(offerOf(page)).toBeHidden();
});

test("a new version that was stored while the old one was busy is still offered", async ({ page, host }) => {
  await host.publish("one");
  await page.goto(host.url);
  await siteStored(page);
  const second = await host.publish("two");

  const busy = await page.evaluate(() => setInterval(() => navigator.serviceWorker.controller?.postMessage("")));
  await expect.poll(() => tryUpdate(page), { timeout: 30_000 }).not.toBe("redundant");
  await page.waitForTimeout(500);
  await page.evaluate((timer) => clearInterval(timer), busy);

  await lookUntil(page, () => offerOf(page).isVisible());
  await page.reload();
  expect(await versionOf(page)).toBe(second);
});

test("a version that arrives cut off or mixed is never used, and is fetched again later", async ({ page, host }) => {
  const first = await host.publish("one");
  await storeSave(page, saveOf({ computer: false }));
  await page.goto(host.url);
  await siteStored(page);
  const oldPage = await page.content();
  const second = await host.publish("two");

  const faults = [
    [
      "assets/main-",
      (response) => response.writeHead(200, { "Content-Length": 9999 }).write("//", () => response.destroy()),
    ],
    ["assets/main-", (response) => response.end("// a script that ends early")],
    ["index.html", (response) => response.end(oldPage)],
  ] as const;
  for (const [file, spoil] of faults) {
    host.faults.intercept = (name, response) => {
      if (name.startsWith(file)) spoil(response);
      return name.startsWith(file);
    };
    expect(await tryUpdate(page)).toBe("redundant");
  }
  await page.reload();
  await roundLoaded(page);
  expect(await versionOf(page)).toBe(first);
  await expect(offerOf(page)).toBeHidden();

  host.faults.intercept = undefined;
  await lookUntil(page, () => offerOf(page).isVisible());
  // A plain reload is enough: nobody has to accept the offer, or close every tab.
  await page.reload();
  expect(await versionOf(page)).toBe(second);
});

test("a first download that is cut off is finished later, and an emptied cache is filled again", async ({
  page,
  host,
}) => {
  const version = await host.publish("one");
  const cutOff = new Promise((resolve) => {
    host.faults.intercept = (name, response) => {
      if (name.includes("PuzzlesView")) resolve(response.destroy());
      return response.destroyed;
    };
  });
  await storeSave(page, saveOf({ computer: false }));
  await page.goto(host.url);
  await cutOff;
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.getRegistration().then(Boolean))).toBe(false);
  host.faults.intercept = undefined;
  await lookUntil(page, () => page.evaluate(() => navigator.serviceWorker.controller !== null));

  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await roundLoaded(page);
  await expect.poll(() => page.evaluate(() => caches.match("index.html").then(Boolean))).toBe(true);
  expect(await storedVersions(page)).toEqual([version]);
});

test.describe("over plain HTTP on a home network", () => {
  const home = "http://home.test/";
  test.use({ baseURL: home });

  test("the game plays, saves, copies and imports with no secure context", async ({ page, context, board }) => {
    await context.route(`${home}**`, (route) =>
      route.fulfill({ path: `.site/${route.request().url().slice(home.length) || "index.html"}` }),
    );
    await page.goto("");
    expect(await page.evaluate("navigator.serviceWorker ?? navigator.locks ?? navigator.clipboard")).toBeUndefined();
    await board.play("a2a3");
    await expect(movesOf(page)).toHaveCount(2);
    await page.reload();
    await roundLoaded(page);
    await expect(movesOf(page)).toHaveCount(2);

    await fromMore(page, "Analyse or share this round");
    await buttonOf(page, "Share").click();
    await page.getByText("More formats").click();
    await buttonOf(page, "Copy game").click();
    await expect(page.getByText("Game copied.")).toBeVisible();
    await openGames(page);
    await page.keyboard.press("ControlOrMeta+V");
    await expect(reportOf(page)).toContainText("Added 1 game");
    await page.reload();
    await expect(rowsOf(page)).toHaveText([/You against Clover/]);
  });
});
