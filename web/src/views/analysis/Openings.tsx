import { ListFilter } from "lucide-static";
import { h, type JSX } from "preact";
import type { BookMoveView, OpeningView } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { message, say, sentence, t } from "../../core/messages/say";
import { gamesLink } from "../../parts/games/links";
import { MarkSign } from "../../parts/review/marks";
import { Button } from "../../ui/controls";
import { describeFilter, ExplorerFilter } from "./ExplorerFilter";
import type { Study } from "./study";

/** A share below this has no room for its figure. */
const LEAST_LABELLED = 22;

function Share({ percent }: { percent: number }): JSX.Element {
  return (
    <span style={{ width: `${percent}%` }}>
      <span class={percent < LEAST_LABELLED ? "visually-hidden" : undefined}>
        {t("analysis.openings.percent", { percent })}
      </span>
    </span>
  );
}

/** One bar, with Blue's share at its left and Red's at its right. */
function Shares({ blue, red }: { blue: number; red: number }): JSX.Element {
  return (
    <span class="shares">
      <Share percent={blue} /> <Share percent={red} />
    </span>
  );
}

function Results({ opening: { games, blueWins, redWins } }: { opening: OpeningView }): JSX.Element {
  const blue = Math.round((100 * blueWins) / games);
  // Two halves rounded up would make 101.
  const red = Math.round((100 * (blueWins + redWins)) / games) - blue;
  return (
    <td>
      <Shares blue={blue} red={red} />
    </td>
  );
}

function Chances({ of: { move, chances } }: { of: BookMoveView }): JSX.Element {
  const percent = Math.round(chances);
  const blue = move.side === "blue" ? percent : 100 - percent;
  return (
    <td>
      <span class="visually-hidden">{t("analysis.chances.side", { side: move.side, percent })}</span>
      <div aria-hidden="true">
        <Shares blue={blue} red={100 - blue} />
      </div>
    </td>
  );
}

interface MoveProps {
  study: Study;
  of: Pick<OpeningView, "move" | "mirror">;
  /** False while the row is still the last position's. */
  fresh: boolean;
  disliked?: boolean;
}

function MoveCell({ study, of: { move, mirror }, fresh, disliked }: MoveProps): JSX.Element {
  const both = mirror && message("analysis.openings.mirror", { move: move.text, mirror });
  function play(): void {
    if (fresh) study.play([move]);
  }
  return (
    <th scope="row">
      <button type="button" class="ply" onClick={play}>
        {both ? <Rich of={both} tags={{ soft: <small class="soft" /> }} /> : move.text}{" "}
        {disliked && <MarkSign mark="inaccuracy" />}
      </button>
    </th>
  );
}

function Played({ study }: { study: Study }): JSX.Element {
  const { explorer } = study;
  const { value: openings, problem, fresh } = explorer.openings.value;
  const fen = explorer.fen.value;
  const filter = explorer.filter.value;
  const objection = explorer.objection.value;
  if (!openings?.length) {
    const none = filter.player || filter.result ? "explorer.none" : "analysis.openings.none";
    const said = message(openings ? none : "analysis.openings.looking");
    return (
      <p class="soft">{problem ? sentence(problem) : <Rich of={said} tags={{ a: h("a", { href: "#/games" }) }} />}</p>
    );
  }
  return (
    <>
      <table class="played">
        <caption class="visually-hidden">{t("analysis.openings.caption")}</caption>
        <thead>
          <tr>
            <th scope="col">{t("analysis.openings.move")}</th>
            <th scope="col">{t("analysis.openings.games")}</th>
            <th scope="col">
              <span class="row spread">
                <span>{t("analysis.openings.blue-won")}</span> <span>{t("analysis.openings.red-won")}</span>
              </span>
            </th>
          </tr>
        </thead>
        <tbody>
          {openings.map((opening, rank) => (
            // The rank is the key, so that the focus stays in the table after a move.
            <tr key={rank}>
              <MoveCell study={study} of={opening} fresh={fresh} disliked={opening.usual && !!objection} />
              <td>
                <a
                  href={gamesLink({ line: { fen, move: opening.move.from + opening.move.to, filter } })}
                  aria-label={t("explorer.games", { games: opening.games, move: opening.move.text })}
                >
                  {t("common.number", { count: opening.games })}
                </a>
              </td>
              <Results opening={opening} />
            </tr>
          ))}
        </tbody>
      </table>
      {objection && (
        <p class="explorer-objection small">
          <MarkSign mark="inaccuracy" named /> {say(objection)}
        </p>
      )}
    </>
  );
}

function Book({ study }: { study: Study }): JSX.Element | null {
  const { value: moves, problem, fresh } = study.explorer.book.value;
  if (problem) return <p class="soft">{sentence(problem)}</p>;
  if (!moves?.length) return null;
  return (
    <table class="book">
      <caption class="visually-hidden">{t("explorer.book")}</caption>
      <thead>
        <tr>
          <th scope="col">{t("explorer.book")}</th>
          <th scope="col">{t("analysis.chances")}</th>
        </tr>
      </thead>
      <tbody>
        {moves.map((each, rank) => (
          <tr key={rank}>
            <MoveCell study={study} of={each} fresh={fresh} />
            <Chances of={each} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The moves that stored games and the engine's book play from the position on the board. */
export function Openings({ study }: { study: Study }): JSX.Element {
  const { explorer } = study;
  const filtering = explorer.filtering.value;
  function toggle(): void {
    explorer.filtering.value = !filtering;
  }
  return (
    <section class="card openings" aria-label={t("analysis.openings")} aria-busy={!explorer.openings.value.fresh}>
      <header class="row spread">
        <h2 class="small">
          <bdi>{filtering ? t("analysis.openings") : describeFilter(explorer, study.position.value.turn)}</bdi>
        </h2>
        <Button kind="quiet" icon={ListFilter} expanded={filtering} onClick={toggle}>
          {t("explorer.filter")}
        </Button>
      </header>
      {filtering && <ExplorerFilter explorer={explorer} />}
      <Played study={study} />
      <Book study={study} />
    </section>
  );
}
