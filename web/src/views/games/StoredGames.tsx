import { Trash2 } from "lucide-static";
import type { JSX } from "preact";
import type { GameList } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { ReviewThese } from "../../parts/reviewing/ReviewManyCard";
import { Button } from "../../ui/controls";
import { ActiveFilters } from "./Filters";
import { GameRows } from "./GameRows";
import type { Games } from "./games";
import { focusList } from "./parts";

interface Props {
  games: Games;
  list: GameList;
}

function Selection({ games, count }: { games: Games; count: number }): JSX.Element {
  function remove(): void {
    focusList();
    games.deleteSelected();
  }
  return (
    <>
      <Button kind="quiet" onClick={games.selectAll}>
        {t("games.select.all")}
      </Button>
      <Button kind="danger" icon={Trash2} disabled={count === 0} onClick={remove}>
        {t("games.select.delete", { count })}
      </Button>
    </>
  );
}

/** How many games were found, and what can be done with them together. */
function Toolbar({ games, list: { found, total, unreviewed } }: Props): JSX.Element {
  const selected = games.selected.value;
  return (
    <div class={`row wrap small games-toolbar ${selected ? "selecting" : ""}`}>
      <p role="status" aria-label={t("games.found")} class={selected ? "visually-hidden" : "soft"}>
        {found < total ? t("games.found.some", { found, count: total }) : t("games.found.all", { count: total })}
      </p>
      {selected && <Selection games={games} count={selected.size} />}
      {!selected && found > 1 && <ReviewThese query={games.asked.value} count={found} left={unreviewed} />}
      {(found > 0 || selected) && (
        <Button kind="quiet" onClick={games.toggleSelecting}>
          {t(selected ? "common.cancel" : "games.select")}
        </Button>
      )}
    </div>
  );
}

/** The games that were found, under the filters that found them. */
export function StoredGames({ games, list }: Props): JSX.Element {
  const { games: rows, found, about } = list;
  return (
    <>
      {about && (
        <p class="games-notice card row wrap toned-blue">
          <strong>{say(about)}</strong>
          <Button kind="quiet" href="#/games">
            {t("games.found.show-all")}
          </Button>
        </p>
      )}
      <ActiveFilters query={games.query.value} onChange={games.search} />
      <Toolbar games={games} list={list} />
      {found === 0 ? <p class="card centred soft">{t("games.found.none")}</p> : <GameRows games={games} rows={rows} />}
      {rows.length < found && <Button onClick={games.showMore}>{t("games.show-more")}</Button>}
    </>
  );
}
