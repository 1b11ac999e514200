import { buttonOf, movesOf, openRound, statusOf, turnOn } from "./support/round";
import { BoardDriver, expect, phone, test } from "./support/test";

const FACE_TO_FACE = { start: "p7/8/8/3pp3/3P4/8/8/P7 w", computer: false };

test("a piece is chosen, changed and cleared, and a bad move is explained", async ({ page, board }) => {
  await openRound(page, FACE_TO_FACE);
  await expect(page.getByRole("grid", { name: "Board", exact: true }).getByRole("gridcell")).toHaveCount(64);
  await board.tap("d4");
  await expect(board.square("d4")).toHaveAccessibleName("d4, Blue piece, selected");
  expect(await board.squaresWith("legal move")).toEqual(["c5", "e5"]);
  const markOf = (name) => board.square(name).evaluate((cell) => getComputedStyle(cell, "::before").width);
  expect(await markOf("e5")).not.toBe(await markOf("c5"));

  await board.tap("d5");
  await expect(page.getByText("Pieces capture only diagonally", { exact: true })).toBeVisible();
  await board.play("d4d3", "drag");
  await expect(page.getByText("Pieces never move backward", { exact: true })).toBeVisible();
  expect(await board.squaresWith("Blue piece")).toEqual(["a1", "d4"]);

  await board.tap("a1");
  expect(await board.squaresWith("legal move")).toEqual(["a2", "b2"]);
  await board.tap("a1");
  expect(await board.squaresWith("selected")).toEqual([]);
  await board.tap("a1", "keyboard");
  expect(await board.squaresWith("selected")).toEqual(["a1"]);
  await page.keyboard.press("Escape");
  expect(await board.squaresWith("selected")).toEqual([]);
  await board.tap("e5");
  await expect(page.getByText("It is Blue’s turn")).toBeVisible();
  await expect(movesOf(page)).toHaveCount(0);

  // A screen reader clicks without pressing.
  await board.square("d4").dispatchEvent("click");
  await board.square("e5").focus();
  await page.keyboard.press("Space");
  await expect(statusOf(page)).toContainText("Blue captured on e5 from d4");
  expect(await board.squaresWith("last move")).toEqual(["d4", "e5"]);
});

test("dragging the other side's piece gives the reason, also with a piece chosen", async ({ page, board }) => {
  await openRound(page, FACE_TO_FACE);
  await board.tap("d4");
  // Blue could capture the first of them, and could not reach the second.
  for (const drag of ["e5e4", "a8a7"]) {
    await board.play(drag, "drag");
    await expect(page.locator(".refusal")).toHaveText("It is Blue’s turn");
  }
  await expect(movesOf(page)).toHaveCount(0);

  await page.goto("#/analysis");
  await new BoardDriver(page, "Analysis board").play("e7e6", "drag");
  await expect(page.locator(".speaker-words")).toContainText("That piece belongs to the other side");
});

test("moves animate unless motion is reduced, and sound unless it is off", async ({ page, board }) => {
  await page.addInitScript(() => {
    Object.assign(window, { animations: 0, tones: 0 });
    for (const [type, method, counter] of [
      [Element, "animate", "animations"],
      [OscillatorNode, "start", "tones"],
    ]) {
      const original = type.prototype[method];
      type.prototype[method] = function (...args) {
        window[counter]++;
        return original.apply(this, args);
      };
    }
  });
  await openRound(page, FACE_TO_FACE);
  await page.evaluate("animations = 0");
  await board.play("d4e5");
  await page.waitForTimeout(200);
  expect(await page.evaluate("[animations, tones]")).toEqual([0, 0]);

  await buttonOf(page, "Undo").click();
  await turnOn(page, "Sound");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await board.play("d4e5");
  expect(await page.evaluate("animations")).toBe(2);
  await page.waitForFunction(() => window.tones > 0);
  await expect(page.locator(".ghost")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a swipe drags a movable piece, and elsewhere scrolls the page", async ({ page, board, context }) => {
    await openRound(page, { computer: false });
    const session = await context.newCDPSession(page);
    async function swipe(from, to) {
      const [start, end] = [await board.centre(from), await board.centre(to)];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
      for (const part of [0.4, 0.7, 1]) {
        const point = { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part };
        await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await swipe("d2", "d3");
    await expect(movesOf(page)).toHaveText(["d2-d3"]);
    expect(await page.evaluate("scrollY")).toBe(0);
    await swipe("d3", "d4");
    await expect(page.locator(".refusal")).toHaveText("It is Red’s turn");
    await expect(page.locator(".refusal")).toBeEmpty();
    // This comes last, since the page glides on after it.
    await swipe("e2", "e6");
    await page.waitForFunction(() => window.scrollY > 0);
    await expect(movesOf(page)).toHaveCount(1);
    expect(await page.locator(".refusal").textContent()).toBe("");
  });

  test("sound is started in the end of a touch, as iOS demands", async ({ page, board }) => {
    await page.addInitScript(() => {
      const resume = AudioContext.prototype.resume;
      globalThis.resumedIn = [];
      AudioContext.prototype.resume = function () {
        globalThis.resumedIn.push(window.event?.type);
        return resume.call(this);
      };
    });
    await openRound(page, { computer: false });
    await board.tap("d4", "touch");
    expect(await page.evaluate("resumedIn")).toEqual([]);
    await turnOn(page, "Sound");
    await board.tap("d4", "touch");
    expect(await page.evaluate("resumedIn")).toEqual(["touchend"]);
  });
});
