import { boardOf, loseAndReview, open, statusOf } from "../support/puzzles";
import { buttonOf } from "../support/round";
import { finishClimb, solveOne, startRun, WIN_IN_2 } from "../support/runs";
import type { Scene } from "../support/scenes";
import { BoardDriver } from "../support/test";

export const scenes: Scene[] = [
  {
    name: "the home",
    async open(page) {
      await finishClimb(page);
      await page.goto("#/puzzles/home");
      await page.getByText("Your puzzle rating").waitFor();
    },
  },
  {
    name: "a wrong try",
    async open(page) {
      await open(page, `#/puzzles/${WIN_IN_2}`);
      await boardOf(page).play("c1b2");
      await page.getByText(/▼ \d/).waitFor();
    },
  },
  {
    name: "a puzzle that is solved",
    async open(page) {
      await open(page, `#/puzzles/${WIN_IN_2}`);
      await boardOf(page).play("e6f7");
      await page.getByText("1 move to go").first().waitFor();
      await boardOf(page).play("f7g8");
      await statusOf(page).getByText("Solved!").waitFor();
    },
  },
  {
    name: "the daily puzzle",
    async open(page) {
      await page.clock.setFixedTime("2027-01-02T12:00");
      await open(page, "#/puzzles/daily/easy");
      await boardOf(page).play("d6e7");
      await page.getByText("1 move to go").first().waitFor();
      await boardOf(page).play("e7e8");
      await page.getByText("1 day solved").waitFor();
    },
  },
  {
    name: "a Sprint",
    async open(page) {
      await startRun(page, "sprint");
      await solveOne(page, 1);
      await page.locator(".speaker-words strong").waitFor();
    },
  },
  {
    name: "a Climb that is paused",
    async open(page) {
      await startRun(page, "climb");
      await buttonOf(page, "Pause").click();
    },
  },
  { name: "the end of a Climb", open: finishClimb },
  {
    name: "an unknown puzzle",
    async open(page) {
      await page.goto("#/puzzles/nonesuch");
      await buttonOf(page, "Find another").waitFor();
    },
  },
  {
    name: "a drill that was missed",
    async open(page) {
      await page.clock.setFixedTime("2026-03-14T12:00");
      await loseAndReview(page);
      await page.clock.setFixedTime("2026-03-15T12:00");
      await page.goto("#/drills");
      await new BoardDriver(page, "Drill").play("c1c2");
      await page.getByText("Not quite").first().waitFor();
    },
  },
  {
    name: "no drills",
    async open(page) {
      await page.goto("#/drills");
      await page.getByText("Nothing to practise").waitFor();
    },
  },
  {
    name: "a worksheet",
    async open(page) {
      await page.goto("#/worksheet");
      await page.getByRole("region", { name: "Answers" }).waitFor();
    },
  },
];
