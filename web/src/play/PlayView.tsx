import type { JSX } from "preact";
import { AnalyseLink } from "../analysis/AnalyseLink";
import { otherSide } from "../bridge/types";
import { AdvicePanel } from "../coach/AdvicePanel";
import { showPly } from "./actions";
import { MoveList } from "./MoveList";
import { Offer } from "./Offer";
import { PlayerBar } from "./PlayerBar";
import { RoundBoard } from "./RoundBoard";
import { RoundButtons } from "./RoundButtons";
import { Setup } from "./Setup";
import { Status } from "./Status";
import { snapshot as latest, ready } from "./store";
import { Tally } from "./Tally";
import "./layout.css";
import "./panels.css";
import "./moves.css";

export function PlayView(): JSX.Element {
  const snapshot = latest.value;
  const { bottom } = snapshot.settings;
  return (
    <div class="play" data-ready={ready.value || undefined}>
      <PlayerBar snapshot={snapshot} side={otherSide[bottom]} />
      <RoundBoard snapshot={snapshot} />
      <PlayerBar snapshot={snapshot} side={bottom} />
      <div class="round-panel">
        <Status snapshot={snapshot} />
        <RoundButtons snapshot={snapshot} />
        <AdvicePanel snapshot={snapshot} />
        <Offer snapshot={snapshot} />
        <MoveList moves={snapshot.round.moves} shown={snapshot.shown} onShow={showPly} />
      </div>
      <div class="side-panel">
        <Setup snapshot={snapshot} />
        <Tally snapshot={snapshot} />
        <AnalyseLink snapshot={snapshot} />
      </div>
    </div>
  );
}
