import { BadgeCheck, Microscope } from "lucide-static";
import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { route } from "../../core/route";
import { snapshot } from "../../data/round/store";
import { Board } from "../../parts/board/Board";
import { namesOf } from "../../parts/games/words";
import { Loading, OpenFailure } from "../../parts/loading";
import { ChancesGraph } from "../../parts/review/ChancesGraph";
import { Pointing } from "../../parts/stage/Said";
import { Speaker } from "../../parts/stage/Speaker";
import { Stage } from "../../parts/stage/Stage";
import { StageHeading } from "../../parts/stage/StageHeading";
import { Button, Meter } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { Actions } from "./Actions";
import { Panel } from "./Panel";
import { ReviewBoard } from "./ReviewBoard";
import { ReviewScreen } from "./screen";
import type { ReviewSession } from "./session";
import { Words } from "./Words";

interface Props {
  session: ReviewSession;
}

const STATES = {
  running: "review.progress.running",
  deepening: "review.deep.running",
  done: "review.progress.done",
  stopped: "review.progress.stopped",
  failed: "review.progress.stopped",
} as const;

/** Says which moment this is. On the other pages, it offers a deep review or says that this is one. */
function Corner({ session }: Props): JSX.Element | null {
  const page = session.page.value;
  if (!page) return null;
  if (page.kind === "moment") {
    return <b class="soft small">{t("review.practice.moment", { place: page.place, count: page.count })}</b>;
  }
  if (session.review.value?.deep) {
    return (
      <span class="pill toned-green">
        <Icon svg={BadgeCheck} /> {t("review.deep.title")}
      </span>
    );
  }
  return (
    <Button kind="quiet" icon={Microscope} onClick={(): void => void session.deepen()}>
      {t("review.deep.title")}
    </Button>
  );
}

/** The graph, which grows as the review is made. Only changes of state are announced, and not every move. */
function Status({ session }: Props): JSX.Element {
  const work = session.work.value;
  return (
    <>
      <p class="visually-hidden" role="status" aria-label={t("review.progress.name")} data-work={work.state}>
        {t(STATES[work.state])}
      </p>
      {work.state === "deepening" ? (
        <Meter label={t("review.deep.title")} value={work.percent} max={100} />
      ) : (
        <ChancesGraph
          review={session.review.value}
          names={namesOf(session.game.summary)}
          plies={session.game.steps.length}
          at={session.shown.value}
          onGo={(ply: number): void => session.browse(ply)}
        />
      )}
    </>
  );
}

function wayBack({ game }: ReviewSession): { href: string; label: string } {
  if (game.summary.kind === "played") return { href: "#/", label: t("app.view.play") };
  return { href: "#/games", label: t("review.my-games") };
}

/** Keeps the round's board in place while its review opens. */
function Opening(): JSX.Element {
  const { board, round, settings, shown } = snapshot.value;
  return (
    <Stage
      heading={<StageHeading title={t("review.title")} />}
      speaker={<Speaker>{t("review.progress.running")}</Speaker>}
      board={
        <Board
          name={t("review.title")}
          pieces={board.pieces}
          lastMove={round.moves[shown - 1]}
          orientation={settings.bottom}
        />
      }
      actions={null}
    />
  );
}

export function ReviewView(): JSX.Element {
  const screen = useModel(() => new ReviewScreen());
  const { value: session, problem, fresh } = screen.opened.value;
  if (!fresh) return route.value.path[0] ? <Loading /> : <Opening />;
  if (!session) {
    return (
      <OpenFailure reason={problem}>
        <Button onClick={(): void => screen.tryAgain()}>{t("common.try-again")}</Button>
        <Button href="#/games">{t("review.my-games")}</Button>
      </OpenFailure>
    );
  }
  return (
    <Stage
      class="review"
      heading={
        <StageHeading title={t("review.title")} back={wayBack(session)}>
          <Corner session={session} />
        </StageHeading>
      }
      speaker={
        <Pointing.Provider value={session.debrief.value?.skill === "beginner" ? undefined : false}>
          <Words session={session} />
        </Pointing.Provider>
      }
      board={<ReviewBoard session={session} />}
      status={<Status session={session} />}
      actions={<Actions session={session} />}
    >
      <Panel session={session} />
    </Stage>
  );
}
