// What the view says of the round.
import type { MoveView, ProgressNext, RoundPlayer, Side, Snapshot } from "../../core/bridge/go.gen";
import { otherSide } from "../../core/bridge/types";
import { type Message, message, t } from "../../core/messages/say";
import { playerOf } from "../../data/players";
import { faceNamed } from "../../parts/faces";
import { animalOf, opponentName, opponentOf } from "../../parts/opponents/opponents";
import { nameOf, seatedPlayer } from "../../parts/players/names";
import { describeMove, describeOutcome } from "../../parts/roundWords";

/** The name of whoever has a side, if that is an animal or one of two people who have given theirs. */
function givenName({ players, seats }: Snapshot["round"], side: Side): Message | string | undefined {
  if (!players.computer) return seatedPlayer(seats, side)?.name;
  return side === players.human ? undefined : opponentName(opponentOf(players));
}

/** The picture of one of two players. Two who have chosen none still look different. */
export function faceInSeat(player: RoundPlayer | undefined, side: Side): string {
  return faceNamed(player?.face ?? (side === "blue" ? "cat" : "monkey"));
}

/** The picture of whoever has a side. Call it while drawing. */
export function faceOnSide({ round: { players, seats }, player }: Snapshot, side: Side): string {
  if (!players.computer) return faceInSeat(seatedPlayer(seats, side), side);
  return faceNamed(side === players.human ? playerOf(player).face : animalOf(opponentOf(players)));
}

/** Says who gave up or ran out of time, as a person where there is one to name. */
function describeLoser(round: Snapshot["round"]): Message | undefined {
  const { outcome, players } = round;
  if (outcome?.by !== "resignation" && outcome?.by !== "time") return undefined;
  const name = givenName(round, otherSide[outcome.winner]);
  if (name) return message("play.outcome.named", { name, by: outcome.by });
  return players.computer ? message("play.outcome.you", { by: outcome.by }) : undefined;
}

const DOWNLOAD_FAILURES: readonly string[] = ["worker.not-loaded", "worker.no-network", "worker.stalled"];

/** Says why the computer does not move. To a player, an engine that has not arrived is an animal that sleeps. */
export function describeFailure(failure: Message, { players }: Snapshot["round"]): Message {
  if (!DOWNLOAD_FAILURES.includes(failure.id)) return failure;
  return message("play.say.asleep", { name: opponentName(opponentOf(players)) });
}

/** What can be told from the round alone. */
export function describeMoment({ round, shown, thinking, turn, clocks }: Snapshot): Message {
  if (clocks?.paused) return message("clock.status.paused");
  const last = round.moves[shown - 1];
  if (shown < round.moves.length) {
    return last ? message("play.status.looking-back", { move: last.text }) : message("play.status.looking-at-start");
  }
  if (round.outcome) return describeLoser(round) ?? describeOutcome(round.outcome, last);
  if (last) return describeMove(last);
  return thinking ? message("play.status.computer-first") : message("play.status.pick", { side: turn });
}

/** Tells of a move that was made while the board shows an earlier position. */
export function describeMoveMeanwhile(now: Snapshot): Message | undefined {
  const last = now.round.moves.at(-1);
  return last && message("play.status.moved-meanwhile", { moved: describeMove(last), looking: describeMoment(now) });
}

/** Tells what an undo or a redo did, which would otherwise sound like a new move. An ending speaks for itself. */
export function describeHistoryChange(before: Snapshot, now: Snapshot): Message | undefined {
  if (now.round.outcome) return undefined;
  const had = before.round.moves.map(({ text }) => text);
  const has = now.round.moves.map(({ text }) => text);
  if (has.length > had.length) return message("play.status.played-again", { moves: has.slice(had.length) });
  if (has.length < had.length) return message("play.status.took-back", { moves: had.slice(has.length) });
  return message("play.status.took-back-resignation");
}

/** The move that ended the round, if a move did. */
export function winningMove({ outcome, moves }: Snapshot["round"]): MoveView | undefined {
  return outcome?.by === "far-row" || outcome?.by === "captured-all" ? moves.at(-1) : undefined;
}

/** Whether the round has been won by someone at this device. */
export function personWon({ outcome, players }: Snapshot["round"]): boolean {
  return outcome !== undefined && (!players.computer || outcome.winner === players.human);
}

/** The name of one of two players, or their colour if they have given none. Call it while drawing. */
export function nameInSeat({ seats }: Snapshot["round"], side: Side): string {
  const player = seatedPlayer(seats, side);
  return player ? nameOf(player) : t("common.side", { side });
}

/** What the opponent says of the next step, where that needs a word. */
export function adviceAfterRound(next: ProgressNext | undefined): Message | undefined {
  if (next?.why === "easy-win" && next.step.kind === "round") return message("play.say.skip-ahead");
  if (next?.why !== "losing" || next.rematch) return undefined;
  return message(next.step.kind === "round" ? "play.say.easier" : "play.say.lesson");
}
