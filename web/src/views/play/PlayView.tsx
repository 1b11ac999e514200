import { computed } from "@preact/signals";
import type { JSX } from "preact";
import type { Snapshot } from "../../core/bridge/go.gen";
import { otherSide } from "../../core/bridge/types";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { justStored } from "../../core/offline";
import { snapshot as latest, ready } from "../../data/round/store";
import { lazy } from "../../parts/loading";
import { MoveList } from "../../parts/moves/MoveList";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { Desk } from "./Desk";
import { Play } from "./model";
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

const SettingsSheet = lazy(async () => (await import("../../parts/settings/SettingsSheet")).SettingsSheet);
const PlayOnSheet = lazy(async () => (await import("./PlayOnSheet")).PlayOnSheet);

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

/** The ways on from the round's position. Each keeps its place while it is not on offer. */
function Onward({ play, snapshot }: { play: Play; snapshot: Snapshot }): JSX.Element {
  const { round, settings, board } = snapshot;
  const mayAnalyse = round.moves.length > 0 && (round.outcome !== undefined || !settings.fairMatch);
  const mayPlayOn = ready.value && round.moves.length > 0 && !board.outcome;
  return (
    <div class="onward">
      <a class={mayAnalyse ? "button quiet" : "button quiet invisible"} href="#/analysis/round">
        {t("play.analyse")}
      </a>
      <span class={mayPlayOn ? undefined : "invisible"}>
        <Button kind="quiet" onClick={play.openPlayOn}>
          {t("play.play-on")}
        </Button>
      </span>
    </div>
  );
}

function OfflineNote(): JSX.Element {
  return (
    <div class="offline-note soft" aria-live="polite">
      {justStored.value && (
        <p>
          <Icon path="M4 13l5 5L20 7" />
          {t("app.ready-offline")}
        </p>
      )}
    </div>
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
    round.setUp;
  const faceToFace = settings.faceToFace === true && !round.players.computer;
  const desk = { play, snapshot };
  const moves = (
    <MoveList start={round.start} moves={round.moves} shown={snapshot.shown} onShow={play.show} empty={<Welcome />} />
  );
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
        <Onward play={play} snapshot={snapshot} />
        <OfflineNote />
      </div>
      {play.sheet.value === "settings" && <SettingsSheet onClose={play.closeSheet} />}
      {play.sheet.value === "play-on" && <PlayOnSheet play={play} />}
    </div>
  );
}
