import type { Page } from "@playwright/test";
import { readLanguage } from "../build/catalogue.mjs";
import { cardsStored } from "./support/puzzles";
import { clickMove, holdBack, movesOf, openRound, RACE, roundLoaded } from "./support/round";
import { expect, test } from "./support/test";
import { startVersionHost } from "./support/versions";

const said = (tag: string, id: string): string => readLanguage(tag).texts[id];
const choose = (page: Page, label: string) => page.locator("#footer select").selectOption({ label });

/** Expects the page, its menu and its guide to agree on a language. */
async function expectLanguage(page: Page, tag: string) {
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  await expect(page.locator("#footer select")).toHaveValue(tag);
  await expect(page.locator("#guide")).toContainText(said(tag, "guide.text.controls.title"));
}

test.describe("in a Brazilian browser", () => {
  test.use({ locale: "pt-BR" });

  test("the page comes in Portuguese, and fetches no other words", async ({ page }) => {
    const words: string[] = [];
    page.on("request", (request) => words.push(...(request.url().match(/(?<=words\.)[\w-]+/) ?? [])));
    await openRound(page);
    await page.goto("#/learn");
    await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
    await expect(page).toHaveTitle(new RegExp(said("pt-BR", "app.view.learn")));
    expect([...new Set(words)]).toEqual(["pt-BR"]);
  });

  test("the guide can be read without JavaScript", async ({ browser, baseURL }) => {
    const page = await browser.newPage({ baseURL, locale: "pt-BR", javaScriptEnabled: false });
    await page.goto("");
    await expect(page.locator("#guide")).toContainText(said("pt-BR", "guide.text.controls.title"));
    await page.getByRole("link", { name: "日本語" }).click();
    await expect(page.locator("#guide")).toContainText(said("ja", "guide.text.controls.title"));
    await page.close();
  });
});

test.describe("on a plain host, which sends everyone the English page", () => {
  test.use({ locale: "de-AT", serviceWorkers: "allow" });

  test("no English is shown while the words are on their way, and they are there offline", async ({ page }) => {
    const host = await startVersionHost();
    await host.publish("one");
    const letThrough = await holdBack(page, "**/words.de.*.js");
    await page.goto(host.url, { waitUntil: "commit" });
    await expect(page.locator("#app [role=grid]")).toBeVisible();
    await page.locator("#footer").waitFor({ state: "attached" });
    const readable = await page.evaluate(() =>
      [...document.querySelectorAll("body *")]
        .filter((each) => [...each.childNodes].some((node) => node instanceof Text && /[a-z]{2}/i.test(node.data)))
        .filter((each) => each.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
        .filter((each) => getComputedStyle(each).color !== "rgba(0, 0, 0, 0)")
        .map((each) => each.textContent.trim()),
    );
    expect(readable.filter((text) => text !== "Breakthrough")).toEqual([]);
    letThrough();
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 30_000 });
    await host.remove();

    await page.goto(`${host.url}?offline`);
    await expect(page.locator("#guide")).toContainText(said("de", "guide.text.controls.title"));
    await page.goto(`${host.url}#/games`);
    await expect(page.getByRole("button", { name: said("de", "games.export") })).toBeVisible();
  });
});

test("a chosen language needs no reload, keeps the round, reaches other tabs and lasts", async ({ page, context }) => {
  await openRound(page, { computer: false, moves: "a2a3" });
  const other = await context.newPage();
  await openRound(other);
  await page.evaluate("window.sameDocument = true");
  await choose(page, "Polski");
  await expect(page.locator("#guide")).toContainText(said("pl", "guide.text.controls.title"));
  await expect(other.locator("html")).toHaveAttribute("lang", "pl");
  await clickMove(page, "h7h6");
  await expect(movesOf(page)).toHaveText(["a2-a3", "h7-h6"]);
  expect(await page.evaluate("window.sameDocument")).toBe(true);
  await page.reload();
  await roundLoaded(page);
  await expect(page.getByRole("status", { name: said("pl", "play.status") })).toBeVisible();
});

