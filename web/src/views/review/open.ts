// Finds the game that a review's URL names, and saves its review with it:
// `#/review/ID` is in My games, and `#/review` is the round just played.
import { untracked } from "@preact/signals";
import { Refusal } from "../../core/bridge/errors";
import {
  gamesLevel,
  type LibraryStored,
  progressLevel,
  type Review,
  type ReviewedGame,
  reviewOpen,
  type Side,
} from "../../core/bridge/go.gen";
import { message } from "../../core/messages/say";
import { whyMissing } from "../../data/games/bin";
import { noteStudied } from "../../data/games/edits";
import { askGames } from "../../data/games/gameIndex";
import { currentRound, isInPlay } from "../../data/games/rounds";
import { readOwnGame, saveReview } from "../../data/games/store";
import { askProgress } from "../../data/log";
import { someone } from "../../data/players";
import { snapshot } from "../../data/round/store";
import { ownSide } from "../../parts/games/words";

export interface Source {
  game: ReviewedGame;
  record: LibraryStored;
  /** Missing if storage failed, which does not stop the review. */
  storedId: string | undefined;
  /** The side that the user played, if that is known. */
  player: Side | undefined;
  /** The side at the foot of the board. */
  bottom: Side;
  save(review: Review): Promise<void>;
}

interface Found {
  record: LibraryStored;
  storedId: string | undefined;
}

async function findRound(): Promise<Found> {
  const { round } = snapshot.peek();
  if (!round.outcome) throw new Refusal(message("review.not-ended"));
  const { game, stored } = await currentRound();
  return { record: game, storedId: stored ? game.id : undefined };
}

async function findStored(id: string): Promise<Found> {
  const record = await readOwnGame(id);
  if (!record) throw await whyMissing(id, message("library.missing"));
  if (isInPlay(record)) throw new Refusal(message("review.not-ended"));
  noteStudied(record);
  return { record, storedId: id };
}

/** Replays a game, and has the coach sum up its review if it has one. */
export async function openReviewed(record: LibraryStored, abort: AbortSignal): Promise<ReviewedGame> {
  // A log that cannot be read must not stop the review, which then judges the player by the game alone.
  const level = record.review ? await askProgress(() => progressLevel()).catch(() => 0) : 0;
  const isImported = record.review && record.kind === "imported";
  const shown = isImported ? await untracked(() => askGames((args) => gamesLevel(args))).catch(() => 0) : 0;
  return reviewOpen({ game: record, viewer: someone(), level, shown }, { signal: abort });
}

export async function openSource(id: string | undefined, abort: AbortSignal): Promise<Source> {
  const { record, storedId } = await (id ? findStored(id) : findRound());
  const game = await openReviewed(record, abort);
  async function save(review: Review): Promise<void> {
    if (storedId) await saveReview(storedId, review);
  }
  const player = ownSide(game.summary);
  const bottom = id ? (player ?? "blue") : snapshot.peek().settings.bottom;
  return { game, record, storedId, player, bottom, save };
}
