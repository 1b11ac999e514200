import type { JSX } from "preact";
import type { Side, Snapshot } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { message, say, t } from "../../core/messages/say";
import { ready } from "../../data/round/store";
import { friendlyHeadline } from "../../parts/players/headline";
import { headline } from "../../parts/roundWords";
import { computer } from "./computer";
import type { RoundProps } from "./model";
import { nameInSeat } from "./words";

/** What is shown under the headline in place of the detail. A move can be seen on the board, so only a screen reader is told of it. */
function noteOf({ play, snapshot }: RoundProps): string | undefined {
  const { round, standing, left, shown } = snapshot;
  const { level, human } = round.players;
  if (standing.change?.reached && shown === round.moves.length) {
    const isFirstAlone =
      !round.helped && snapshot.tally.computer.some((score) => score.level === level && score.helped > 0);
    return isFirstAlone ? t("play.end.first-alone") : t("play.end.first-win", { level });
  }
  if (play.hasNews.value) return undefined;
  if (!round.players.computer || computer.failure.value) return "";
  if (snapshot.canBringBack) return t("play.offer.last-round");
  const pieces = message("play.pieces-left", { count: left[human] });
  return round.moves.length > 0 ? t("play.side-and-pieces", { side: human, pieces }) : "";
}

/** Whose turn it is and what just happened. As a live region, it also announces both sides' moves. */
export function Status(props: RoundProps): JSX.Element {
  const { play, snapshot } = props;
  const winner = snapshot.round.outcome?.winner;
  const friendly = friendlyHeadline({ ...snapshot, thinking: snapshot.thinking && !computer.failure.value });
  const plain = headline(snapshot);
  const note = noteOf(props);
  return (
    <div
      class={winner ? "status" : `status ${snapshot.turn}`}
      data-winner={winner}
      role="status"
      aria-label={t("play.status")}
    >
      <p class={snapshot.thinking ? "status-headline thinking" : "status-headline"}>
        <Rich of={friendly ?? plain} tags={{ own: <bdi class="own-text" /> }} />
      </p>{" "}
      {friendly && <p class="visually-hidden">{t("play.status.spoken", { said: plain })}</p>}{" "}
      <p class={note === undefined ? "status-detail" : "visually-hidden"}>{say(play.detail.value)}</p>{" "}
      {Boolean(note) && (
        <p class="status-detail" aria-hidden={!winner}>
          {note}
        </p>
      )}
      {!ready.value && <p class="visually-hidden">{t("common.loading")}</p>}
    </div>
  );
}

/** The status as one of two players sees it, in their own row. It lights the row of the one to move, or of the winner. */
export function Turn({ snapshot: { round, turn }, side }: { snapshot: Snapshot; side: Side }): JSX.Element {
  if (side === round.outcome?.winner) return <p class="status-headline lit won">{t("play.status.you-win")}</p>;
  if (side === turn && !round.outcome) return <p class="status-headline lit">{t("play.status.your-turn")}</p>;
  const othersTurn = message("play.status.named-turn", { name: nameInSeat(round, turn) });
  return (
    <p class="status-headline soft unspoken">
      {round.outcome ? t("play.status.well-played") : <Rich of={othersTurn} tags={{ own: <bdi class="own-text" /> }} />}
    </p>
  );
}
