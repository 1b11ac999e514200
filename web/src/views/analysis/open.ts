// Finds the game that an analysis URL names. docs/developers/formats.md lists the URLs.

import { analysisOpen, analysisRead, type LibraryFilter, libraryMerge, type StudyView } from "../../core/bridge/go.gen";
import { type Message, message } from "../../core/messages/say";
import type { Route } from "../../core/route";
import { bookmarks, finishDrafts, slotOf, unnamedLines } from "../../data/drafts";
import { whyMissing } from "../../data/games/bin";
import { currentRound, isInPlay } from "../../data/games/rounds";
import { placeGame, readGame, readOwnGame } from "../../data/games/store";
import { playerId } from "../../data/players";
import { snapshot } from "../../data/round/store";
import { type Path, pathTo } from "./paths";

interface Found {
  /** Names where the game came from, so that its bookmark is found again. */
  source: string;
  view: StudyView;
  stored: boolean;
  /** The node that the address asks for. */
  asked?: Path | undefined;
  /** Set if the address names only the board on which a stored study began. */
  outgrown?: boolean;
  notices?: readonly Message[] | undefined;
  /** The PGN that the address alone stands for, if the game is not stored. */
  given?: string;
}

export interface Opened extends Found {
  path: Path;
  flipped: boolean;
  /** The side that a link asks to have at the foot of the board. */
  side: string | null;
  address: string;
  /** The part of the address that names the game, such as "/ID" or "?fen=…". */
  gamePart: string;
  visit: number;
  /** The games that the address asks the explorer to count. */
  filter: LibraryFilter | undefined;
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
  const game = await readOwnGame(id);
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

/** A link, a position or a free board, with what the player has made of it. */
async function findUnstored(query: URLSearchParams, player: string): Promise<Found> {
  const link = query.get("game");
  const fen = query.get("fen");
  const text = link === null ? fen?.replaceAll("_", " ") : `#/analysis?game=${link}`;
  const view = await analysisRead({ text, anew: link === null });
  const { game } = view.entry;
  const source = link ?? fen ?? "board";
  const asked = askedIn(view, query.get("at"));
  const found = { source, view, stored: false, asked, notices: view.notices, given: game.pgn };
  // A game can be studied although storage fails.
  const known = link === null ? undefined : await withStoredNotes(view).catch(() => undefined);
  if (known?.view) return { ...found, ...known };

  const bookmark = bookmarks.read(slotOf(player, source));
  const study = bookmark && (await readGame(bookmark.id).catch(() => undefined));
  if (study) return { ...found, view: await analysisOpen(study), stored: true, outgrown: true };

  // This tab's own line comes before the one that any tab left last.
  const pgn = bookmark?.pgn ?? unnamedLines.read(slotOf(player, source));
  if (!bookmark && !pgn) return found;
  const line = await analysisOpen({ ...game, id: bookmark?.id ?? game.id, pgn: pgn ?? game.pgn }).catch(() => view);
  return { ...found, view: line, asked: bookmark ? asked : (asked ?? pathTo(line, line.plies)) };
}

/** Names the present entry of the tab's history, which tells a reload or Back from a link that is followed. */
function markVisit(): number {
  const visit: number = history.state?.visit ?? Math.random();
  history.replaceState({ visit }, "");
  return visit;
}

function findGame({ path: [id], query }: Route, player: string): Promise<Found> {
  if (id === "round") return findRound(query.get("at"));
  return id ? findStored(id, query.get("at")) : findUnstored(query, player);
}

function gamePartOf({ path: [id], query }: Route): string {
  if (id) return `/${id}`;
  const name = ["game", "fen"].find((each) => query.has(each));
  return name ? `?${new URLSearchParams({ [name]: query.get(name) ?? "" })}` : "";
}

function filterIn({ query }: Route): LibraryFilter | undefined {
  const player = query.get("of");
  if (!player) return undefined;
  return { player, opponent: query.get("against") ?? undefined, colour: query.get("as") ?? undefined };
}

export async function openGame(route: Route): Promise<Opened> {
  const address = location.hash;
  const visit = markVisit();
  const player = playerId.peek();
  await finishDrafts();
  const found = await findGame(route, player);
  const bookmark = bookmarks.read(slotOf(player, found.source));
  // A link that is followed leads where it says. A reload or Back leads where the player was.
  const followed = bookmark?.visit !== visit;
  const filter = followed ? filterIn(route) : undefined;
  // Someone's openings are shown from their start, wherever the board was left.
  const asked = found.asked ?? (filter && []);
  const at = (followed && asked) || (bookmark?.at ?? []);
  const path = typeof at === "number" ? pathTo(found.view, at) : at;
  const flipped = bookmark?.flipped ?? false;
  const side = followed ? route.query.get("as") : null;
  return { ...found, path, flipped, side, address, gamePart: gamePartOf(route), visit, filter };
}

export function positionLink(fen: string, parameter: "fen" | "setup" = "fen"): string {
  return `#/analysis?${parameter}=${fen.split(" ", 2).join("_")}`;
}
