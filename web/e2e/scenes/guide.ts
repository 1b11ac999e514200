import type { Scene } from "../support/scenes";
import { BoardDriver } from "../support/test";

export const scenes: Scene[] = [
  {
    name: "a wrong try at a rule",
    async open(page) {
      await page.goto("#rule-choice");
      await new BoardDriver(page, "Try it: Capturing is your choice").play("d5c6", "touch");
      await page.locator("#rule-choice .remark").waitFor();
    },
  },
];
