// The soak's second half: whatever was typed or played, and not deleted, is in the next backup, once.
import type { Page } from "@playwright/test";
import { deleteGame, downloadBy, goToView, importFile, openGames, rowsOf } from "../support/games";
import { buttonOf, movesOf, openRound, roundIn, roundLoaded, START, savedRound } from "../support/round";
import { BoardDriver, expect, test } from "../support/test";
import { randomFrom, SEED, STEP_COUNT } from "./random";
import { legalMoves, replay } from "./replay";

/** Each of these steps is a whole errand, of many taps. */
const LENGTH = Math.max(Math.round(STEP_COUNT / 25), 14);

/** A game as the ledger knows it: by the text that only it has. */
interface Game {
  sign: string;
  /** The text that it was imported from, if it was. */
  file?: string;
  comments: string[];
}

test(`after ${LENGTH} random errands in two tabs, the backup has all the work, once`, async ({ page, context }) => {
  test.setTimeout(60_000 + LENGTH * 10_000);
  const random = randomFrom(SEED);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
  await openRound(page, { computer: false });
  const tabs = [page, await context.newPage()];
  await openGames(tabs[1]);
  let games: Game[] = [];
  const rounds: string[] = [];
  const backups: Array<{ text: string; games: Game[] }> = [];
  let serial = 0;

  const rowOf = (tab: Page, { sign }: Game) => rowsOf(tab).filter({ hasText: sign });
  async function find(tab: Page, game: Game) {
    await goToView(tab, "My games");
    // The link clears an earlier search, in a task that would otherwise come after the typing.
    await tab.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await tab.getByRole("searchbox").fill(game.sign);
    await expect(rowsOf(tab)).toHaveText([new RegExp(game.sign)]);
  }

  async function checkBackup(tab: Page) {
    await goToView(tab, "Me");
    const text = await downloadBy(tab, "Export everything");
    const [{ head }, ...lines] = text.trim().split("\n").map(JSON.parse);
    const stored = lines.filter(({ game }) => game).map(({ game }) => game);
    const imported = stored.filter(({ kind }) => kind === "imported");
    expect(imported.map(({ seats }) => seats[0].name).sort()).toEqual(games.map(({ sign }) => sign).sort());
    for (const { sign, comments } of games) {
      const { pgn } = imported.find(({ seats }) => seats[0].name === sign);
      expect(pgn.match(/note\d+x/g)?.sort() ?? [], sign).toEqual(comments.toSorted());
    }
    // The round in Play is in the session, and may be in My games as well.
    const round = roundIn(head.sections.play);
    const played = new Map(
      stored
        .filter(({ kind }) => kind === "played")
        .map(({ id, pgn }) => [id, pgn.match(/[a-h]\d[-x][a-h]\d/g).join(" ")]),
    );
    if (round.moves) played.set(round.id, round.moves);
    expect([...played.values()].map((moves) => moves.replace(/[-x]/g, "")).sort()).toEqual(rounds.toSorted());
    backups.push({ text, games: structuredClone(games) });
  }

  const errands: Record<string, (tab: Page) => Promise<unknown>> = {
    async import(tab) {
      const sign = `Guest${++serial}x`;
      const file = `[White "${sign}"]\n\n1. a2-a3 h7-h6 2. b2-b3 *`;
      await goToView(tab, "My games");
      await importFile(tab, file, "Added 1 game");
      games.push({ sign, file, comments: [] });
    },
    async importAgain(tab) {
      const game = pick(games);
      if (!game) return;
      game.file = game.file.replace("*", "g7-g6 1-0");
      await goToView(tab, "My games");
      await importFile(tab, game.file, "Added 0 games");
    },
    async comment(tab) {
      const game = pick(games);
      if (!game) return;
      await find(tab, game);
      await rowOf(tab, game).click();
      await pick(
        await tab
          .locator(".tree-row .tree-move")
          .first()
          .waitFor()
          .then(() => tab.locator(".tree-row .tree-move").all()),
      ).click();
      const field = tab.getByRole("textbox", { name: /^Comment on \d/ });
      const note = `note${++serial}x`;
      await field.press("Control+End");
      await field.pressSequentially(` ${note}`);
      game.comments.push(note);
      // It is left at once, in one of the ways that used to lose it.
      await pick([() => goToView(tab, "Play"), () => tab.reload(), () => buttonOf(tab, "Start").click()])();
    },
    async play(tab) {
      await goToView(tab, "Play");
      await roundLoaded(tab);
      const saved = async () => (await savedRound(tab)).moves;
      if (random() < 0.4 || (await saved()).length > 40) await buttonOf(tab, "New round").click();
      const before = await saved();
      await expect(movesOf(tab)).toHaveCount(before.split(" ").filter(Boolean).length);
      const move = pick(legalMoves(replay(START, await movesOf(tab).allTextContents())));
      await new BoardDriver(tab).play(move);
      await expect(movesOf(tab).last()).toHaveText(move);
      rounds.splice(before ? -1 : rounds.length, 1, await saved());
    },
    async delete(tab) {
      const game = pick(games);
      if (!game) return;
      await find(tab, game);
      await deleteGame(tab, game.sign);
      await expect(rowOf(tab, game)).toHaveCount(0);
      if (random() < 0.5) games = games.filter((each) => each !== game);
      else {
        await buttonOf(tab, "Undo").click();
        await expect(rowOf(tab, game)).toHaveCount(1);
      }
    },
    async restore(tab) {
      const backup = pick(backups);
      // With no move in Play, the backup's round would take over, and the ledger lose its place.
      if (!backup || rounds.length === 0) return;
      await goToView(tab, "My games");
      await importFile(tab, backup.text, /Restored|already here/);
      for (const old of structuredClone(backup.games)) {
        const known = games.find(({ sign }) => sign === old.sign);
        if (known) known.comments = [...new Set([...known.comments, ...old.comments])];
        else games.push(old);
      }
    },
    backUp: checkBackup,
    reload: (tab) => tab.reload(),
  };

  // Each errand comes once in order, so that even a short run has them all.
  const names = [
    "import",
    "play",
    "comment",
    "backUp",
    "importAgain",
    "comment",
    "delete",
    "restore",
    "play",
    "reload",
  ];
  for (let step = 0; step < LENGTH; step++) {
    const [name, tab] = [names[step] ?? pick(names), pick(tabs)];
    await tab.bringToFront();
    await test.step(`${step}: ${name} in tab ${tabs.indexOf(tab)}`, () => errands[name](tab));
  }
  await checkBackup(pick(tabs));
});
