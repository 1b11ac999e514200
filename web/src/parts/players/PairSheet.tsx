import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { RoundSettings, Side } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { playerId, playerOf, presentPlayers } from "../../data/players";
import { snapshot } from "../../data/round/store";
import { Button } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { Piece } from "../board/Piece";
import { GUEST, isToldApart, nameOf } from "./names";
import { PlayerForm } from "./PlayerForm";
import { Roster } from "./roster";
import "./choices.css";
import "./players.css";

type Pair = readonly [string, string];

interface Props {
  configure: (changes: Partial<RoundSettings>) => void;
  onClose: () => void;
}

const SIDES: readonly Side[] = ["blue", "red"];

function chosenPair(): Pair {
  return snapshot.value.settings.pair ?? [GUEST, GUEST];
}

/** Choosing the player who has the other side makes the two change places. */
function withPlayer(index: number, id: string): Pair | undefined {
  const pair = chosenPair();
  const other = (pair[1 - index] === id ? pair[index] : pair[1 - index]) ?? GUEST;
  if (id === GUEST && pair[1 - index] === GUEST) return undefined;
  return index === 0 ? [id, other] : [other, id];
}

function SideChoice({ side, configure }: Pick<Props, "configure"> & { side: Side }): JSX.Element {
  const id = useId();
  const index = SIDES.indexOf(side);
  return (
    <div class="side-choice">
      <Piece side={side} />
      <label for={id}>{t("common.side", { side })}</label>
      <select
        id={id}
        class="field"
        value={chosenPair()[index]}
        onChange={(event): void => configure({ pair: withPlayer(index, event.currentTarget.value) })}
      >
        {[{ id: GUEST }, ...presentPlayers()].map((player) => (
          <option key={player.id} value={player.id}>
            {nameOf(player)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Who two people are. Someone who is named here takes a free seat, at first across from the current player. */
export function PairSheet({ configure, onClose }: Props): JSX.Element {
  function seat(id: string): void {
    const free = chosenPair().indexOf(GUEST);
    const { settings, player } = snapshot.peek();
    if (!settings.pair && id !== player) configure({ pair: [player, id] });
    else if (free >= 0 && !chosenPair().includes(id)) configure({ pair: withPlayer(free, id) });
  }
  const roster = useModel(() => new Roster(seat));
  const draft = roster.draft.value;
  const player = playerOf(playerId.value);
  return (
    <Sheet
      title={t(draft && draft.id === undefined ? "players.add" : "players.pair")}
      closeLabel={t("players.close")}
      onClose={onClose}
    >
      {draft ? (
        <PlayerForm roster={roster} draft={draft} />
      ) : (
        <>
          {isToldApart() && SIDES.map((side) => <SideChoice key={side} side={side} configure={configure} />)}
          <p class="sheet-note soft">{t("players.pair.about")}</p>
          <div class="button-row">
            {!player.name && <Button onClick={(): void => roster.edit(player)}>{t("players.add-own-name")}</Button>}
            {/* A first player who stayed nameless would take the seat that was meant for someone else. */}
            {isToldApart() && (
              <>
                <Button onClick={roster.add}>{t("players.add")}</Button>
                <Button kind="primary" onClick={onClose}>
                  {t("players.done")}
                </Button>
              </>
            )}
          </div>
        </>
      )}
    </Sheet>
  );
}
