// The one place that chooses who speaks in a round, and what they say.
import type { ComponentChildren, JSX } from "preact";
import { type Message, message, say, sentence } from "../../core/messages/say";
import { faceNamed } from "../../parts/faces";
import { animalOf, opponentOf } from "../../parts/opponents/opponents";
import { seatedPlayer } from "../../parts/players/names";
import { Speaker } from "../../parts/stage/Speaker";
import { AdviceLines } from "./advice/AdviceLines";
import { Byline } from "./Byline";
import { computer } from "./computer";
import type { RoundProps } from "./model";
import { adviceAfterRound } from "./words";

interface Props extends RoundProps {
  /** What stands beside the bubble. */
  aside?: ComponentChildren;
  /** Face to face, a seat's bubble shows these while the coach is silent. */
  children?: ComponentChildren;
}

/** What the opponent says, or between two players the coach. */
function remarkOf({ play, snapshot }: RoundProps): Message {
  const { round, thinking } = snapshot;
  if (round.outcome) return adviceAfterRound(play.next.value) ?? message("play.say.good-round");
  if (!round.players.computer) return message("play.say.race");
  if (play.showsGoal.value) return message("play.say.goal");
  if (thinking) return message("play.say.thinking");
  return message(play.plan.value ? "play.say.welcome-back" : "play.say.ready");
}

/** Whose face is shown while the coach is silent. Two players who share a bubble have the coach's. */
function pictureOf({ snapshot: { round }, seat }: RoundProps): string | undefined {
  if (round.players.computer) return faceNamed(animalOf(opponentOf(round.players)));
  return seat && faceNamed(seatedPlayer(round.seats, seat)?.face ?? (seat === "blue" ? "cat" : "monkey"));
}

export function RoundSpeaker({ aside, children, ...props }: Props): JSX.Element {
  const { play, snapshot, seat } = props;
  const addressed = seat === undefined || seat === snapshot.turn;
  const refusal = addressed ? play.note.shown.value : undefined;
  const failure = computer.failure.value;
  const coaching = Boolean(refusal ?? failure) || (addressed && play.advice.speaking.value);
  const picture = coaching ? undefined : pictureOf(props);
  const side = seat ?? (snapshot.round.players.human === "blue" ? "red" : "blue");
  // The coach's longer words take the name's room, but two players keep their score.
  const name = !(coaching && snapshot.round.players.computer) && <Byline snapshot={snapshot} seat={seat} />;
  return (
    <Speaker picture={picture} tone={picture ? side : "green"} name={name} aside={aside} live={false}>
      {/* Each refusal is a new element, or a screen reader would not repeat it. */}
      <div class="refusal" aria-live="assertive">
        {refusal && <p key={refusal.serial}>{sentence(refusal.text)}</p>}
        {failure && <p>{sentence(failure)}</p>}
      </div>
      {addressed && <AdviceLines advice={play.advice} />}
      {seat ? (
        <div class={coaching ? "visually-hidden" : undefined}>{children}</div>
      ) : (
        !coaching && <p>{say(remarkOf(props))}</p>
      )}
    </Speaker>
  );
}
