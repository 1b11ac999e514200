import type { JSX } from "preact";
import { Rich } from "../../core/messages/Rich";
import { message, say, t } from "../../core/messages/say";
import { ready } from "../../data/round/store";
import { friendlyHeadline } from "../../parts/players/headline";
import { headline } from "../../parts/roundWords";
import { computer } from "./computer";
import type { RoundProps } from "./model";

/** What is shown under the headline in place of the detail. A move can be seen on the board, so only a screen reader is told of it. */
function noteOf({ play, snapshot, seat }: RoundProps): string | undefined {
  const { round, standing, left, turn, shown } = snapshot;
  const { level } = round.players;
  if (standing.change?.reached && shown === round.moves.length) {
    const isFirstAlone =
      !round.helped && snapshot.tally.computer.some((score) => score.level === level && score.helped > 0);
    return isFirstAlone ? t("play.end.first-alone") : t("play.end.first-win", { level });
  }
  // A seat's bubble has room only for the score and the headline.
  if (seat) return "";
  if (play.hasNews.value) return undefined;
  if (snapshot.canBringBack) return t("play.offer.last-round");
  const side = round.players.computer ? round.players.human : turn;
  const pieces = message("play.pieces-left", { count: left[side] });
  return round.moves.length > 0 ? t("play.side-and-pieces", { side, pieces }) : "";
}

/** Whose turn it is and what just happened. As a live region, it also announces both sides' moves. */
export function Status(props: RoundProps): JSX.Element {
  const { play, snapshot, seat } = props;
  const winner = snapshot.round.outcome?.winner;
  const friendly = friendlyHeadline(
    { ...snapshot, thinking: snapshot.thinking && !computer.failure.value },
    props.seat,
  );
  const plain = headline(snapshot);
  const note = noteOf(props);
  // The far seat repeats the near one, so it announces nothing.
  const isLive = seat === undefined || seat === snapshot.settings.bottom;
  return (
    <div
      class={winner ? "status" : `status ${snapshot.turn}`}
      data-winner={winner}
      {...(isLive && { role: "status", "aria-label": t("play.status") })}
    >
      <p class={snapshot.thinking ? "status-headline thinking" : "status-headline"}>
        <Rich of={friendly ?? plain} tags={{ own: <bdi class="own-text" /> }} />
      </p>{" "}
      {friendly && <p class="visually-hidden">{t("play.status.spoken", { said: plain })}</p>}{" "}
      <p class={note === undefined ? "status-detail" : "visually-hidden"}>{say(play.detail.value)}</p>{" "}
      {note && (
        <p class="status-detail" aria-hidden={!winner}>
          {note}
        </p>
      )}
      {!ready.value && <p class="visually-hidden">{t("common.loading")}</p>}
    </div>
  );
}