test("a language that cannot be fetched is reported, and the last one stays", async ({ page }) => {
  await openRound(page);
  await page.route("**/words.fr.*", (route) => route.abort());
  await choose(page, "Français");
  await expect(page.getByText(said("en", "language.not-loaded"))).toBeVisible();
  await expectLanguage(page, "en");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expectLanguage(page, "fr");
});

test.describe("with the site stored", () => {
  test.use({ serviceWorkers: "allow" });
  let host: Awaited<ReturnType<typeof startVersionHost>>;

  test.beforeEach(async () => {
    host = await startVersionHost();
    await host.publish("one");
  });
  test.afterEach(() => host.remove());

  function storedIn(page: Page, script: string) {
    const isStored = (name: string) => navigator.serviceWorker.controller?.scriptURL.endsWith(name);
    return page.waitForFunction(isStored, script, { timeout: 30_000 });
  }

  test("a language's address opens offline after a change of language", async ({ page }) => {
    await page.goto(`${host.url}de.html`);
    await storedIn(page, "sw.js?de");
    await choose(page, "Français");
    await storedIn(page, "sw.js?fr");
    host.stop();
    await page.reload();
    await roundLoaded(page);
    await expectLanguage(page, "fr");
    await choose(page, "Deutsch");
    await expectLanguage(page, "de");
    await page.goto(host.url);
    await roundLoaded(page);
    await expectLanguage(page, "de");
  });

  for (const [tag, address] of [
    ["de", "de"],
    ["pt-BR", "pt-br"],
  ]) {
    test(`a host may redirect ${tag}.html to ${address}`, async ({ page }) => {
      const html = await (await fetch(`${host.url}${tag}.html`)).text();
      host.faults.intercept = (name, response) => {
        if (name === `${tag}.html`) response.writeHead(308, { Location: address }).end();
        if (name === address) response.writeHead(200, { "Content-Type": "text/html" }).end(html);
        return response.writableEnded;
      };
      await page.goto(`${host.url}${tag}.html`);
      await expect(page).toHaveURL(host.url + address);
      await storedIn(page, `sw.js?${tag}`);
      await expectLanguage(page, tag);
      host.stop();
      for (const path of [address, `${tag}.html`]) {
        await page.goto(host.url + path);
        await roundLoaded(page);
        await expectLanguage(page, tag);
      }
    });
  }

  test("a language that is picked offline is not chosen", async ({ page }) => {
    const notLoaded = page.getByText(said("en", "language.not-loaded"));
    await page.goto(host.url);
    await storedIn(page, "sw.js");
    host.stop();
    await choose(page, "Polski");
    await expect(notLoaded).toBeVisible();
    await expectLanguage(page, "en");
    await host.restart();
    await page.reload();
    await roundLoaded(page);
    await expectLanguage(page, "en");
  });

  test("a language that is picked while an update waits comes with the update", async ({ page }) => {
    await page.goto(host.url);
    await storedIn(page, "sw.js");
    await host.publish("two");
    const lookForUpdate = async () => {
      await page.evaluate(() => dispatchEvent(new Event("online")));
      return page.getByText(said("en", "app.new-version")).isVisible();
    };
    await expect.poll(lookForUpdate, { timeout: 30_000 }).toBe(true);
    await choose(page, "Polski");
    const offer = page.getByRole("alert").filter({ hasText: said("en", "language.needs-update") });
    await expect(offer).toBeVisible();
    await expectLanguage(page, "en");
    await Promise.all([page.waitForEvent("load"), offer.getByRole("button", { name: "Update" }).click()]);
    await expectLanguage(page, "pl");
  });
});

test("a stored review is told in the new language", async ({ page }) => {
  await openRound(page, { start: RACE, moves: "b1b2 h3h2 a6a7 h2h1" });
  await page.goto("#/review");
  await cardsStored(page, 1);
  await choose(page, "简体中文");
  await page.reload();
  await expect(page.locator("#app")).toContainText("b1-b2");
  expect(await page.locator("#app").innerText()).not.toMatch(/[a-z]{3}/i);
});
