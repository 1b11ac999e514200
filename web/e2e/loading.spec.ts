import { fileURLToPath } from "node:url";
import { buttonOf, holdBack, movesOf, radioOf, roundLoaded } from "./support/round";
import { expect, test } from "./support/test";

test("a script or .wasm that fails to load can be tried again, and an early move is kept", async ({ page, board }) => {
  await page.route("**/main-*.js", (route) => route.abort());
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(page.locator("#guide")).toBeVisible();

  await page.unrouteAll();
  const cutOff = Buffer.from("\0asm\x01\0\0\0\x01\x40");
  await page.route("**/page-*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: cutOff }));
  await page.getByRole("link", { name: "Try again" }).click();
  await expect(buttonOf(page, "Try again")).toBeVisible();
  await board.play("a2a3");
  await page.unrouteAll();
  await buttonOf(page, "Try again").click();
  await roundLoaded(page);
  await expect(movesOf(page).first()).toHaveText("a2-a3");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the round needs only the first part of the catalogue, and no view is drawn without the rest", async ({
  page,
  board,
}) => {
  const letThrough = await holdBack(page, "**/words.en.rest-*.js");
  await page.goto("");
  await roundLoaded(page);
  await radioOf(page, "Two players").check();
  await board.play("a2a4");
  await expect(page.locator(".refusal")).toHaveText("Pieces move one square at a time");
  const viewArrived = page.waitForResponse("**/AnalysisView-*.js");
  await page.goto("#/analysis");
  await (await viewArrived).finished();
  await expect(page.locator("#app")).toHaveText("Loading…");
  letThrough();
  await expect(page.getByRole("grid", { name: "Analysis board" })).toBeVisible();
});

test("without WebAssembly the page says so, and the guide is there", async ({ page }) => {
  await page.addInitScript("delete globalThis.WebAssembly");
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  await expect(page.getByRole("heading", { name: "How to play" })).toBeInViewport();
  await expect(page.getByText("loading…")).toBeHidden();
});

test("a browser that refuses WebAssembly under the page's policy is not told to check its connection", async ({
  browser,
  baseURL,
}) => {
  // This page is apart from the usual one, which fails a test for any violation of the policy.
  const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await page.route("/", async (route) => {
    const response = await route.fetch();
    const headers = response.headers();
    headers["content-security-policy"] = headers["content-security-policy"].replace("'wasm-unsafe-eval'", "");
    await route.fulfill({ response, headers });
  });
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("This browser is too old for it");
  await page.close();
});

test.describe("a browser without :has()", () => {
  const tooOld = /^This browser is too old .* Chrome or Edge 105, Firefox 121, Safari 16 or newer\.$/;

  test.beforeEach(({ page }) =>
    page.route("/", async (route) => {
      const html = await (await route.fetch()).text();
      await route.fulfill({ contentType: "text/html", body: html.replaceAll("selector(:has(", "selector(:unknown(") });
    }),
  );

  test("is told that it is too old, and is not locked out of the player's games", async ({ page, board }) => {
    await page.goto("");
    await board.play("a2a3");
    await expect(movesOf(page)).toHaveCount(2);
    await expect(page.getByRole("alert")).toHaveText(tooOld);
  });

  test("is told nothing else when it cannot run the script", async ({ page }) => {
    await page.route("**/main-*.js", (route) => route.abort());
    await page.goto("");
    await expect(page.locator("#guide")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveText(tooOld);
  });
});

test("the site plays from a sub-path of a host that does not know .wasm", async ({ page, context, board }) => {
  await context.route("**/*", (route) => {
    const [, name] = new URL(route.request().url()).pathname.split("/games/breakthrough/");
    if (name === undefined) return route.abort();
    const path = fileURLToPath(new URL(`../.site/${name || "index.html"}`, import.meta.url));
    return route.fulfill({ path, contentType: name.endsWith(".wasm") ? "application/octet-stream" : undefined });
  });
  await page.goto("games/breakthrough/");
  await roundLoaded(page);
  await board.play("a2a3");
  await expect(movesOf(page)).toHaveCount(2, { timeout: 30_000 });
});

test("taps and drags on the board are kept until the script arrives", async ({ page, board }) => {
  const letThrough = await holdBack(page, "**/main-*.js");
  await page.goto("", { waitUntil: "commit" });
  await radioOf(page, "Two players").click();
  await board.play("a2a3");
  await board.play("h7h6", "drag");
  letThrough();
  await expect(movesOf(page)).toHaveText(["a2-a3", "h7-h6"], { timeout: 30_000 });
  await expect(buttonOf(page, "Opponent: a friend")).toBeVisible();
});

test("a move is on the board before the program has come, and a reload does not lose it", async ({ page, board }) => {
  const letThrough = await holdBack(page, "**/page-*.wasm");
  await page.goto("");
  await board.play("c2d3");
  await expect(board.square("d3")).toHaveAttribute("aria-label", /Blue piece/);
  await page.reload();
  await expect(board.square("d3")).toHaveAttribute("aria-label", /Blue piece/);
  letThrough();
  await expect(movesOf(page)).toHaveText(["c2-d3", /^[a-h]7-[a-h]6$/]);
});

test("the first levels answer with no worker", async ({ page, board }) => {
  await holdBack(page.context(), "**/worker-*");
  await page.goto("");
  await board.play("a2a3");
  await expect(movesOf(page)).toHaveCount(2);
});
