import { Dumbbell, Play, Sparkles } from "lucide-static";
import type { JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LibrarySummary } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { nextPaint } from "../../core/timing";
import { gameLink } from "../../parts/games/links";
import type { Departure } from "./address";
import { GameSummary, RowTool } from "./GameSummary";
import type { Games } from "./games";

interface RowProps {
  games: Games;
  game: LibrarySummary;
}

const controlsOf = (row: Element): HTMLElement[] => [...row.querySelectorAll<HTMLElement>("a, button")];

/** What one is most likely to do with a game, apart from opening it. */
function Action({ games, game }: RowProps): JSX.Element | null {
  const { id } = game;
  if (game.resumable)
    return <RowTool game={game} icon={Play} label="games.row.resume" onClick={(): void => games.resume(id)} />;
  if (game.moves === 0) return null;
  if (game.kind === "study") {
    const practise = (): void => navigate(`#/practise/${id}?side=${game.practised}`);
    return <RowTool game={game} icon={Dumbbell} label="games.row.practise" onClick={practise} />;
  }
  const review = (): void => navigate(`#/review/${id}`);
  return <RowTool game={game} icon={Sparkles} label="games.row.review" onClick={review} />;
}

function Row({ games, game }: RowProps): JSX.Element {
  const { id } = game;
  function noteDeparture({ currentTarget: row, target }: TargetedEvent<HTMLLIElement>): void {
    const control = controlsOf(row).findIndex((each) => each.contains(target as Node));
    games.record({ id, control, top: row.getBoundingClientRect().top });
  }
  return (
    <li class="card" data-id={id} onClickCapture={noteDeparture}>
      <a class="row grow game-summary" href={gameLink(id, game.at)}>
        <GameSummary game={game} />
      </a>
      <Action games={games} game={game} />
    </li>
  );
}

function SelectableRow({ games, game }: RowProps): JSX.Element {
  const ticked = games.selected.value?.has(game.id);
  return (
    <li class={ticked ? "card toned-blue" : "card"}>
      <label class="row grow game-summary">
        <GameSummary game={game} />
        <input type="checkbox" checked={ticked} onChange={(): void => games.toggle(game.id)} />
      </label>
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
  (controls[control] ?? controls[0])?.focus({ preventScroll: true });
}

export function GameRows({ games, rows }: { games: Games; rows: readonly LibrarySummary[] }): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  // The opponents stand above the list, and would push the row down if they came after it.
  const isDrawn = games.list.value.fresh && games.opponents.value.fresh;
  const departure = isDrawn ? games.departure.value : undefined;
  useLayoutEffect(() => {
    if (!departure || !list.current) return;
    returnTo(list.current, departure);
    games.returned();
  }, [departure]);
  const Each = games.selected.value ? SelectableRow : Row;
  return (
    <ul class="games-list stack" aria-label={t("games.list")} ref={list}>
      {rows.map((game) => (
        <Each key={game.id} games={games} game={game} />
      ))}
    </ul>
  );
}
