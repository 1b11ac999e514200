import type { JSX } from "preact";
import type { RoundSettings, Snapshot } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { playerOf } from "../../data/players";
import { ready } from "../../data/round/store";
import { lazy } from "../../parts/loading";
import { animalOf, opponentLevel, opponentName, opponentOf } from "../../parts/opponents/opponents";
import { Face } from "../../parts/players/Face";
import { nameOf } from "../../parts/players/names";
import type { Play } from "./model";

const LadderSheet = lazy(async () => (await import("../../parts/opponents/LadderSheet")).LadderSheet);
const PairSheet = lazy(async () => (await import("../../parts/players/PairSheet")).PairSheet);

function Chosen({ settings }: { settings: RoundSettings }): JSX.Element {
  const opponent = opponentOf(settings);
  if (settings.computer) {
    return (
      <>
        <Face name={animalOf(opponent)} />
        <span>
          {say(opponentName(opponent))} <small class="soft">{say(opponentLevel(opponent))}</small>
        </span>
      </>
    );
  }
  const [blue = "", red = ""] = settings.pair?.map((id) => nameOf(playerOf(id))) ?? [];
  return <span>{settings.pair ? t("players.pair.names", { blue, red }) : t("players.pair.unnamed")}</span>;
}

/** Which computer is played, or who the two players are. */
export function OpponentChoice({ play, snapshot: { settings } }: { play: Play; snapshot: Snapshot }): JSX.Element {
  return (
    <div>
      <span class="field-label" id="opponent-label">
        {t(settings.computer ? "play.settings.level" : "players.pair")}
      </span>
      <button
        type="button"
        id="opponent"
        class="field opponent"
        aria-haspopup="dialog"
        aria-labelledby="opponent-label opponent"
        onClick={play.openOpponents}
      >
        <Chosen settings={settings} />
      </button>
      {play.sheet.value === "opponents" &&
        ready.value &&
        (settings.computer ? (
          <LadderSheet onChoose={play.chooseOpponent} onClose={play.closeSheet} />
        ) : (
          <PairSheet
            configure={(changes: Partial<RoundSettings>): void => play.configure(changes)}
            onClose={play.closeSheet}
          />
        ))}
    </div>
  );
}
