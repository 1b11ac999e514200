// The one place that chooses who speaks in a round, and what they say.
import type { ComponentChildren, JSX } from "preact";
import { type Message, message, say, sentence } from "../../core/messages/say";
import { faceNamed } from "../../parts/faces";
import { animalOf, opponentOf } from "../../parts/opponents/opponents";
import { friendlyHeadline } from "../../parts/players/headline";
import { seatedPlayer } from "../../parts/players/names";
import { Speaker } from "../../parts/stage/Speaker";
import { AdviceLines } from "./advice/AdviceLines";
import { Byline } from "./Byline";
import { computer } from "./computer";
import type { RoundProps } from "./model";
import type { Remarks } from "./remarks/remarks";
import { useRemarks } from "./remarks/useRemarks";
import { adviceAfterRound } from "./words";

interface Props extends RoundProps {
  /** What stands beside the bubble. */
  aside?: ComponentChildren;
  /** Face to face, a seat's bubble shows these while the coach is silent. */
  children?: ComponentChildren;
}

/** What is said in place of an opponent's remark, since it helps the player on. Between two players the coach says it. */
function guidanceOf({ play, snapshot: { round } }: RoundProps): Message | undefined {
  if (!round.players.computer) return message(round.outcome ? "play.say.good-round" : "play.say.race");
  if (round.outcome) return adviceAfterRound(play.next.value);
  return play.showsGoal.value ? message("play.say.goal") : undefined;
}

/** Whose face is shown while the coach is silent. Two players who share a bubble have the coach's. */
function pictureOf({ snapshot: { round }, seat }: RoundProps): string | undefined {
  if (round.players.computer) return faceNamed(animalOf(opponentOf(round.players)));
  return seat && faceNamed(seatedPlayer(round.seats, seat)?.face ?? (seat === "blue" ? "cat" : "monkey"));
}

/** A screen reader is told of a remark only after a pause, so that it first says the move. */
function OpponentWords({ remarks }: { remarks: Remarks | undefined }): JSX.Element {
  const shown = remarks?.shown;
  const announced = remarks?.announced;
  return (
    <>
      <p class="chat" aria-hidden="true">
        {shown && say(shown.says)}
      </p>
      <p class="visually-hidden" aria-live="polite">
        {announced && say(announced.says)}
      </p>
    </>
  );
}

export function RoundSpeaker({ aside, children, ...props }: Props): JSX.Element {
  const { play, snapshot, seat } = props;
  const remarks = useRemarks(play);
  const addressed = seat === undefined || seat === snapshot.turn;
  const refusal = addressed ? play.note.shown.value : undefined;
  const failure = computer.failure.value;
  const coaching = Boolean(refusal ?? failure) || (addressed && play.advice.speaking.value);
  const guidance = coaching || seat ? undefined : guidanceOf(props);
  const chatting = !coaching && !guidance && snapshot.round.players.computer;
  const picture = coaching ? undefined : pictureOf(props);
  const side = seat ?? (snapshot.round.players.human === "blue" ? "red" : "blue");
  // The coach's longer words take the name's room, but two players keep their score.
  const name = !(coaching && snapshot.round.players.computer) && <Byline snapshot={snapshot} seat={seat} />;
  const result = snapshot.round.outcome && !coaching && !seat ? friendlyHeadline(snapshot) : undefined;
  return (
    <Speaker
      picture={picture}
      tone={picture ? side : "green"}
      name={name}
      aside={aside}
      mood={chatting ? remarks?.mood : undefined}
      live={false}
      news={result && say(result)}
    >
      {/* Each refusal is a new element, or a screen reader would not repeat it. */}
      <div class="refusal" aria-live="assertive">
        {refusal && <p key={refusal.serial}>{sentence(refusal.text)}</p>}
        {failure && <p>{sentence(failure)}</p>}
      </div>
      {/* A refusal borrows the advice's room for its moment, or the two would push the board from under a finger. */}
      <div class={refusal && "visually-hidden"}>{addressed && <AdviceLines advice={play.advice} />}</div>
      {seat && <div class={coaching ? "visually-hidden" : undefined}>{children}</div>}
      {guidance && <p>{say(guidance)}</p>}
      {chatting && <OpponentWords remarks={remarks} />}
    </Speaker>
  );
}
