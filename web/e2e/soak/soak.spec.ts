import { openRound, SAVE_KEY, START, skipThinkingPause } from "../support/round";
import { expect, test } from "../support/test";
import { type Memory, measureMemory, useWhatIsMadeOnce } from "./memory";
import { STEP_COUNT as LENGTH, randomFrom, SEED } from "./random";
import { Referee, see } from "./sight";
import { RELOAD, STEPS, type Step } from "./steps";

/** A shorter run is still loading views and filling tables when it ends. */
const STEPS_TO_JUDGE_MEMORY = 5000;
const ALLOWED_GROWTH = 1.2;
const MAX_FAULTS = 20;
/** The right answer to pressing Import with nothing pasted. */
const EMPTY_IMPORT = "there is nothing to read";

test.use({ hasTouch: true, viewport: { width: 1024, height: 700 } });

function chooseStep(steps: Step[], onRound: boolean, luck: number) {
  const weights = steps.map((step) => step.weights[onRound ? 0 : 1]);
  let left = luck * weights.reduce((sum, each) => sum + each);
  return steps.find((_, index) => {
    left -= weights[index];
    return left < 0;
  });
}

test(`after each of ${LENGTH} random steps, the board is the replay of its moves`, async ({
  page,
  context,
  faults,
}) => {
  test.setTimeout(60_000 + LENGTH * 1000);
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  // A key may follow the link to the licences. An empty answer keeps the browser on the game.
  await context.route("**/notices.txt", (route) => route.fulfill({ status: 204 }));
  await skipThinkingPause(page);
  await openRound(page, { computer: false });
  const devtools = await context.newCDPSession(page);
  const random = randomFrom(SEED);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
  const referee = new Referee(START);
  const trail: string[] = [];
  const counts: Record<string, number> = {};
  const count = (name: string) => Object.assign(counts, { [name]: (counts[name] ?? 0) + 1 });
  const memory: Memory[] = [];
  const found = new Set<string>();

  /** Notes a fault and goes on, so that one long run can find several. */
  function report(fault: string) {
    if (found.has(fault)) return;
    found.add(fault);
    console.log(`${fault}\nat ${page.url()}, seed ${SEED}, step ${trail.length}, after:`, trail.slice(-25));
  }

  /** A key may choose another language, and the referee reads only English. */
  async function seeInEnglish(aim: string, luck: number) {
    for (;;) {
      const sight = await page.evaluate(see, { aim, luck, saveKey: SAVE_KEY });
      if (sight.language === "en") return sight;
      count("language");
      await page.locator("#footer select").selectOption("en", { force: true });
      await expect(page.locator("html")).toHaveAttribute("lang", "en");
    }
  }

  /** A move is on the board a frame before Go plays it, so only a difference that outlasts a few frames counts. */
  async function look(aim: string, luck: number) {
    for (let tries = 1; ; tries++) {
      const sight = await seeInEnglish(aim, luck);
      for (const fault of [...faults, ...sight.problems]) if (!fault.includes(EMPTY_IMPORT)) report(fault);
      try {
        return { sight, position: referee.check(sight) };
      } catch (error) {
        if (tries === 5) {
          report(error.message);
          return { sight, position: undefined };
        }
      }
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    }
  }

  /** Memory is always read on the same view, with no moves listed. */
  async function readMemory() {
    await page.locator('#nav a[href="#/"]').dispatchEvent("click");
    // The question stands in the place of the round's buttons.
    await page.evaluate(() => document.querySelector<HTMLElement>("[role=alertdialog] button")?.click());
    await page.locator(".play[data-ready] button:has(.lucide-plus)").first().dispatchEvent("click");
    await useWhatIsMadeOnce(page);
    memory.push(await measureMemory(page, devtools));
    console.log(`step ${trail.length}:`, JSON.stringify(memory.at(-1)));
  }

  let onRound = true;
  while (trail.length < LENGTH && found.size < MAX_FAULTS) {
    // A reload would hide a leak, so the last of them comes after two fifths of the run.
    const lastReload = Math.floor(LENGTH * 0.4);
    const steps = trail.length < lastReload ? [...STEPS, RELOAD] : STEPS;
    const step = trail.length === lastReload ? RELOAD : chooseStep(steps, onRound, random());
    const { sight, position } = await look(step.aim, random());
    onRound = sight.board === "Board";
    if (!sight.target) continue;
    trail.push(`${step.name} ${await step.take({ page, sight, position, pick })}`);
    count(step.name);
    if (sight.played.length > 0) count(`checked ${sight.board}`);
    if (LENGTH >= STEPS_TO_JUDGE_MEMORY && trail.length % Math.floor(LENGTH / 20) === 0) await readMemory();
  }
  await look("body", 0);
  expect.soft([...found]).toEqual([]);
  expect(counts["checked Board"]).toBeGreaterThan(LENGTH / 20);
  if (LENGTH < STEPS_TO_JUDGE_MEMORY) return;

  console.log(counts);
  // The lowest of three readings, since any one may catch a message on show, or a review's helpers.
  const lowest = (readings: Memory[], measure: string) => Math.min(...readings.map((each) => each[measure]));
  for (const measure of Object.keys(memory[0])) {
    const [before, after] = [lowest(memory.slice(11, 14), measure), lowest(memory.slice(-3), measure)];
    expect.soft(before, measure).toBeGreaterThan(0);
    expect.soft(after, measure).toBeLessThanOrEqual(before * ALLOWED_GROWTH);
  }
});
