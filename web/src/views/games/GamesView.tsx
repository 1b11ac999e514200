import books from "art:books";
import { Download, Trash2, Upload } from "lucide-static";
import type { JSX } from "preact";
import { say, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { roundGoesOn } from "../../data/games/rounds";
import { opponentLink } from "../../parts/games/links";
import { SeatFace } from "../../parts/games/SeatFace";
import { Invitation, StudyScreen } from "../../parts/games/StudyScreen";
import { ReviewManyCard } from "../../parts/reviewing/ReviewManyCard";
import { exportAll } from "../../parts/transfer/exporting";
import { job } from "../../parts/transfer/job";
import { Button } from "../../ui/controls";
import { BIN_LINK, inBin } from "./address";
import { BinScreen } from "./BinScreen";
import { FilterButton, SearchField } from "./Filters";
import { Games } from "./games";
import { ImportPanel } from "./ImportPanel";
import { Intake } from "./intake";
import { Notices } from "./Notices";
import { Waiting } from "./parts";
import { StoredGames } from "./StoredGames";
import "./games.css";

function Opponents({ games }: { games: Games }): JSX.Element | null {
  const people = games.opponents.value.value;
  if (!people?.length) return null;
  return (
    <nav class="games-opponents" aria-labelledby="games-opponents">
      <h3 id="games-opponents">{t("games.opponents")}</h3>
      {people.map(({ key, label, seat, games: count }) => (
        <a key={key} href={opponentLink(key)} onClick={(): void => games.record()}>
          <SeatFace seat={seat} />
          <bdi class="own-text">{say(label)}</bdi> <small class="soft">{t("games.found.all", { count })}</small>
        </a>
      ))}
    </nav>
  );
}

function Footer({ games, isEmpty }: { games: Games; isEmpty: boolean }): JSX.Element {
  const binned = games.binned.value.value?.length ?? 0;
  return (
    <footer class="row wrap small">
      {binned > 0 && (
        <Button kind="quiet" icon={Trash2} href={BIN_LINK} onClick={(): void => games.record()}>
          {t("games.bin.link", { count: binned })}
        </Button>
      )}
      {!isEmpty && (
        <Button kind="quiet" icon={Download} onClick={exportAll} disabled={job.value !== undefined}>
          {t("games.export")}
        </Button>
      )}
    </footer>
  );
}

function ListScreen(): JSX.Element {
  const games = useModel(() => new Games());
  const intake = useModel(() => new Intake());
  const answer = games.list.value;
  const list = answer.value;
  const isEmpty = list?.total === 0;
  const query = games.query.value;
  const importButton = (
    <Button icon={Upload} onClick={intake.show}>
      {t("games.import")}
    </Button>
  );
  const header = (
    <>
      <h2 class={isEmpty ? undefined : "visually-hidden"}>{t("games.title")}</h2>
      {!isEmpty && (
        <search class="row grow">
          <SearchField query={query} onChange={games.search} />
          <FilterButton query={query} onChange={games.search} found={list?.found ?? 0} />
          {importButton}
        </search>
      )}
    </>
  );
  return (
    <StudyScreen tab="games" name="games" header={header}>
      {isEmpty && (
        <Invitation picture={books} title={t("games.empty.title")}>
          {roundGoesOn() && <p class="soft">{t("games.empty.in-play")}</p>}
          <div class="button-row">
            <Button kind="primary" href="#/">
              {t("games.empty.play")}
            </Button>
            {importButton}
          </div>
        </Invitation>
      )}
      <ImportPanel intake={intake} />
      <Notices />
      <ReviewManyCard />
      <div class="stack games-columns" data-settling={games.settling.value || undefined}>
        <Opponents games={games} />
        <section class="games-main stack" aria-label={t("games.stored")} aria-busy={!answer.fresh} tabIndex={-1}>
          <Waiting listing={games} answer={answer} />
          {list && !isEmpty && <StoredGames games={games} list={list} />}
          <Footer games={games} isEmpty={isEmpty} />
        </section>
      </div>
    </StudyScreen>
  );
}

export function GamesView(): JSX.Element {
  return inBin() ? <BinScreen /> : <ListScreen />;
}
