import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { otherSide } from "../../core/bridge/types";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { snapshot as latest, ready } from "../../data/round/store";
import { lazy } from "../../parts/loading";
import { MoveList } from "../../parts/moves/MoveList";
import { AnalyseLink } from "./AnalyseLink";
import { Desk } from "./Desk";
import { Play } from "./model";
import { OfflineNote } from "./OfflineNote";
import { PlayerBar } from "./PlayerBar";
import { RoundBoard } from "./RoundBoard";
import { Setup } from "./Setup";
import { Tally } from "./Tally";
import "./layout.css";
import "./panels.css";
import "./round.css";
import "./desk.css";
import "./seats.css";
import "./settings.css";
import "../../parts/moves/moves.css";

const SettingsSheet = lazy(async () => (await import("./settings/SettingsSheet")).SettingsSheet);

/** As a signal it sets its attribute without drawing the round again. */
const readyMark = computed(() => ready.value || undefined);

function Welcome(): JSX.Element {
  return (
    <>
      {t("play.welcome")}
      <br />
      <a href="#guide">{t("play.how-to-play")}</a>
    </>
  );
}

export function PlayView(): JSX.Element {
  const play = useModel(() => new Play());
  const snapshot = latest.value;
  const { settings, tally, round } = snapshot;
  const { bottom } = settings;
  const hasTally =
    snapshot.log.reset ||
    snapshot.standing.headToHead ||
    tally.blue + tally.red + tally.computer.length > 0 ||
    round.setUp ||
    round.opponentChanged;
  const faceToFace = settings.faceToFace === true && !round.players.computer;
  const desk = { play, snapshot };
  const moves = <MoveList moves={round.moves} shown={snapshot.shown} onShow={play.show} empty={<Welcome />} />;
  return (
    <div class={faceToFace ? "play round face-to-face" : "play round"} data-ready={readyMark}>
      {faceToFace ? (
        <Desk {...desk} seat={otherSide[bottom]} />
      ) : (
        <PlayerBar snapshot={snapshot} side={otherSide[bottom]} onOpponent={play.openOpponents} />
      )}
      <RoundBoard play={play} snapshot={snapshot} />
      {faceToFace ? (
        <Desk {...desk} seat={bottom} />
      ) : (
        <PlayerBar snapshot={snapshot} side={bottom} onOpponent={play.openOpponents} />
      )}
      {!faceToFace && (
        <div class="round-panel">
          <Desk {...desk} />
          {moves}
        </div>
      )}
      <div class="side-panel">
        <Setup play={play} snapshot={snapshot} />
        {hasTally && <Tally play={play} snapshot={snapshot} />}
        {faceToFace && moves}
        <AnalyseLink snapshot={snapshot} />
        <OfflineNote />
      </div>
      {play.settingsOpen.value && <SettingsSheet play={play} onClose={play.closeSettings} />}
    </div>
  );
}
