// What is remembered of the analysis board, so that a reload, Back or a later visit finds it as its player left it.
import { analysisOpen, analysisRead, type Edit, type LibraryFilter, type SetUpArgs } from "../core/bridge/go.gen";
import { storeEdits } from "./games/edits";
import { keepGame, readGame } from "./games/store";
import { OLD_DRAFT_PREFIX } from "./keys";
import { playerId } from "./players";
import { Slots } from "./slots";
import { turns } from "./turns";

/** Where a tab left a game. */
export interface Bookmark {
  /** The node on the board, by its path or its index. */
  at: readonly string[] | number;
  /** The entry of the tab's history in which it was shown. */
  visit?: number | undefined;
  /** The ID that the game has in My games, or will have. */
  id: string;
  /** The moves of a study that is not in My games. */
  pgn?: string | undefined;
  /** Whether the player has turned the board round. */
  flipped?: boolean | undefined;
}

/** Names a player's slot for a game by where the game came from: an ID, a link's code, a FEN, or "board". */
export function slotOf(player: string, source: string): string {
  return `${player} ${source}`;
}

export const bookmarks = new Slots<Bookmark>("sessionStorage", "breakthrough.bookmark.");

/** The PGN of lines with no name, comment or variation. They outlast their tab, and do not crowd My games. */
export const unnamedLines = new Slots<string>("localStorage", "breakthrough.line.");

/** By a game's ID, the edit that undoes its latest deletion. */
export const deletions = new Slots<Edit>("sessionStorage", "breakthrough.deletion.");

/** By player, the latest set-up board, with the position that it began from. */
export const setUpBoards = new Slots<{ given: SetUpArgs; layout: SetUpArgs }>("localStorage", "breakthrough.set-up");

/** Whether the engine is switched on. */
export const engineSwitch = new Slots<boolean>("localStorage", "breakthrough.engine");

/** By player, which games the explorer counts. */
export const explorerFilter = new Slots<LibraryFilter>("sessionStorage", "breakthrough.explorer.");

const version1Drafts = new Slots<{ at: number; pgn?: string }>("sessionStorage", OLD_DRAFT_PREFIX);
const version2Bookmarks = new Slots<Bookmark>("sessionStorage", "breakthrough.place.");
const inTurn = turns();

/** Version 1 kept changes in the tab until Save was pressed. */
async function takeOverDraft(source: string): Promise<void> {
  const { at = 0, pgn } = version1Drafts.read(source) ?? {};
  if (pgn) {
    const slot = slotOf(playerId.peek(), source);
    const stored = await readGame(source);
    const opening = stored ? analysisOpen({ ...stored, pgn, review: undefined }) : analysisRead({ text: pgn });
    const { entry, idle } = await opening;
    bookmarks.write(slot, idle ? { at, id: entry.game.id, pgn } : { at, id: await keepGame(entry) });
  }
  version1Drafts.remove(source);
}

/** Version 2's bookmarks named no player, so they go to the one who is here. */
function takeOverBookmark(source: string): void {
  const bookmark = version2Bookmarks.read(source);
  if (bookmark) bookmarks.write(slotOf(playerId.peek(), source), bookmark);
  version2Bookmarks.remove(source);
}

/** Stores what an earlier visit or another tab has left unstored. What cannot be stored waits for the next call. */
export function finishDrafts(): Promise<void> {
  return inTurn(async () => {
    for (const source of version2Bookmarks.names()) takeOverBookmark(source);
    for (const source of version1Drafts.names()) await takeOverDraft(source).catch(() => undefined);
    await storeEdits();
  });
}
