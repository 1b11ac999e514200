import { SlidersHorizontal, X } from "lucide-static";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LibraryQuery } from "../../core/bridge/go.gen";
import { type PlainId, t } from "../../core/messages/say";
import { Button, Pressable } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { Sheet, SheetSection } from "../../ui/Sheet";
import { focusList } from "./parts";

interface Filter {
  label: PlainId;
  field: "result" | "side" | "kind";
  value: string;
  /** Whether it speaks of the player whose name was typed. */
  needsName?: boolean;
}

const FILTERS: readonly Filter[] = [
  { label: "games.search.wins", field: "result", value: "own-won" },
  { label: "games.search.losses", field: "result", value: "own-lost" },
  { label: "games.search.won", field: "result", value: "won", needsName: true },
  { label: "games.search.lost", field: "result", value: "lost", needsName: true },
  { label: "games.search.blue", field: "result", value: "blue" },
  { label: "games.search.red", field: "result", value: "red" },
  { label: "game.unfinished", field: "result", value: "unfinished" },
  { label: "games.search.as-blue", field: "side", value: "blue" },
  { label: "games.search.as-red", field: "side", value: "red" },
  { label: "games.search.rounds", field: "kind", value: "played" },
  { label: "games.search.imported", field: "kind", value: "imported" },
  { label: "games.search.studies", field: "kind", value: "study" },
];

const GROUPS = [
  { field: "result", title: "games.search.result" },
  { field: "side", title: "games.search.side" },
  { field: "kind", title: "games.search.kind" },
] as const;

const isOn = ({ field, value }: Filter, query: LibraryQuery): boolean => query[field] === value;

function toggled(filter: Filter, query: LibraryQuery): LibraryQuery {
  return { ...query, [filter.field]: isOn(filter, query) ? "" : filter.value };
}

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

/** Opens a sheet in which each filter is a pill that a tap turns on or off. `found` counts the games that pass. */
export function FilterButton({ query, onChange, found }: Props & { found: number }): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const offered = FILTERS.filter((filter) => !filter.needsName || query.player !== "" || isOn(filter, query));
  const pillOf = (filter: Filter): JSX.Element => (
    <Pressable
      key={filter.label}
      class="pill"
      pressed={isOn(filter, query)}
      onClick={(): void => onChange(toggled(filter, query))}
    >
      {t(filter.label)}
    </Pressable>
  );
  const done = (
    <Button kind="primary" onClick={close}>
      {found > 0 ? t("insights.finding.games", { games: found }) : t("games.found.none")}
    </Button>
  );
  return (
    <>
      <Button icon={SlidersHorizontal} label={t("games.search.filters")} onClick={(): void => setOpen(true)} />
      {open && (
        <Sheet title={t("games.search.filters")} closeLabel={t("common.close")} onClose={close} footer={done}>
          {GROUPS.map(({ field, title }) => (
            <SheetSection key={field} title={t(title)}>
              <div class="row wrap games-filters">{offered.filter((each) => each.field === field).map(pillOf)}</div>
            </SheetSection>
          ))}
        </Sheet>
      )}
    </>
  );
}

/** The filters that are on. A tap turns one off. */
export function ActiveFilters({ query, onChange }: Props): JSX.Element | null {
  const active = FILTERS.filter((filter) => isOn(filter, query));
  function turnOff(filter: Filter): void {
    focusList();
    onChange(toggled(filter, query));
  }
  if (active.length === 0) return null;
  return (
    <fieldset class="row wrap games-filters" aria-label={t("games.search.filters")}>
      {active.map((filter) => (
        <Pressable key={filter.label} class="pill" pressed onClick={(): void => turnOff(filter)}>
          {t(filter.label)}
          <Icon svg={X} />
        </Pressable>
      ))}
    </fieldset>
  );
}
