import { restoreCourse } from "../support/course";
import type { Scene } from "../support/scenes";
import { BoardDriver } from "../support/test";

export const scenes: Scene[] = [
  {
    name: "the trail on a first visit",
    async open(page) {
      await page.goto("#/learn");
      await page.getByRole("link", { name: /^Start/ }).waitFor();
    },
  },
  {
    name: "the trail after a chapter",
    async open(page) {
      await restoreCourse(page);
      await page.goto("#/learn");
      await page.getByRole("link", { name: "Certificate" }).waitFor();
    },
  },
  {
    name: "an idea",
    async open(page) {
      await page.goto("#/learn/home-guards");
      await page.getByRole("button", { name: "Pause" }).tap();
    },
  },
  {
    name: "a question",
    async open(page) {
      await page.goto("#/learn/moving/moving-3");
      await new BoardDriver(page, "Exercise").tap("e5", "touch");
      await page.locator(".remark.good").waitFor();
    },
  },
  {
    name: "a wrong try",
    async open(page) {
      await page.goto("#/learn/stop-runner/stop-runner-3");
      await new BoardDriver(page, "Exercise").play("b4a5", "touch");
      await page.getByRole("gridcell", { name: /^[gh]1, Red piece/ }).waitFor();
    },
  },
  {
    name: "the end of a stage",
    async open(page) {
      await restoreCourse(page, "capturing", { "capturing-3": 1, "capturing-6": 3 });
      await page.goto("#/learn/capturing/end");
      await page.getByText("You did it!").waitFor();
    },
  },
  {
    name: "a chapter's opponent",
    async open(page) {
      await page.goto("#/learn/safety");
      await page.getByRole("button", { name: "Play Clover" }).waitFor();
    },
  },
  {
    name: "a certificate",
    async open(page) {
      await restoreCourse(page);
      await page.goto("#/learn/certificate/first-steps");
      await page.getByRole("button", { name: "Print" }).waitFor();
    },
  },
];
