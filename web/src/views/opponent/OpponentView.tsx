import { BookOpen, Compass, List, RefreshCw } from "lucide-static";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import type { LibraryDrawnMove, LibraryOpponent, LibrarySetUp, LibraryTrouble, Side } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { message, say, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { route } from "../../core/route";
import { Piece } from "../../parts/board/Piece";
import { arrowOf, BoardCard, MomentCard } from "../../parts/games/BoardCard";
import { gameLink, gamesLink } from "../../parts/games/links";
import { ResultMark, SeatFace } from "../../parts/games/SeatFace";
import { StudyScreen, useKeptScroll } from "../../parts/games/StudyScreen";
import { Loading, OpenFailure } from "../../parts/loading";
import { ReviewManyCard, ReviewThese } from "../../parts/reviewing/ReviewManyCard";
import { StageHeading } from "../../parts/stage/StageHeading";
import { Button, Meter } from "../../ui/controls";
import { Opponent } from "./opponent";
import "./opponent.css";

interface Props {
  model: Opponent;
  page: LibraryOpponent;
}

/** A line may end between two moves, but never at the hyphen of one. */
function Moves({ moves }: { moves: readonly LibraryDrawnMove[] }): JSX.Element {
  return <p class="small soft opponent-moves">{moves.map(({ text }) => [<span key={text}>{text}</span>, " "])}</p>;
}

function Score({ page }: { page: LibraryOpponent }): JSX.Element {
  const games = page.blue.games + page.red.games;
  if (games === 0) return <p>{t("prepare.not-met")}</p>;
  const results = page.recent.map((won) => t(won ? "games.row.won" : "games.row.lost"));
  return (
    <>
      <b>{t("prepare.score", { wins: page.blue.wins + page.red.wins, games })}</b>
      <p class="row wrap opponent-recent" role="img" aria-label={t("prepare.recent", { results })}>
        {page.recent.map((won, index) => (
          <ResultMark key={index} won={won} />
        ))}
      </p>
    </>
  );
}

function ScoresBySide({ page }: { page: LibraryOpponent }): JSX.Element {
  // The sides come in the order of the plan's rows.
  const sides = new Set<Side>([...page.plans.map(({ side }) => side), "blue", "red"]);
  return (
    <p class="row wrap">
      {[...sides]
        .filter((side) => page[side].games > 0)
        .map((side) => (
          <span key={side} class="pill">
            <Piece side={side} />
            {t("prepare.score-as", { side, ...page[side] })}
          </span>
        ))}
    </p>
  );
}

/** Reading comes first, since each move that is missed in practice becomes a drill. */
function StudyRow({ study, side, main }: { study: string; side: Side; main: boolean }): JSX.Element {
  const game = t(`games.search.as-${side}`);
  const tags = { unseen: <span class="visually-hidden" /> };
  return (
    <div class="row wrap">
      <b class="row opponent-side">
        <Piece side={side} />
        {game}
      </b>
      <Button kind={main ? "primary" : undefined} href={`${gameLink(study)}?as=${side}`}>
        <Rich of={message("prepare.read", { game })} tags={tags} />
      </Button>
      <Button href={`#/practise/${study}?side=${side}`}>
        <Rich of={message("games.row.practise", { game })} tags={tags} />
      </Button>
    </div>
  );
}

/** The page's main action: first to make the studies, and then to learn them. */
function Studies({ model, page: { plans, label } }: Props): JSX.Element | null {
  const progress = model.progress.value;
  const made = plans.filter((plan) => plan.made);
  const prepare = (): void => void model.prepare(label);
  if (plans.length === 0) return null;
  if (progress !== undefined) {
    return (
      <div class="stack">
        <p role="status">{t("prepare.making")}</p>
        <Meter label={t("prepare.making")} value={progress} max={1} />
      </div>
    );
  }
  if (made.length === 0) {
    return (
      <div class="stack">
        <Button kind="primary" icon={BookOpen} onClick={prepare}>
          {t("prepare.make")}
        </Button>
        <p class="small soft">{t("prepare.make.about")}</p>
      </div>
    );
  }
  return (
    <div class="stack">
      <h3>{t("prepare.plan", { name: say(label) })}</h3>
      {made.map(({ study, side }, index) => (
        <StudyRow key={study} study={study} side={side} main={index === 0} />
      ))}
      <Button kind="quiet" icon={RefreshCw} onClick={prepare}>
        {t("prepare.update")}
      </Button>
    </div>
  );
}

function Part({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <section class="stack" aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      {children}
    </section>
  );
}

function TroubleCard({ trouble }: { trouble: LibraryTrouble }): JSX.Element {
  const { game, side, moves, games, wins } = trouble;
  return (
    <BoardCard href={gameLink(game.id, game.at)} picture={{ pieces: game.pieces, orientation: side }}>
      <b>{t("prepare.trouble", { side, games, losses: games - wins })}</b>
      <Moves moves={moves} />
    </BoardCard>
  );
}

function SetUpCard({ setUp, who }: { setUp: LibrarySetUp; who: string }): JSX.Element {
  const { side, pieces, moves, games, of } = setUp;
  // The board is turned as the player will see it, from the other side.
  const orientation = side === "blue" ? "red" : "blue";
  const picture = { pieces, orientation, shapes: moves.map((move) => arrowOf(move, "Y")) } as const;
  return (
    <BoardCard href={`#/openings?${new URLSearchParams({ of: who, as: side })}`} picture={picture}>
      <b>{t("prepare.set-up", { side, count: games, games: of })}</b>
      <Moves moves={moves} />
    </BoardCard>
  );
}

function Mistakes({ page: { habits, key, games, unreviewed } }: { page: LibraryOpponent }): JSX.Element | null {
  if (habits.length === 0 && unreviewed === 0) return null;
  return (
    <Part title={t("prepare.mistakes")}>
      <div class="tiles">
        {habits.map(({ habit, name, says, boards }) => (
          <div key={habit} class="stack">
            <p>
              <b>{say(name)}</b> <span class="small soft">{say(says)}</span>
            </p>
            <ul class="gallery">
              {boards.map((moment) => (
                <MomentCard key={`${moment.game.id} ${moment.ply}`} moment={moment} />
              ))}
            </ul>
          </div>
        ))}
      </div>
      <ReviewManyCard />
      {unreviewed > 0 && (
        <div class="row wrap spread">
          <p class="small soft">{t("prepare.unreviewed", { count: unreviewed })}</p>
          <ReviewThese query={{ player: "", result: "", with: key }} count={games} left={unreviewed} />
        </div>
      )}
    </Part>
  );
}

function Page({ model, page }: Props): JSX.Element {
  const { key, troubles, setUps } = page;
  const hasOpenings = troubles.length + setUps.length > 0;
  return (
    <>
      <div class="card tiles opponent-card">
        <div class="stack">
          <div class="row">
            <SeatFace seat={page.seat} />
            <div class="stack grow">
              <Score page={page} />
            </div>
          </div>
          <ScoresBySide page={page} />
        </div>
        <Studies model={model} page={page} />
      </div>
      {hasOpenings && (
        <div class="tiles opponent-openings">
          {troubles.length > 0 && (
            <Part title={t("prepare.troubles")}>
              <ul class="gallery">
                {troubles.map((trouble) => (
                  <TroubleCard key={trouble.game.id} trouble={trouble} />
                ))}
              </ul>
            </Part>
          )}
          {setUps.length > 0 && (
            <Part title={t("prepare.set-ups")}>
              <ul class="gallery">
                {setUps.map((setUp) => (
                  <SetUpCard key={setUp.side} setUp={setUp} who={key} />
                ))}
              </ul>
            </Part>
          )}
        </div>
      )}
      {hasOpenings && <p class="small soft">{t("prepare.any-order")}</p>}
      <Mistakes page={page} />
      <div class="button-row">
        <Button icon={List} href={gamesLink({ with: key })}>
          {t("insights.finding.games", { games: page.games })}
        </Button>
        <Button icon={Compass} href={`#/openings?${new URLSearchParams({ of: key })}`}>
          {t("app.study.openings")}
        </Button>
      </div>
    </>
  );
}

function OpponentScreen({ who }: { who: string }): JSX.Element {
  const model = useModel(() => new Opponent(who));
  const { value: page, problem, fresh } = model.page.value;
  useKeptScroll(page !== undefined);
  const back = { href: "#/games", label: t("games.bin.back") };
  const header = page && <StageHeading title={say(page.label)} back={back} />;
  return (
    <StudyScreen tab="games" name="opponent" busy={!fresh} header={header}>
      {problem && (
        <OpenFailure reason={problem}>
          <Button href="#/games">{t("games.bin.back")}</Button>
        </OpenFailure>
      )}
      {!problem && !page && <Loading />}
      {page && <Page model={model} page={page} />}
    </StudyScreen>
  );
}

export function OpponentView(): JSX.Element {
  const who = route.value.query.get("who") ?? "";
  return <OpponentScreen key={who} who={who} />;
}
