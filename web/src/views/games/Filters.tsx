import { SlidersHorizontal } from "lucide-static";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LibraryQuery } from "../../core/bridge/go.gen";
import { type PlainId, t } from "../../core/messages/say";
import { Pressable } from "../../ui/controls";

interface Filter {
  label: PlainId;
  field: "result" | "side" | "kind";
  value: string;
  /** Whether it is on offer before the player asks for more. */
  usual?: boolean;
  /** Whether it speaks of the player whose name was typed. */
  needsName?: boolean;
}

const FILTERS: readonly Filter[] = [
  { label: "games.search.wins", field: "result", value: "own-won", usual: true },
  { label: "games.search.losses", field: "result", value: "own-lost", usual: true },
  { label: "games.search.studies", field: "kind", value: "study", usual: true },
  { label: "games.search.as-blue", field: "side", value: "blue" },
  { label: "games.search.as-red", field: "side", value: "red" },
  { label: "games.search.rounds", field: "kind", value: "played" },
  { label: "games.search.imported", field: "kind", value: "imported" },
  { label: "games.search.won", field: "result", value: "won", needsName: true },
  { label: "games.search.lost", field: "result", value: "lost", needsName: true },
  { label: "games.search.blue", field: "result", value: "blue" },
  { label: "games.search.red", field: "result", value: "red" },
  { label: "game.unfinished", field: "result", value: "unfinished" },
];

interface Props {
  query: LibraryQuery;
  onChange(query: LibraryQuery): void;
}

export function SearchField({ query, onChange }: Props): JSX.Element {
  return (
    <input
      class="field grow"
      type="search"
      aria-label={t("games.search")}
      placeholder={t("games.search.hint")}
      autocomplete="off"
      spellcheck={false}
      value={query.player}
      onInput={({ currentTarget }): void => onChange({ ...query, player: currentTarget.value })}
    />
  );
}

/** Each filter is a pill that a tap turns on or off. One that is on is always shown. */
export function Filters({ query, onChange }: Props): JSX.Element {
  const [more, setMore] = useState(false);
  const isOn = ({ field, value }: Filter): boolean => query[field] === value;
  const isOffered = ({ usual, needsName }: Filter): boolean => usual || (more && (!needsName || query.player !== ""));
  const toggle = (filter: Filter): void => onChange({ ...query, [filter.field]: isOn(filter) ? "" : filter.value });
  return (
    <fieldset class="row wrap games-filters" aria-label={t("games.search.filters")}>
      {FILTERS.filter((filter) => isOn(filter) || isOffered(filter)).map((filter) => (
        <Pressable key={filter.label} class="pill" pressed={isOn(filter)} onClick={(): void => toggle(filter)}>
          {t(filter.label)}
        </Pressable>
      ))}
      <Pressable
        class="pill"
        icon={SlidersHorizontal}
        label={t("games.search.more")}
        expanded={more}
        onClick={(): void => setMore(!more)}
      />
    </fieldset>
  );
}
