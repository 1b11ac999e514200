import { openPractice, practiseAsBlue, studyBoardOf } from "../support/practise";
import type { Scene } from "../support/scenes";

export const scenes: Scene[] = [
  { name: "choosing a side", open: openPractice },
  {
    name: "the end of a line",
    async open(page) {
      await practiseAsBlue(page);
      await studyBoardOf(page).play("d2d3");
      await page.locator(".remark.good").waitFor();
      await studyBoardOf(page).play("d3d4");
      await page.getByText("1 of 3 done").waitFor();
    },
  },
];
