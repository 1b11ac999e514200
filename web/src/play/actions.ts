// What the player, the computer and other features can do to the round.
import { batch, signal } from "@preact/signals";
import { PassingNote } from "../board/BoardNote";
import { messageOf } from "../bridge/errors";
import { pageRequest } from "../bridge/page";
import type { Move, Side } from "../bridge/types";
import { navigate } from "../shell/router";
import { showToast } from "../shell/toasts";
import type { Round, Settings, Snapshot } from "./snapshot";
import { playMoveSound } from "./sounds";
import { change, ready, snapshot, whenReady } from "./store";

export const note = new PassingNote();
/** A move made before Go had loaded. */
export const earlyMove = signal<Move | undefined>(undefined);
/** Changes when the board should let go of its selected piece. */
export const scene = signal(0);

function attempt(name: string, args?: (current: Snapshot) => unknown, then?: () => void): void {
  whenReady(() =>
    batch(() => {
      try {
        if (!change(name, args)) return;
      } catch (error) {
        note.show(messageOf(error));
        return;
      }
      note.show(undefined);
      then?.();
    }),
  );
}

function changeScene(): void {
  scene.value++;
}

/** The one path for a move, however it was chosen. `fen` is the position that it was chosen in. */
export function playMove(move: Move, fen: string, by: "person" | "computer"): void {
  if (!ready.peek()) {
    earlyMove.value = move;
    whenReady(() => {
      earlyMove.value = undefined;
    });
  }
  attempt(
    by === "person" ? "play" : "playComputer",
    () => ({ fen, move }),
    () => playMoveSound(snapshot.peek()),
  );
}

export const newRound = (): void => attempt("new", undefined, changeScene);
export const restoreRound = (): void => attempt("restore", undefined, changeScene);
export const undo = (): void => attempt("undo", undefined, changeScene);
export const redo = (): void => attempt("redo", undefined, changeScene);
export const resign = (): void => attempt("resign", undefined, changeScene);

/** Looks at the position after so many moves. */
export const showPly = (plies: number): void => attempt("show", () => plies, changeScene);

export function configure(changes: Partial<Settings>): void {
  attempt("configure", ({ settings }) => ({ ...settings, ...changes }));
}

export function resetTally(): void {
  const action = { label: "Put it back", run: (): void => attempt("restoreTally") };
  attempt("resetTally", undefined, () => showToast({ text: "The tally is back at zero.", action }));
}

/** Marks the round as helped. Call it whenever a hint or a warning is shown. */
export const noteHelp = (): void => attempt("help");

/**
 * Starts a round from a position and goes to it; the round that it replaces can be brought back.
 * Against the computer, the player takes the side to move unless `human` says otherwise.
 * A position that is already won throws a BridgeError.
 */
export function playFrom(start: { fen: string; computer: boolean; human?: Side }): void {
  if (change("playFrom", () => start)) changeScene();
  navigate("#/");
}

/**
 * The finished and abandoned rounds that wait to be stored (`snapshot.value.unfiled` counts them), oldest
 * first. Store each under its id, a later one replacing an earlier, then pass the receipt to `markFiled`.
 */
export const unfiledRounds = pageRequest<void, { rounds: Round[]; receipt: number }>("round.unfiled");

export function markFiled(receipt: number): void {
  // The first try is dropped if it finds that another tab has moved on.
  if (!change("filed", () => receipt)) change("filed", () => receipt);
}
