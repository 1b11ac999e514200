import { UserPlus } from "lucide-static";
import type { JSX } from "preact";
import type { Side } from "../../../core/bridge/go.gen";
import { t } from "../../../core/messages/say";
import { playerId, playerOf, presentPlayers } from "../../../data/players";
import { Piece } from "../../../parts/board/Piece";
import { sideIndex } from "../../../parts/clock/times";
import { GUEST, isToldApart, nameOf } from "../../../parts/players/names";
import type { Roster } from "../../../parts/players/roster";
import { Button, Select, Switch } from "../../../ui/controls";
import { Art } from "../../../ui/icons";
import { faceInSeat } from "../words";
import type { TermsDraft } from "./draft";

function pairOf(draft: TermsDraft): readonly [string, string] {
  return draft.settings.value.pair ?? [GUEST, GUEST];
}

/** Choosing the player who has the other side makes the two change places. */
function seat(draft: TermsDraft, side: Side, id: string): void {
  const [blue, red] = pairOf(draft);
  const pair: [string, string] = side === "blue" ? [id, red] : [blue, id];
  if (pair[0] !== pair[1]) draft.choose({ pair });
  else if (id === GUEST) draft.choose({ pair: undefined });
  else draft.swapSides({ pair: [red, blue] });
}

/** Someone who has just been named takes a free seat, at first across from the current player. */
export function seatNewPlayer(draft: TermsDraft, id: string): void {
  const pair = pairOf(draft);
  const player = playerId.peek();
  if (!draft.settings.peek().pair && id !== player) draft.choose({ pair: [player, id] });
  else if (pair.includes(GUEST) && !pair.includes(id)) seat(draft, pair[0] === GUEST ? "blue" : "red", id);
}

function SeatChoice({ draft, side }: { draft: TermsDraft; side: Side }): JSX.Element {
  const id = pairOf(draft)[sideIndex(side)];
  const face = faceInSeat(id === GUEST ? undefined : playerOf(id), side);
  return (
    <div class="seat-choice">
      <Art src={face} />
      <Piece side={side} />
      <Select
        label={t("common.side", { side })}
        options={[{ id: GUEST }, ...presentPlayers()].map((player) => [player.id, nameOf(player)] as const)}
        value={id}
        onChange={(chosen: string): void => seat(draft, side, chosen)}
      />
    </div>
  );
}

/** Who two people are, and how they sit. */
export function PairChoice({ draft, roster }: { draft: TermsDraft; roster: Roster }): JSX.Element {
  const player = playerOf(playerId.value);
  return (
    <>
      {isToldApart() ? (
        <div class="terms">
          <SeatChoice draft={draft} side="blue" />
          <SeatChoice draft={draft} side="red" />
        </div>
      ) : (
        <p class="soft">{t("players.pair.about")}</p>
      )}
      <div class="button-row">
        {!player.name && <Button onClick={(): void => roster.edit(player)}>{t("players.add-own-name")}</Button>}
        {/* A first player who stayed nameless would take the seat that was meant for someone else. */}
        {isToldApart() && (
          <Button icon={UserPlus} onClick={roster.add}>
            {t("players.add")}
          </Button>
        )}
      </div>
      <Switch
        label={t("play.settings.face-to-face")}
        detail={t("play.settings.face-to-face-detail")}
        checked={draft.settings.value.faceToFace === true}
        onChange={(faceToFace: boolean): void => draft.choose({ faceToFace })}
      />
    </>
  );
}
