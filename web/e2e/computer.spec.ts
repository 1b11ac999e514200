import {
  buttonOf,
  chooseTerm,
  holdBack,
  movesOf,
  openRound,
  radioOf,
  roundLoaded,
  skipThinkingPause,
  statusOf,
} from "./support/round";
import { expect, test } from "./support/test";

/** The first level that the worker plays. The page's own program plays those below. */
const level = 6;

/** Keeps the computer's moves from the page until `release()`, and records what it is sent. */
function holdAnswers(page) {
  return page.addInitScript(() => {
    Object.assign(window, { held: [], sent: [] });
    window.release = () => window.held.splice(0).map((deliver) => deliver());
    window.Worker = class extends Worker {
      moveIds = new Set();
      set onmessage(receive) {
        super.onmessage = (event) =>
          this.moveIds.has(event.data.id) ? window.held.push(() => receive(event)) : receive(event);
      }
      postMessage(message) {
        if (message.name === "computer.move") this.moveIds.add(message.id);
        if (this.moveIds.has(message.id)) window.sent.push(message.kind);
        super.postMessage(message);
      }
    };
  });
}

test("a stale move never lands after New round, Undo or a change of opponent", async ({ page, board }) => {
  await skipThinkingPause(page);
  await holdAnswers(page);
  await openRound(page, { level });
  for (const interrupt of [
    () => buttonOf(page, "New round").click(),
    () => buttonOf(page, "Undo").click(),
    () => chooseTerm(page, "Two players"),
  ]) {
    await board.play("a2a3");
    await expect(statusOf(page)).toContainText("Ember is thinking");
    await page.waitForFunction(() => window.held.length === 1);
    await interrupt();
    await page.evaluate("release(); new Promise((done) => setTimeout(done, 30))");
    await expect.poll(() => board.squaresWith("last move")).toHaveLength(0);
    await expect(movesOf(page)).toHaveCount(0);
  }
  expect(await page.evaluate("sent.filter((kind) => kind === 'cancel').length")).toBe(3);
  await radioOf(page, "Computer").check();
  await expect(movesOf(page)).toHaveText(["a2-a3"]);
});

test("a piece picked up while the computer thinks stays chosen, and a reload resumes", async ({ page, board }) => {
  await holdAnswers(page);
  await openRound(page, { level });
  await board.play("a2a3");
  await page.reload();
  await roundLoaded(page);
  await board.tap("h2");
  await page.waitForFunction(() => window.held.length === 1);
  await page.evaluate("release()");
  await expect(statusOf(page)).toHaveText(/Blue to move.*Red moved/);
  expect(await board.squaresWith("legal move")).toEqual(["g3", "h3"]);
  await buttonOf(page, "Undo").click();
  await expect(movesOf(page)).toHaveCount(0);
});

test("nor does one of the first levels, whose network comes late", async ({ page, board }) => {
  await skipThinkingPause(page);
  const letThrough = await holdBack(page, "**/network-*.bin");
  await openRound(page);
  await board.play("a2a3");
  await buttonOf(page, "Undo").click();
  await board.play("h2h3");
  letThrough();
  await expect(movesOf(page)).toHaveText(["h2-h3", /6$/]);
  await expect(statusOf(page)).toContainText("Blue to move");
});

for (const [file, seed] of [
  ["worker-*.wasm", { level }],
  ["network-*.bin", {}],
  ["network-*.bin", { level }],
  ["wide-*.bin", { level: 10 }],
] as const) {
  test(`${file} that cannot be fetched for ${JSON.stringify(seed)} can be tried again, and the computer takes its win`, async ({
    page,
    context,
  }) => {
    await context.route(`**/${file}`, (route) => route.abort());
    await openRound(page, { start: "p7/8/8/8/8/8/P6p/8 b", ...seed });
    await expect(page.getByText(/I can’t wake \w+\. Are you online/)).toBeVisible();
    await context.unrouteAll();
    await buttonOf(page, "Try again").click();
    await expect(statusOf(page)).toContainText("Red wins");
  });
}

for (const [fault, script] of [
  ["dies", "onmessage = () => { throw new Error('out of memory') }"],
  ["hangs", "onmessage = () => {}"],
]) {
  test(`a worker that ${fault} is replaced`, async ({ page, context, faults }) => {
    await context.route("**/worker-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: script }), {
      times: 1,
    });
    await page.clock.install();
    await openRound(page, { moves: "a2a3", level });
    if (fault === "hangs") await page.clock.runFor(16_000);
    await expect(page.getByText("The engine stopped and was restarted")).toBeVisible();
    await expect(movesOf(page)).toHaveCount(2);
    if (fault === "dies") faults.length = 0;
  });
}

test("a refusal for moving in the computer's turn goes once it has moved", async ({ page, board }) => {
  const letThrough = await holdBack(page, "**/network-*");
  await openRound(page);
  await board.play("a2a3 b2b3");
  const refusal = page.getByText("It is the computer’s turn");
  await expect(refusal).toBeVisible();
  letThrough();
  await expect(movesOf(page)).toHaveCount(2);
  expect(await refusal.count()).toBe(0);
});
