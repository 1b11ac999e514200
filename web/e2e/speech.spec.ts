import { buttonOf, inSettings, openRound, RACE, skipThinkingPause, statusOf, turnOn } from "./support/round";
import { expect, test } from "./support/test";
import { installVoices, seen, spoken } from "./support/voice";

const CLOUD = { name: "Cloud", lang: "en-US", localService: false };
const ANNA = { name: "Anna", lang: "de-DE", localService: true };
const KATE = { name: "Kate", lang: "en_GB", localService: true };

test("an opponent greets, reacts to the end after the move is announced, and can be silenced", async ({
  page,
  board,
}) => {
  await installVoices(page, [CLOUD, ANNA]);
  await skipThinkingPause(page);
  // A newcomer would be told the goal in place of a greeting.
  await openRound(page, { start: RACE, level: 1, tally: { computer: [{ level: 1, wins: 0, losses: 1 }] } });
  await expect.poll(() => seen(page)).toBe("Peep! I’m new at this too.");
  await expect(page.locator('.speaker-face[data-mood="greeting"] .mood')).toBeVisible();
  // Neither voice will do: one is not local, and the other is of another language.
  await expect(buttonOf(page, "Read aloud")).toHaveCount(0);

  await board.play("a6a7");
  await expect(statusOf(page)).toContainText("Red moved");
  await board.play("a7a8");
  await expect(statusOf(page)).toContainText("Blue wins");
  await expect(page.locator('.speaker-face[data-mood="cheering"]')).toBeVisible();
  await expect(page.locator('.speaker-words > [aria-live="polite"]')).toHaveText(await seen(page));

  await buttonOf(page, "Rematch").click();
  await expect(page.locator('.speaker-face[data-mood="greeting"]')).toBeVisible();
  await inSettings(page, async (sheet) => {
    await expect(sheet.getByRole("checkbox", { name: "Always read aloud" })).toHaveCount(0);
    await sheet.getByRole("checkbox", { name: "Opponents talk" }).uncheck();
  });
  expect(await seen(page)).toBe("");
  await expect(page.locator(".speaker-face .mood")).toHaveCount(0);
});

test("a local voice reads what is shown, at a tap or always, in the page's language", async ({ page }) => {
  await installVoices(page, [CLOUD, ANNA, KATE]);
  await openRound(page, { start: RACE, level: 1 });
  await buttonOf(page, "Read aloud").click();
  await buttonOf(page, "Stop reading").click();
  expect(await spoken(page)).toEqual(["Kate: Peep! I’m new at this too.", "cancelled"]);

  await turnOn(page, "Always read aloud");
  await buttonOf(page, "Hint").click();
  await expect.poll(async () => (await spoken(page)).at(-1)).toBe("Kate: Try this piece. Tap Hint again to see where.");

  await page.goto("de.html");
  await expect.poll(() => spoken(page)).toEqual(["Anna: Piep! Ich übe auch noch."]);
});

test("someone who listens is told who has won", async ({ page, board }) => {
  await installVoices(page, [KATE]);
  await skipThinkingPause(page);
  await openRound(page, { start: RACE, level: 1 });
  await buttonOf(page, "Read aloud").click();
  await board.play("a6a7");
  await expect(statusOf(page)).toContainText("Red moved");
  await board.play("a7a8");
  await expect.poll(async () => (await spoken(page)).at(-1)).toMatch(/^Kate: You beat Pip!/);
});
