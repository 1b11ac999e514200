import { openRound } from "../support/round";
import type { Scene } from "../support/scenes";

export const scenes: Scene[] = [
  {
    name: "a view that could not be loaded",
    async open(page) {
      await page.route(/PuzzlesView/, (route) => route.abort());
      await openRound(page);
      await page.getByRole("link", { name: "Puzzles", exact: true }).click();
      await page.locator("#app").getByText("Are you online?").waitFor();
    },
  },
];
