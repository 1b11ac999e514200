// Keeps the worker's index in step with storage, and asks it questions.
import { signal } from "@preact/signals";
import {
  type GameList,
  type GistCounts,
  gamesIds,
  gamesList,
  gamesLoad,
  type LibraryQuery,
  type LibraryViewer,
} from "../../core/bridge/go.gen";
import { sharedWorker } from "../../core/bridge/worker";
import { announceChange, changes } from "../database";
import { viewer } from "../players";
import { turns } from "../turns";
import { readGames } from "./convert";
import { isShelf, linesOf } from "./gists";
import { repairGists } from "./repair";

/** Counting the games is slow, so it waits until the first answers are on screen. */
const AUDIT_DELAY_MS = 1500;

/** How many stored games cannot be read. They stay where they are. */
export const damagedGames = signal(0);

const inTurn = turns();
/** Names the revision of the gists that the worker has, and which worker that is. */
let loaded: string | undefined;
let auditTimer: number | undefined;

/** Repairs the gists unless there are as many sound ones as games. */
async function audit(listed: number, revision: unknown): Promise<void> {
  const [stored, now] = await readGames(({ games, meta }) => Promise.all([games.count(), meta.get("revision")]));
  // The index is out of date, and the next one will have its own audit.
  if (now !== revision) return;
  const { changed, damaged } = stored === listed ? { changed: false, damaged: 0 } : await repairGists();
  damagedGames.value = damaged;
  if (changed) announceChange();
}

async function sendGists(): Promise<GistCounts> {
  const shelves = (await readGames(({ cards }) => cards.getAll())).filter(isShelf);
  return gamesLoad(undefined, { data: linesOf(shelves) });
}

async function load(revision: unknown): Promise<void> {
  let counts = await sendGists();
  // The gists of an earlier release are made again at once, or an import would not see their games and store them twice.
  if (counts.unread > 0) {
    damagedGames.value = (await repairGists()).damaged;
    counts = await sendGists();
  }
  const listed = counts.read;
  clearTimeout(auditTimer);
  // A failure here is one of storage, which the next question will meet and report.
  auditTimer = setTimeout(() => audit(listed, revision).catch(() => undefined), listed > 0 ? AUDIT_DELAY_MS : 0);
}

/** Brings the worker's index up to date. */
export function refreshIndex(): Promise<void> {
  sharedWorker.start();
  return inTurn(async () => {
    const revision = await readGames(({ meta }) => meta.get("revision"));
    const state = `${revision} ${sharedWorker.generation}`;
    if (state !== loaded) await load(revision);
    loaded = state;
  });
}

export async function findGames(query: LibraryQuery, limit: number): Promise<GameList> {
  const args = { ...query, viewer: viewer(), limit };
  await refreshIndex();
  return gamesList(args);
}

/** Asks about the current player's games. Within a model's `ask`, it is asked again when they may have changed. */
export async function askGames<Reply>(request: (args: { viewer: LibraryViewer }) => Promise<Reply>): Promise<Reply> {
  // Reading the signal is what makes `ask` follow it.
  changes.value;
  const args = { viewer: viewer() };
  await refreshIndex();
  return request(args);
}

export function findIds(query: LibraryQuery): Promise<readonly string[]> {
  return askGames((args) => gamesIds({ ...args, query }));
}
