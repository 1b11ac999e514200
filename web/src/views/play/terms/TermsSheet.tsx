import type { JSX } from "preact";
import type { Side } from "../../../core/bridge/go.gen";
import { t } from "../../../core/messages/say";
import { useModel } from "../../../core/model";
import { OpponentPicker } from "../../../parts/opponents/OpponentPicker";
import { against, opponentName, opponentOf } from "../../../parts/opponents/opponents";
import { PlayerForm } from "../../../parts/players/PlayerForm";
import { Roster } from "../../../parts/players/roster";
import { Button, Select } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { ModeChoice } from "../ModeChoice";
import type { Play } from "../model";
import { ClockChoice, CustomClock } from "./ClockChoice";
import { TermsDraft } from "./draft";
import { HandicapChoice, HandicapGiver } from "./HandicapChoice";
import { PairChoice, seatNewPlayer } from "./PairChoice";
import "./terms.css";

const SIDES: readonly Side[] = ["blue", "red"];

function SideChoice({ draft }: { draft: TermsDraft }): JSX.Element {
  return (
    <Select
      label={t("terms.side")}
      options={SIDES.map((side) => [side, t("common.side", { side })] as const)}
      value={draft.settings.value.human}
      onChange={(human: Side): void => draft.swapSides({ human })}
    />
  );
}

function Choices({ draft, roster }: { draft: TermsDraft; roster: Roster }): JSX.Element {
  const settings = draft.settings.value;
  return (
    <>
      <ModeChoice computer={settings.computer} onChange={draft.chooseTable} />
      {settings.computer ? (
        <OpponentPicker
          chosen={opponentOf(settings)}
          onChoose={(opponent: number): void => draft.choose(against(opponent))}
        />
      ) : (
        <PairChoice draft={draft} roster={roster} />
      )}
      <div class="terms">
        {settings.computer && <SideChoice draft={draft} />}
        <ClockChoice draft={draft} />
        {!draft.fromHere && <HandicapChoice draft={draft} />}
      </div>
      <CustomClock draft={draft} />
      {draft.fromHere ? <p class="small soft">{t("play.play-on.about")}</p> : <HandicapGiver draft={draft} />}
    </>
  );
}

/** The one sheet for a round's terms. With `fromHere`, the round starts from the position on the board. */
export function TermsSheet({ play, fromHere }: { play: Play; fromHere: boolean; onClose: () => void }): JSX.Element {
  const draft = useModel(() => new TermsDraft(play, fromHere));
  const roster = useModel(() => new Roster((id: string): void => seatNewPlayer(draft, id)));
  const settings = draft.settings.value;
  const newPlayer = roster.draft.value;
  const accept = (
    <Button kind="primary" onClick={draft.accept}>
      {settings.computer ? t("next.play", { name: opponentName(opponentOf(settings)) }) : t("terms.play")}
    </Button>
  );
  return (
    <Sheet
      title={t(fromHere ? "play.play-on" : "terms.title")}
      closeLabel={t("common.close")}
      onClose={draft.cancel}
      footer={!newPlayer && accept}
    >
      {newPlayer ? <PlayerForm roster={roster} draft={newPlayer} /> : <Choices draft={draft} roster={roster} />}
    </Sheet>
  );
}
