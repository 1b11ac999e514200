// One table of all the players, for a parent or a teacher.
import scroll from "art:scroll";
import { signal, untracked } from "@preact/signals";
import { ChevronRight, Printer } from "lucide-static";
import type { ComponentChildren, JSX } from "preact";
import { type ProgressOverview, progressOverview, type RoundPlayer } from "../../core/bridge/go.gen";
import { locale } from "../../core/messages/catalogue";
import { type PlainId, say, sentence, t } from "../../core/messages/say";
import { Model, useModel } from "../../core/model";
import { followDate, spellDate } from "../../core/today";
import { askProgressOf, followProgress } from "../../data/log";
import { presentPlayers } from "../../data/players";
import { faceNamed } from "../../parts/faces";
import { animalOf, opponentName } from "../../parts/opponents/opponents";
import { nameOf } from "../../parts/players/names";
import { StageHeading } from "../../parts/stage/StageHeading";
import { Button, Meter } from "../../ui/controls";
import { Art, Icon } from "../../ui/icons";

const FACES_ON_CARD = 3;
const COLUMNS: readonly PlainId[] = [
  "everyone.player",
  "everyone.course",
  "progress.strength",
  "everyone.puzzle-rating",
  "everyone.best",
  "everyone.last-visit",
];

function playersByName(): RoundPlayer[] {
  return [...presentPlayers()].sort((one, other) =>
    nameOf(one).localeCompare(nameOf(other), locale(), { numeric: true }),
  );
}

class Overviews extends Model {
  /** They arrive one by one, by their players' IDs, so that a large class does not wait for its last row. */
  readonly known = signal<Readonly<Record<string, ProgressOverview>>>({});

  readonly loading = this.ask(async (abort) => {
    followProgress();
    const date = followDate().value;
    for (const { id, ids = [id] } of untracked(playersByName)) {
      const overview = await askProgressOf(ids, () => progressOverview(date));
      if (abort.aborted) return;
      this.known.value = { ...this.known.peek(), [id]: overview };
    }
  });
}

/** A narrow screen has no room for the columns' headings, so each cell repeats its own. */
function Cell({ column, children }: { column: PlainId; children: ComponentChildren }): JSX.Element {
  if (!children) {
    return (
      <td class="blank">
        <span class="visually-hidden">{t("everyone.none")}</span>
      </td>
    );
  }
  return (
    <td>
      <span class="cell-label soft" aria-hidden="true">
        {t(column)}
      </span>
      {children}
    </td>
  );
}

function Course({ player, overview }: { player: RoundPlayer; overview: ProgressOverview }): JSX.Element {
  const { done, total, certificates } = overview;
  return (
    <div class="row wrap grow">
      <span class="grow small everyone-course">
        {t("everyone.exercises", { count: done, total })}
        <Meter label={t("everyone.course")} value={done} max={total} />
      </span>
      {certificates.map(({ chapter, number, title }) => (
        <a
          key={chapter}
          class="pill toned-gold"
          href={`#/learn/certificate/${chapter}?player=${encodeURIComponent(player.id)}`}
          title={say(title)}
          aria-label={t("everyone.certificate", { name: nameOf(player), number })}
        >
          <Art src={scroll} />
          {t("everyone.chapter", { number })}
        </a>
      ))}
    </div>
  );
}

function Figures({ player, overview }: { player: RoundPlayer; overview: ProgressOverview }): JSX.Element {
  const { done, strength, puzzleRating, best, lastDay } = overview;
  const lastVisit = new Date(spellDate({ day: lastDay }));
  return (
    <>
      <Cell column="everyone.course">{done && <Course player={player} overview={overview} />}</Cell>
      <Cell column="progress.strength">{strength}</Cell>
      <Cell column="everyone.puzzle-rating">{puzzleRating}</Cell>
      <Cell column="everyone.best">
        {best && (
          <>
            <Art src={faceNamed(animalOf(best))} /> {say(opponentName(best))}
          </>
        )}
      </Cell>
      <Cell column="everyone.last-visit">
        {lastDay && lastVisit.toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" })}
      </Cell>
    </>
  );
}

export function Everyone(): JSX.Element {
  const { known, loading } = useModel(() => new Overviews());
  const { problem, fresh } = loading.value;
  return (
    <div class="view headed everyone">
      <header class="row">
        <StageHeading title={t("everyone.title")} back={{ href: "#/progress", label: t("everyone.back") }}>
          <Button icon={Printer} label={t("common.print")} disabled={!fresh} onClick={(): void => print()} />
        </StageHeading>
      </header>
      {problem && (
        <p class="card toned-red" role="alert">
          {sentence(problem)}
        </p>
      )}
      <div class="card">
        <table class="me-table" aria-label={t("everyone.title")} aria-busy={!fresh}>
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th key={column} scope="col" class="small soft">
                  {t(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {playersByName().map((player) => {
              const overview = known.value[player.id];
              return (
                <tr key={player.id}>
                  <th scope="row">
                    <span class="row">
                      <Art src={faceNamed(player.face)} /> <bdi>{nameOf(player)}</bdi>
                    </span>
                  </th>
                  {overview && <Figures player={player} overview={overview} />}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </div>
  );
}

/** Leads from Me to the table. */
export function EveryoneCard(): JSX.Element {
  return (
    <a class="card row" href="#/progress/everyone">
      <span class="row">
        {presentPlayers()
          .slice(0, FACES_ON_CARD)
          .map(({ id, face }) => (
            <Art key={id} src={faceNamed(face)} />
          ))}
      </span>
      <b class="grow">{t("everyone.title")}</b>
      <Icon svg={ChevronRight} />
    </a>
  );
}
