// Finds the game that an analysis URL names. docs/developers/formats.md lists the URLs.

import { analysisOpen, analysisRead, libraryMerge, type StudyView } from "../../core/bridge/go.gen";
import { type Message, message } from "../../core/messages/say";
import type { Route } from "../../core/route";
import { bookmarks, finishDrafts } from "../../data/drafts";
import { whyMissing } from "../../data/games/bin";
import { currentRound, isInPlay } from "../../data/games/rounds";
import { placeGame, readGame } from "../../data/games/store";
import { snapshot } from "../../data/round/store";
import { type Path, pathTo } from "./paths";

interface Found {
  /** Names where the game came from, so that its place is found again. */
  source: string;
  view: StudyView;
  stored: boolean;
  /** The node that the address asks for. */
  asked?: Path | undefined;
  /** Set if the address names only the board on which a stored study began. */
  outgrown?: boolean;
  notices?: readonly Message[] | undefined;
}

export interface Opened extends Found {
  path: Path;
  address: string;
  visit: number;
}

function askedIn(view: StudyView, at: string | number | null): Path | undefined {
  return at === null ? undefined : pathTo(view, Number(at));
}

async function findRound(at: string | null): Promise<Found> {
  const { game, stored } = await currentRound();
  const view = await analysisOpen(game);
  return { source: `round ${game.id}`, view, stored, asked: askedIn(view, at ?? snapshot.peek().shown) };
}

async function findStored(id: string, at: string | null): Promise<Found> {
  const game = await readGame(id);
  if (!game) throw await whyMissing(id, message("analysis.missing"));
  // The round in Play may have gone on since it was stored.
  const view = await analysisOpen(isInPlay(game) ? (await currentRound()).game : game);
  return { source: id, view, stored: true, asked: askedIn(view, at) };
}

/** Adds to a link's game the notes that My games has on it. Nothing is stored until an edit. */
async function withStoredNotes(view: StudyView): Promise<Partial<Found>> {
  const placed = await placeGame(view.entry);
  const known = await readGame(placed.game.id);
  if (!known) return {};
  const [merged] = await libraryMerge({ stored: { [placed.game.id]: known }, copies: [placed] });
  return { view: await analysisOpen(merged?.game ?? known), stored: !merged };
}

/** A link, a position or a free board, with what this tab has made of it. */
async function findUnstored(query: URLSearchParams): Promise<Found> {
  const [link, fen] = [query.get("game"), query.get("fen")];
  const text = link === null ? fen?.replaceAll("_", " ") : `#/analysis?game=${link}`;
  const view = await analysisRead({ text, anew: link === null });
  const source = link ?? fen ?? "board";
  const found = { source, view, stored: false, asked: askedIn(view, query.get("at")), notices: view.notices };
  const bookmark = bookmarks.read(source);
  // A game can be studied although storage fails.
  const known = link === null ? undefined : await withStoredNotes(view).catch(() => undefined);
  if (known?.view || !bookmark) return { ...found, ...known };
  const kept = await readGame(bookmark.id).catch(() => undefined);
  if (kept) return { ...found, view: await analysisOpen(kept), stored: true, outgrown: true };
  const game = { ...view.entry.game, id: bookmark.id, pgn: bookmark.pgn ?? view.entry.game.pgn };
  return { ...found, view: await analysisOpen(game).catch(() => view) };
}

/** Names the present entry of the tab's history, which tells a reload or Back from a link that is followed. */
function markVisit(): number {
  const visit: number = history.state?.visit ?? Math.random();
  history.replaceState({ visit }, "");
  return visit;
}

export async function openGame({ path: [id], query }: Route): Promise<Opened> {
  const [address, visit, at] = [location.hash, markVisit(), query.get("at")];
  await finishDrafts();
  const found = await (id === "round" ? findRound(at) : id ? findStored(id, at) : findUnstored(query));
  const bookmark = bookmarks.read(found.source);
  const left = found.asked && bookmark?.visit !== visit ? found.asked : (bookmark?.at ?? []);
  return { ...found, path: typeof left === "number" ? pathTo(found.view, left) : left, address, visit };
}

export function positionLink(fen: string, parameter: "fen" | "setup" = "fen"): string {
  return `#/analysis?${parameter}=${fen.split(" ", 2).join("_")}`;
}
