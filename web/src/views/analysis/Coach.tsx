import type { JSX } from "preact";
import { type Message, message, paragraph, say, sentence, t } from "../../core/messages/say";
import { numberText } from "../../parts/moves/text";
import { describeMove, describeOutcome } from "../../parts/roundWords";
import { Speaker } from "../../parts/stage/Speaker";
import type { Study } from "./study";
import { clipped, EVEN, leaderOf } from "./words";

/** Splitting a text by this leaves its moves at the odd places. */
const MOVE = /([a-h][1-8][-x][a-h][1-8])/;

function describeTurn(study: Study): Message {
  const { turn, outcome } = study.position.value;
  return outcome
    ? message("analysis.place.won", { side: outcome.winner, how: describeOutcome(outcome, undefined) })
    : message("analysis.place.to-move", { side: turn });
}

function describeStanding(study: Study): Message[] {
  const [best] = study.ranked.value;
  const { winner } = study.prover.attempt.value;
  if (!best) return [winner ? message("analysis.coach.proven", { side: winner }) : describeTurn(study)];
  const { side, percent } = leaderOf(best);
  const advice = best.chances > 0 ? [message("analysis.coach.advice", { move: best.move.text })] : [];
  if (best.endsIn) return [message("analysis.coach.forced", { side, moves: best.endsIn }), ...advice];
  if (winner) return [message("analysis.coach.proven", { side: winner }), ...advice];
  return [percent <= EVEN ? message("analysis.coach.even") : message("analysis.coach.ahead", { side }), ...advice];
}

/** What the player has just asked for is said before anything else. */
function answerToTool(study: Study): Message[] | undefined {
  const threat = study.engine.threat.value?.line[0];
  if (study.sketch.ink.value) return [message("analysis.draw.how")];
  if (study.prover.seeking.value) return [message("analysis.proof.working")];
  return threat && [message("analysis.coach.threat", { side: threat.side, move: threat.text })];
}

/** Beside the openings, the coach only reads out the first row of their table. */
function describeOpening(study: Study): Message[] | undefined {
  if (study.subject.value !== "openings") return undefined;
  const { rows, fresh } = study.explorer.leading.value;
  if (!rows[0]) return undefined;
  if (!fresh) return [describeTurn(study)];
  const { move, mirror, games } = rows[0];
  if (games === undefined) return [message("explorer.coach.book", { move: move.text })];
  const moves = mirror ? message("explorer.coach.either", { move: move.text, mirror }) : move.text;
  return [message("explorer.coach.played", { move: moves, games })];
}

function Opinion({ study }: { study: Study }): JSX.Element {
  const messages =
    answerToTool(study) ?? describeOpening(study) ?? study.comment.value?.says ?? describeStanding(study);
  const parts = paragraph(messages.map(say)).split(MOVE);
  return <p>{parts.map((part, index) => (index % 2 === 1 ? <b key={index}>{part}</b> : part))}</p>;
}

function describePosition(study: Study): Message[] {
  const { move, number, shapes = [] } = study.node.value;
  const id = study.at.value > study.view.value.plies ? "analysis.place.variation" : "analysis.place.move";
  return [
    move
      ? message(id, { number: numberText(number, move), move: describeMove(move) })
      : message("analysis.place.start"),
    describeTurn(study),
    ...shapes.filter(({ from, to }) => from !== to).map(({ from, to }) => message("analysis.draw.arrow", { from, to })),
    ...(study.comment.value?.says ?? []),
  ];
}

function SpokenPosition({ study }: { study: Study }): JSX.Element {
  // A screen reader would read a comment back to its writer at every pause.
  const live = study.typing.holds(study.commentField().key) ? "off" : "polite";
  return (
    <p class="visually-hidden" role="status" aria-live={live} aria-label={t("analysis.place")}>
      {[...describePosition(study).map(say), clipped(study.node.value.comment ?? "")].join(" ")}
    </p>
  );
}

/** The engine's opinion changes several times a second, so only a refusal is announced. */
function Remark({ study }: { study: Study }): JSX.Element {
  const refusal = study.note.shown.value;
  return (
    <>
      <div aria-live="assertive">{refusal && <p key={refusal.serial}>{sentence(refusal.text)}</p>}</div>
      {!refusal && <Opinion study={study} />}
    </>
  );
}

export function Coach({ study }: { study: Study }): JSX.Element {
  return (
    <Speaker live={false}>
      <Remark study={study} />
      <SpokenPosition study={study} />
    </Speaker>
  );
}
