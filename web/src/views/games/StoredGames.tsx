import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameList } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { roundGoesOn } from "../../data/games/rounds";
import { Button } from "../../ui/controls";
import { BIN_LINK } from "./address";
import { GameRows } from "./GameRows";
import type { Games } from "./games";
import { Notices } from "./Notices";
import { focusList, Toolbar, Waiting } from "./parts";
import { Search } from "./Search";

function BinLink({ games }: { games: Games }): JSX.Element | null {
  const count = games.binned.value.value?.length;
  if (!count) return null;
  return (
    <a class="button quiet" href={BIN_LINK} onClick={(): void => games.record()}>
      {t("games.bin.link", { count })}
    </a>
  );
}

function NoGames({ games }: { games: Games }): JSX.Element {
  return (
    <div class="card games-empty">
      <h3>{t("games.empty.title")}</h3>
      <p class="soft">
        {t("games.empty.text")} {roundGoesOn() && t("games.empty.in-play")}
      </p>
      <Button kind="primary" onClick={(): void => navigate("#/")}>
        {t("games.empty.play")}
      </Button>{" "}
      <BinLink games={games} />
    </div>
  );
}

function Found({ games, list: { games: rows, found, total, about } }: { games: Games; list: GameList }): JSX.Element {
  const narrowed = found < total;
  return (
    <>
      {about && (
        <p class="games-notice games-about">
          <strong>{say(about)}</strong>
          <a class="button quiet" href="#/games">
            {t("games.found.show-all")}
          </a>
        </p>
      )}
      <Search query={games.query.value} onChange={games.search} />
      <Toolbar listing={games}>
        <p role="status" aria-label={t("games.found")} class="soft">
          {narrowed ? t("games.found.some", { found, count: total }) : t("games.found.all", { count: total })}
        </p>
        <BinLink games={games} />
        {found > 1 && !about && (
          <Button kind="quiet" onClick={games.askToDeleteFound}>
            {t(narrowed ? "games.delete.these" : "games.delete.all")}
          </Button>
        )}
      </Toolbar>
      {found === 0 ? (
        <p class="card games-empty soft">{t("games.found.none")}</p>
      ) : (
        <GameRows games={games} rows={rows} />
      )}
      {rows.length < found && <Button onClick={games.showMore}>{t("games.show-more")}</Button>}
    </>
  );
}

function UndoDeletion({ games }: { games: Games }): JSX.Element {
  const last = games.deletions.value.at(-1);
  const bar = useRef<HTMLDivElement>(null);
  const shown = useRef(false);
  // The button that was pressed has gone, and the keyboard needs somewhere to be.
  useLayoutEffect(() => {
    if (last) bar.current?.querySelector("button")?.focus({ preventScroll: true });
    else if (shown.current) focusList();
    shown.current = last !== undefined;
  }, [last]);
  return (
    <div class="toasts" role="status" aria-label={t("games.deleted")} ref={bar}>
      {last && (
        <div class="toast">
          <p>{t("games.deleted.count", { count: last.length })}</p>
          <Button kind="quiet" onClick={games.undoDeletion}>
            {t("common.undo")}
          </Button>
          <Button kind="quiet" onClick={games.forgetDeletions}>
            {t("common.close")}
          </Button>
        </div>
      )}
    </div>
  );
}

export function StoredGames({ games }: { games: Games }): JSX.Element {
  const answer = games.list.value;
  const list = answer.value;
  return (
    <>
      <section class="games-main" aria-label={t("games.stored")} aria-busy={!answer.fresh} tabIndex={-1}>
        <Notices />
        <Waiting listing={games} answer={answer} />
        {list && (list.total > 0 ? <Found games={games} list={list} /> : <NoGames games={games} />)}
      </section>
      <UndoDeletion games={games} />
    </>
  );
}
