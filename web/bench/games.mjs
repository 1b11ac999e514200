// Measures My games in Chromium, with its storage on disk. Usage: node bench/games.mjs BINARY SITE [EXPORT]
import { readFile } from "node:fs/promises";
import { randomExport } from "../e2e/support/records.mjs";
import { comeBack, FOUND, IMPORTED, inFreshProfile, note, printFigures, timeInPage } from "./library.mjs";

const RUNS = 5;
const STORED = 10_000;
const [server, site, exportFile] = process.argv.slice(2);

/** @param {import("@playwright/test").Page} page @returns {Promise<void>} */
async function measureLargeLibrary(page) {
  const time = async (name, step) => note(name, (await page.evaluate(timeInPage, step)).took);
  await time("Import 10,000 games", { ...IMPORTED, value: randomExport(STORED) });
  for (let run = 0; run < RUNS; run++) {
    await comeBack(page);
    const list = { act: "hash", value: "#/games", selector: FOUND, text: "^10,000 games" };
    await time("List, first of a visit (target 200)", list);
    await time("Search (target 200)", { act: "type", value: `player 00${run + 1}`, selector: FOUND, text: "^400 of" });
    const words = { act: "type", value: "a quiet start", selector: FOUND, text: "^0 of" };
    await time("Search through every event and comment (target 200)", words);
    await page.evaluate(timeInPage, { act: "hash", value: "#/", selector: ".play", text: "" });
    await time("List, again (target 200)", list);
  }
}

const value = exportFile ? await readFile(exportFile, "utf8") : randomExport(965);
for (let run = 0; run < 3; run++) {
  await inFreshProfile(server, site, async (page) => {
    const { took, frozen } = await page.evaluate(timeInPage, { ...IMPORTED, value });
    note(`Import ${exportFile ? "the export" : "965 random games"} (target 2,000)`, took);
    note("  longest wait for a frame", frozen);
  });
}
await inFreshProfile(server, site, measureLargeLibrary);
printFigures();
