import type { Page } from "@playwright/test";
import type { Input } from "./support/board";
import { openRound } from "./support/round";
import { expectInView } from "./support/sight";
import { BoardDriver, expect, expectAccessible, expectNoSidewaysScroll, phone, test } from "./support/test";

/** Scrolls to an exercise and waits for it to come alive. */
async function open(page: Page, id: string) {
  const exercise = page.locator(`#${id}`);
  await exercise.scrollIntoViewIfNeeded();
  const name = await exercise.getByRole("grid").getAttribute("aria-label");
  return {
    board: new BoardDriver(page, name ?? ""),
    remark: exercise.locator(".remark"),
    button: (label: string) => exercise.getByRole("button", { name: label }),
  };
}

const steps: Array<[id: string, input: Input, miss: string, why: string, move: string, result: string]> = [
  ["step", "touch", "d3d5", "one square at a time", "d3d4", "one square forward"],
  ["diagonal", "keyboard", "e4f4", "never move sideways", "e4f5", "Well done"],
  ["capture", "drag", "d4d3", "never move backward", "d4e5", "leaves the board"],
  ["blocked", "mouse", "e4e5", "capture only diagonally", "e4d5", "You’re past"],
  ["choice", "touch", "d5c6", "b7 can capture you", "d5e6", "never have to capture"],
  ["far-row", "touch", "f7f8", "capture only diagonally", "f7g8", "You win"],
  ["last-piece", "touch", "c4c3", "never move backward", "c4d5", "no pieces left"],
];

test.describe("on a phone", () => {
  test.use({ ...phone, viewport: { width: 375, height: 553 } });

  test("each rule can be tried, leads to the next, counts in the course, and leaves the round alone", async ({
    page,
    board,
  }) => {
    await page.goto("#rules");
    for (const [id, input, miss, why, move, result] of steps) {
      const step = await open(page, `rule-${id}`);
      await step.board.play(miss, input);
      await expect(step.remark).toContainText(why);
      await expect(step.remark).toBeInViewport({ ratio: 1 });
      await expectInView(page, [step.remark, page.getByRole("link", { name: "Back to my round" })], id);
      await expect(step.board.square(miss.slice(0, 2))).toHaveAccessibleName(/Blue piece/);
      await step.board.square(move.slice(0, 2)).press("Escape");
      await step.board.play(move, input);
      await expect(step.remark).toContainText(result);
      await step.button(id === "last-piece" ? "Read on" : "Next rule").tap();
      await expect(page.locator(`#rule-${id} + * h4`)).toBeFocused();
      await expect(page.locator(`#rule-${id} + * h4`)).toBeInViewport();
    }
    await expectNoSidewaysScroll(page);
    await expectAccessible(page, "#guide");
    expect(await board.squaresWith("Blue piece")).toHaveLength(16);
    expect(await board.squaresWith("last move")).toEqual([]);
    await page.locator("#strategy").getByRole("link", { name: "The course" }).tap();
    await expect(page.getByRole("progressbar", { name: "Course" })).toHaveAttribute("value", "7");
  });

  test("the live boards load only when neared, and move nothing", async ({ page, board }) => {
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(request.url()));
    await page.goto("");
    await board.play("a2a3", "touch");
    await expect(board.square("a3")).toHaveAccessibleName(/Blue piece/);
    expect(fetched.filter((url) => url.includes("/live-"))).toEqual([]);
    await expect(page.getByRole("grid")).toHaveCount(1);

    const boxes = () =>
      page.locator("#guide, .exercise, .try-board").evaluateAll((all) =>
        all.map((element) => {
          const { top, width, height } = element.getBoundingClientRect();
          return [top - (document.getElementById("guide")?.getBoundingClientRect().top ?? 0), width, height].map(
            Math.round,
          );
        }),
      );
    // The guide's sections have their true heights from the first scroll on.
    await page.evaluate(() => scrollTo(0, 1));
    await page.locator("html:not(.unscrolled, .font-waits)").waitFor();
    const before = await boxes();
    await open(page, "rule-capture");
    await open(page, "rule-last-piece");
    expect(fetched.filter((url) => url.includes("/live-"))).toHaveLength(1);
    expect(await boxes()).toEqual(before);
  });
});

test("Tab reaches an exercise that is still a picture", async ({ page }) => {
  await page.goto("");
  await page.locator("#rule-step .diagram[tabindex]").waitFor();
  await page.getByRole("link", { name: "Questions" }).evaluate((link) => link.focus({ preventScroll: true }));
  await page.keyboard.press("Tab");
  await expect(page.locator("#rule-step [role=gridcell]:focus")).toBeVisible();
});

test("the slim bar follows the round while its board is out of view, and leads back", async ({ page, board }) => {
  await openRound(page, { computer: false, moves: "a2a3 b7b6 a3a4 b6b5 a4b5" });
  const bar = page.getByRole("complementary", { name: "Your round" });
  await expect(bar).toBeHidden();
  await page.getByRole("link", { name: "How to play" }).click();
  await expect(bar).toContainText("Red to move a4xb5");
  await expectAccessible(page, ".round-bar");
  await bar.getByRole("link", { name: "Back to my round" }).click();
  await expect(bar).toBeHidden();
  await expect(board.grid).toBeInViewport({ ratio: 1 });
  await expect(board.grid.locator(":focus")).toHaveCount(1);
});

test("after Back to my round, Back and a reload land on the board", async ({ page, board }) => {
  await page.goto("");
  await page.getByRole("link", { name: "How to play" }).click();
  await page.getByRole("link", { name: "Back to my round" }).click();
  await expect(page).not.toHaveURL(/#guide/);
  await page.locator("#nav").getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByRole("link", { name: /^Sprint/ })).toBeVisible();
  await page.goBack();
  await expect(board.grid).toBeInViewport({ ratio: 1 });
  await page.reload();
  await expect(board.grid).toBeInViewport({ ratio: 1 });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the whole guide reads, with its diagrams", async ({ page }) => {
    await page.goto("");
    await expect(page.locator("#guide").getByRole("img")).toHaveCount(9);
    await expect(page.getByRole("img", { name: "Blue: d4. Red: e5, b7, g7." })).toBeVisible();
    await expect(page.getByText("no double first step")).toBeVisible();
    await expect(page.locator("#questions").getByRole("heading", { level: 4 })).toHaveText([
      "How do I win?",
      "How do the controls work?",
      "Can I see an example?",
      "Which mistake should I avoid?",
      "What are the rules and limits here?",
      "How many can play?",
      "Can I move diagonally without capturing?",
      "Can I capture straight ahead?",
      "Must I capture?",
    ]);
  });
});
