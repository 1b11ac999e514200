// What a tab remembers of the analysis board, so that a reload or Back finds it as it was.
import { analysisOpen, analysisRead, type Edit, type LibraryFilter, type SetUpArgs } from "../core/bridge/go.gen";
import { storeEdits } from "./games/edits";
import { keepGame, readGame } from "./games/store";
import { OLD_DRAFT_PREFIX } from "./keys";
import { Slots } from "./slots";
import { turns } from "./turns";

export interface Bookmark {
  /** The node on the board, by its path or its index. */
  at: readonly string[] | number;
  /** The entry of the tab's history in which it was shown. */
  visit?: number | undefined;
  /** The ID that the game has in My games, or will have. */
  id: string;
  /** The moves of a study that is not worth storing. */
  pgn?: string | undefined;
}

/** By where the game came from: an ID, a link's code, a FEN, or "board". */
export const bookmarks = new Slots<Bookmark>("sessionStorage", "breakthrough.place.");

/** By a game's ID, the edit that undoes its latest deletion. */
export const deletions = new Slots<Edit>("sessionStorage", "breakthrough.deletion.");

/** The latest set-up board, with the position that it began from. It and the switch outlast the tab. */
export const setUpBoard = new Slots<{ given: SetUpArgs; layout: SetUpArgs }>("localStorage", "breakthrough.set-up");
export const engineSwitch = new Slots<boolean>("localStorage", "breakthrough.engine");

/** Which games the explorer counts. */
export const explorerFilter = new Slots<LibraryFilter>("sessionStorage", "breakthrough.explorer.");

const oldDrafts = new Slots<{ at: number; pgn?: string }>("sessionStorage", OLD_DRAFT_PREFIX);
const inTurn = turns();

/** Version 1 kept changes in the tab until Save was pressed. */
async function takeOver(source: string): Promise<void> {
  const { at = 0, pgn } = oldDrafts.read(source) ?? {};
  if (pgn) {
    const stored = await readGame(source);
    const { entry, idle } = await (stored
      ? analysisOpen({ ...stored, pgn, review: undefined })
      : analysisRead({ text: pgn }));
    bookmarks.write(source, idle ? { at, id: entry.game.id, pgn } : { at, id: await keepGame(entry) });
  }
  oldDrafts.remove(source);
}

/** Stores what an earlier visit or another tab has left unstored. What cannot be stored waits on. */
export function finishDrafts(): Promise<void> {
  return inTurn(async () => {
    for (const source of oldDrafts.names()) await takeOver(source).catch(() => undefined);
    await storeEdits();
  });
}
