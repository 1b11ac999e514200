// The one place that chooses who speaks in a round, and what they say.
import worried from "art:coach-thinking";
import type { ComponentChildren, JSX } from "preact";
import type { Side } from "../../core/bridge/go.gen";
import { otherSide } from "../../core/bridge/types";
import { type Message, message, say, sentence } from "../../core/messages/say";
import { friendlyHeadline } from "../../parts/players/headline";
import { Speaker } from "../../parts/stage/Speaker";
import { AdviceLines } from "./advice/AdviceLines";
import { Byline } from "./Byline";
import { computer } from "./computer";
import type { RoundProps } from "./model";
import type { Remarks } from "./remarks/remarks";
import { useRemarks } from "./remarks/useRemarks";
import { Turn } from "./Status";
import { adviceAfterRound, describeFailure, faceOnSide } from "./words";

interface Props extends RoundProps {
  /** What stands beside the bubble. */
  aside?: ComponentChildren;
}

/** What is said in place of an opponent's remark, since it helps the player on. */
function guidanceOf({ play, snapshot: { round, turn, settings } }: RoundProps): Message | undefined {
  if (!round.players.computer && round.outcome) return message("play.say.good-round");
  if (!round.players.computer)
    return round.moves.length === 0 && turn === settings.bottom ? message("play.say.race") : undefined;
  if (round.outcome) return adviceAfterRound(play.next.value);
  return play.showsGoal.value ? message("play.say.goal") : undefined;
}

/** The side whose bubble this is while the coach is silent. After a round between two, the coach gives the score. */
function ownerOf({ snapshot: { round, settings }, seat }: RoundProps): Side | undefined {
  if (round.players.computer) return otherSide[round.players.human];
  return seat ?? (round.outcome ? undefined : otherSide[settings.bottom]);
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

export function RoundSpeaker({ aside, ...props }: Props): JSX.Element {
  const { play, snapshot, seat } = props;
  const remarks = useRemarks(play);
  const addressed = seat === undefined || seat === snapshot.turn;
  const refusal = addressed ? play.note.shown.value : undefined;
  const failure = computer.failure.value;
  const coaching = Boolean(refusal ?? failure) || (addressed && play.advice.speaking.value);
  const guidance = coaching || seat ? undefined : guidanceOf(props);
  const chatting = !coaching && !guidance && snapshot.round.players.computer;
  const owner = ownerOf(props);
  const side = coaching ? undefined : owner;
  const warning = play.advice.warning.value;
  const coachFace = warning?.code === "breaking-through" || warning?.code === "hanging" ? worried : undefined;
  const result = snapshot.round.outcome && !coaching && !seat ? friendlyHeadline(snapshot) : undefined;
  return (
    <Speaker
      picture={side ? faceOnSide(snapshot, side) : coachFace}
      tone={side}
      name={!coaching && <Byline snapshot={snapshot} side={owner} />}
      aside={aside}
      mood={chatting ? remarks?.mood : undefined}
      live={false}
      news={result && say(result)}
    >
      {/* Each refusal is a new element, or a screen reader would not repeat it. */}
      <div class="refusal" aria-live="assertive">
        {refusal && <p key={refusal.serial}>{sentence(refusal.text)}</p>}
        {failure && <p>{sentence(describeFailure(failure, snapshot.round))}</p>}
      </div>
      {/* A refusal borrows the advice's room for its moment, or the two would push the board from under a finger. */}
      <div class={refusal && "visually-hidden"}>{addressed && <AdviceLines advice={play.advice} />}</div>
      {side && !guidance && !chatting && <Turn snapshot={snapshot} side={side} />}
      {guidance && <p>{say(guidance)}</p>}
      {chatting && <OpponentWords remarks={remarks} />}
    </Speaker>
  );
}
