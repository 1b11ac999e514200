import type { JSX } from "preact";
import type { DebriefPoint, DebriefView } from "../../core/bridge/go.gen";
import { message, say, t } from "../../core/messages/say";
import { Board, type Mark } from "../../parts/board/Board";
import { describeEnding } from "../../parts/games/words";
import { Button, Segmented } from "../../ui/controls";
import { Icon, icons } from "../../ui/icons";
import { goAcross, goDeeper } from "./address";
import { Frame } from "./Frame";
import { Graph } from "./Graph";
import { Progress } from "./Progress";
import type { Pointed, ReviewSession } from "./session";

interface Props {
  session: ReviewSession;
  debrief: DebriefView;
}

/** The position that a sentence speaks of, with an arrow for the move that it names. */
function PointBoard({ session }: { session: ReviewSession }): JSX.Element {
  const debrief = session.debrief.value;
  const good = session.pointed.value === "good" ? debrief?.good : undefined;
  const point = good ?? debrief?.turn;
  const ply = point?.ply ?? session.shown.value;
  const move = session.game.steps[ply - 1]?.move;
  const tone = good ? "good" : "bad";
  const label = good ? message("review.summary.good") : message("review.trouble");
  return (
    <Board
      name={t("review.summary")}
      pieces={session.positionAt(ply).pieces}
      lastMove={move}
      orientation={debrief?.side ?? session.bottom.value}
      marks={point?.squares.map((square): Mark => ({ square, tone, label })) ?? []}
      arrows={move && point?.ofMove ? [{ from: move.from, to: move.to, tone }] : []}
    />
  );
}

function Sentences({ session, debrief }: Props): JSX.Element {
  const { good, turn, decisive, idea, stage } = debrief;
  function sentence(kind: Pointed, label: string, point: DebriefPoint): JSX.Element {
    const shown = good ? session.pointed.value : "turn";
    return (
      <li class={kind}>
        <button type="button" aria-pressed={shown === kind} onClick={(): void => session.pointAt(kind)}>
          <strong>{label}</strong> {say(point.says)}
        </button>
      </li>
    );
  }
  return (
    <ul class="review-points" aria-label={t("review.summary")}>
      {good && sentence("good", t("review.summary.good"), good)}
      {sentence("turn", t(decisive ? "review.summary.decisive" : "review.summary.key"), turn)}
      <li class="idea">
        <a href={`#/learn/${stage.id}`}>
          <strong>{t("review.summary.idea")}</strong> {say(idea.says)}{" "}
          <span class="review-stage">
            {t("review.summary.stage", { stage: stage.title })}
            <Icon path={icons.next} />
          </span>
        </a>
      </li>
    </ul>
  );
}

/** The main action is the questions, and after them the stage. */
function Actions({ session, debrief }: Props): JSX.Element {
  const count = debrief.moments.length;
  const asked = count === 0 || session.practice.walked.value.includes(debrief.side);
  return (
    <div class="review-actions">
      <Button onClick={(): void => goDeeper({ moves: "" })}>{t("review.all-moves")}</Button>
      {count > 0 && (
        <Button kind={asked ? undefined : "primary"} onClick={(): void => session.practice.openMoments()}>
          {t("review.summary.moments", { count })}
        </Button>
      )}
      {asked && (
        <a class="button primary" href={`#/learn/${debrief.stage.id}`}>
          {t("review.summary.learn")}
        </a>
      )}
    </div>
  );
}

/** What a review opens on: three sentences, or until they are ready, the graph as it grows. */
export function Summary({ session }: { session: ReviewSession }): JSX.Element {
  const debrief = session.debrief.value;
  return (
    <Frame
      session={session}
      bottom={debrief?.side ?? session.bottom.value}
      head={
        <>
          <h2>{say(describeEnding(session.game.summary))}</h2>
          {debrief && session.debriefs.value.length > 1 && (
            <Segmented
              legend={t("review.summary.for")}
              options={(["blue", "red"] as const).map((side) => ({ value: side, label: t("common.side", { side }) }))}
              value={debrief.side}
              onChange={(side): void => goAcross({ side })}
            />
          )}
        </>
      }
      board={<PointBoard session={session} />}
    >
      <Progress session={session} />
      {debrief ? (
        <>
          <Sentences session={session} debrief={debrief} />
          <Actions session={session} debrief={debrief} />
        </>
      ) : (
        <>
          <Graph session={session} />
          <div class="review-actions">
            <Button onClick={(): void => goDeeper({ moves: "" })}>{t("review.all-moves")}</Button>
          </div>
        </>
      )}
    </Frame>
  );
}
