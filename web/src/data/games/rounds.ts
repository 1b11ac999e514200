// Rounds on their way between the session and My games.
import { Refusal, reasonOf } from "../../core/bridge/errors";
import {
  type LibraryEntry,
  type LibraryStored,
  libraryResume,
  libraryRound,
  type RoundSaved,
  roundFiled,
  roundRecords,
  roundResume,
} from "../../core/bridge/go.gen";
import { message } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { dismissToast, showToast } from "../../core/toasts";
import { awardBadgesOfRound } from "../badges";
import { apply, snapshot } from "../round/store";
import { turns } from "../turns";
import { keepPlaced, placeGame, readGame } from "./store";

const inTurn = turns();
let warned = false;

function entryOf(round: RoundSaved): Promise<LibraryEntry> {
  return libraryRound({ round, minutesEast: -new Date(round.started ?? 0).getTimezoneOffset(), added: Date.now() });
}

/** Does some work while the rounds that wait in the session stay there. */
export function beforeFiling<T>(work: () => Promise<T>): Promise<T> {
  return inTurn(work);
}

/** Stores the rounds that wait in the session. It resolves once they are stored, or the player has been told why not. */
export function fileRounds(): Promise<void> {
  return inTurn(async () => {
    try {
      const { unfiled, receipt } = roundRecords();
      if (unfiled.length === 0) return;
      for (const round of unfiled) {
        const placed = await placeGame(await entryOf(round));
        await keepPlaced(placed);
        // The round leaves the session only after this, so a tab that is closed meanwhile loses no badge.
        await awardBadgesOfRound(placed.gist);
      }
      apply(() => roundFiled(receipt));
      warned = false;
      dismissToast("unfiled");
    } catch (error) {
      // The rounds stay in the session, and the next one to end brings another try.
      if (!warned) showToast({ topic: "unfiled", text: message("store.round-unfiled", { why: reasonOf(error) }) });
      warned = true;
    }
  });
}

/**
 * The round in Play as a game. If My games has it, that copy is first brought up to date, and comes with its notes.
 * Otherwise `keepGame(entry)` stores it. A failure of storage only leaves `stored` unset.
 */
export async function currentRound(): Promise<{ game: LibraryStored; stored: boolean; entry: LibraryEntry }> {
  const entry = await entryOf(roundRecords().current);
  await fileRounds();
  try {
    const placed = await placeGame(entry);
    const game = (await readGame(placed.game.id)) && (await readGame(await keepPlaced(placed)));
    if (game) return { game, stored: true, entry };
  } catch {
    // The round can be studied all the same.
  }
  return { game: entry.game, stored: false, entry };
}

/** Brings My games' copy of a round that is going on up to date, if it has one. */
export async function refreshRound(): Promise<void> {
  if (roundGoesOn()) await currentRound();
}

/** Whether Play has moves that are not yet a game of My games. It reads a signal. */
export function roundGoesOn(): boolean {
  const { outcome, moves } = snapshot.value.round;
  return !outcome && moves.length > 0;
}

/** Whether a game is a copy of the round that is going on in Play. It reads a signal. */
export function isInPlay(game: LibraryStored): boolean {
  const { round } = snapshot.value;
  return !round.outcome && game.round === round.id;
}

/** Takes up an unfinished round of My games, and goes to it. The round that it replaces is kept there in turn. */
export async function resumeRound(id: string): Promise<void> {
  await fileRounds();
  const stored = await readGame(id);
  if (!stored) throw new Refusal(message("library.missing"));
  const round = await libraryResume(stored);
  apply(() => roundResume(round));
  navigate("#/");
}
