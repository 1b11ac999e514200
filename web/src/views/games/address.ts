// The search lives in the URL, and the place in the list in the history's entry, so that Back returns to both.
import type { LibraryQuery } from "../../core/bridge/go.gen";
import { route } from "../../core/route";
import { gamesLink, queryIn } from "../../parts/games/links";

export const BIN_LINK = "#/games/bin";

/** Where the player left the list. */
export interface Departure {
  id: string;
  /** Which of the row's link and buttons was pressed. */
  control: number;
  /** The row's distance from the top of the window. */
  top: number;
}

export interface ListState {
  query: LibraryQuery;
  /** How many rows to show. */
  limit?: number | undefined;
  departure?: Departure | undefined;
}

export function inBin(): boolean {
  return route.value.view === "games" && route.value.path[0] === "bin";
}

/** Returns nothing while the list gives way to another screen. */
export function readListState(): ListState | undefined {
  const { view, query } = route.value;
  if (view !== "games" || inBin()) return undefined;
  return { ...history.state?.games, query: queryIn(query) };
}

export function writeListState({ query, ...games }: ListState): void {
  if (/^#\/games\/?(\?|$)/.test(location.hash)) history.replaceState({ games }, "", gamesLink(query));
}
