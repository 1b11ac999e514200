import { boardOf, open, statusOf } from "../support/puzzles";
import { buttonOf } from "../support/round";
import { finishClimb, solveOne, startRun, WIN_IN_2 } from "../support/runs";
import type { Scene } from "../support/scenes";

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
      await page.getByText(/^−\d/).waitFor();
    },
  },
  {
    name: "a puzzle that is solved",
    async open(page) {
      await open(page, `#/puzzles/${WIN_IN_2}`);
      await boardOf(page).play("e6f7");
      await page.getByText("1 move to go").waitFor();
      await boardOf(page).play("f7g8");
      await statusOf(page).getByText("Solved!").waitFor();
    },
  },
  {
    name: "the daily puzzle",
    async open(page) {
      await open(page, "#/puzzles/daily/easy");
      await page.getByRole("region", { name: "Calendar" }).waitFor();
    },
  },
  {
    name: "a Sprint",
    async open(page) {
      await startRun(page, "sprint");
      await solveOne(page, 1);
      await page.locator(".bubble strong").waitFor();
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
    name: "no drills",
    async open(page) {
      await page.goto("#/drills");
      await page.getByText("No drills today").waitFor();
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
