import type { JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LibrarySummary } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { nextPaint } from "../../core/timing";
import type { Departure } from "./address";
import type { Games } from "./games";
import { RowButton, Summary } from "./Summary";

const controlsOf = (row: Element): HTMLElement[] => [...row.querySelectorAll<HTMLElement>("a, button")];

function Row({ games, game }: { games: Games; game: LibrarySummary }): JSX.Element {
  const { id } = game;
  function noteDeparture({ currentTarget: row, target }: TargetedEvent<HTMLLIElement>): void {
    const control = controlsOf(row).findIndex((each) => each.contains(target as Node));
    games.record({ id, control, top: row.getBoundingClientRect().top });
  }
  return (
    <li data-id={id} class={game.resumable ? "resumable" : undefined} onClickCapture={noteDeparture}>
      <a class="game-summary" href={`#/analysis/${id}${game.at ? `?at=${game.at}` : ""}`}>
        <Summary game={game} />
      </a>
      {game.resumable && <RowButton game={game} label="games.row.resume" onClick={(): void => games.resume(id)} />}
      {game.moves > 0 && (
        <RowButton game={game} label="games.row.review" onClick={(): void => navigate(`#/review/${id}`)} />
      )}
      <RowButton game={game} label="games.row.delete" onClick={(): void => games.remove(id)} />
    </li>
  );
}

function returnTo(list: Element, { id, control, top }: Departure): void {
  const row = list.querySelector(`[data-id="${CSS.escape(id)}"]`);
  if (!row) return;
  const align = (): void => scrollBy(0, row.getBoundingClientRect().top - top);
  align();
  // Rows have only a guessed height until they have been in view.
  void nextPaint().then(align);
  const controls = controlsOf(row);
  // Resume may have gone from the row, and Delete must not take its place.
  (controls.slice(0, -1)[control] ?? controls[0])?.focus({ preventScroll: true });
}

export function GameRows({ games, rows }: { games: Games; rows: readonly LibrarySummary[] }): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const departure = games.list.value.fresh ? games.departure.value : undefined;
  useLayoutEffect(() => {
    if (!departure || !list.current) return;
    returnTo(list.current, departure);
    games.returned();
  }, [departure]);
  return (
    <ul class="games-list" aria-label={t("games.list")} ref={list}>
      {rows.map((game) => (
        <Row key={game.id} games={games} game={game} />
      ))}
    </ul>
  );
}
