import { buttonOf, openRound } from "../support/round";
import type { Scene } from "../support/scenes";
import { installVoices } from "../support/voice";

const VOICES = ["en-GB", "de-DE", "ja-JP"].map((lang) => ({ name: lang, lang, localService: true }));
/** Red's a3 can reach a2 unguarded. */
const DANGER = "1pp2pp1/8/8/3p4/4P3/p7/8/2P2PP1 w - - 0 1";

export const scenes: Scene[] = [
  {
    name: "an opponent's remark",
    async open(page) {
      await installVoices(page, VOICES);
      await openRound(page, { moves: "d2d3 e7e6 d3d4 f7f6 a2a3 e6e5 d4e5 f6e5", level: 6 });
      await page.locator(".speaker-face .mood").waitFor();
    },
  },
  {
    name: "a warning and a hint",
    async open(page) {
      await installVoices(page, VOICES);
      await openRound(page, { start: DANGER, settings: { warnings: true } });
      await page.getByText("Look out!").waitFor();
      await buttonOf(page, "Hint").click();
      await page.locator(".hint-hand").waitFor();
    },
  },
];
