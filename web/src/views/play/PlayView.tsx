import { computed } from "@preact/signals";
import { Check } from "lucide-static";
import type { JSX } from "preact";
import { otherSide } from "../../core/bridge/types";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { justStored } from "../../core/offline";
import { snapshot as latest, ready } from "../../data/round/store";
import { lazy } from "../../parts/loading";
import { MoveList } from "../../parts/moves/MoveList";
import { Stage } from "../../parts/stage/Stage";
import { Icon } from "../../ui/icons";
import { Clock } from "./clock/Clock";
import { Play, type RoundProps } from "./model";
import { OpponentButton } from "./OpponentButton";
import { RoundBoard } from "./RoundBoard";
import { Afterwards, RoundButtons } from "./RoundButtons";
import { RoundSpeaker } from "./RoundSpeaker";
import { Seat } from "./Seat";
import { StatusLine } from "./StatusLine";
import "./play.css";

const Beforehand = lazy(async () => (await import("./Beforehand")).Beforehand, { quiet: true });
const SettingsSheet = lazy(async () => (await import("../../parts/settings/SettingsSheet")).SettingsSheet);
const TermsSheet = lazy(async () => (await import("./terms/TermsSheet")).TermsSheet);

/** As a signal it sets its attribute without drawing the round again. */
const readyMark = computed(() => ready.value || undefined);

function OfflineNote(): JSX.Element {
  return (
    <div class="offline-note small soft" aria-live="polite">
      {justStored.value && (
        <>
          <Icon svg={Check} /> {t("app.ready-offline")}
        </>
      )}
    </div>
  );
}

function Panel({ play, snapshot }: RoundProps): JSX.Element {
  const { round, shown } = snapshot;
  return (
    <>
      {round.outcome && (!play.isWide.value || play.faceToFace.value) && <Afterwards play={play} snapshot={snapshot} />}
      {play.awaitsMoves.value && <Beforehand plan={play.plan.value} />}
      {round.moves.length > 0 && <MoveList start={round.start} moves={round.moves} shown={shown} onShow={play.show} />}
      <OfflineNote />
    </>
  );
}

export function PlayView(): JSX.Element {
  const play = useModel(() => new Play());
  const snapshot = latest.value;
  const near = snapshot.settings.bottom;
  const far = otherSide[near];
  const faceToFace = play.faceToFace.value;
  const sheet = play.sheet.value;
  const round = { play, snapshot };
  const speaker = (
    <>
      <RoundSpeaker {...round} aside={<Clock side={far} />} />
      <OpponentButton {...round} />
    </>
  );
  return (
    <div class={faceToFace ? "play face-to-face" : "play"} data-ready={readyMark}>
      <Stage
        speaker={faceToFace ? <Seat {...round} seat={far} /> : speaker}
        board={<RoundBoard {...round} />}
        status={!faceToFace && <StatusLine {...round} />}
        actions={faceToFace ? <Seat {...round} seat={near} /> : <RoundButtons {...round} />}
      >
        <Panel {...round} />
      </Stage>
      {sheet === "settings" && <SettingsSheet onClose={play.closeSheet} />}
      {(sheet === "terms" || sheet === "play-on") && ready.value && (
        <TermsSheet play={play} fromHere={sheet === "play-on"} onClose={play.closeSheet} />
      )}
    </div>
  );
}
