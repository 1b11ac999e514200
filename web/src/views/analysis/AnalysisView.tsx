import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Message, message, sentence, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { navigate } from "../../core/route";
import { Loading, OpenFailure } from "../../parts/loading";
import { ChancesGraph } from "../../parts/review/ChancesGraph";
import { Button } from "../../ui/controls";
import { AnalysisBoard } from "./AnalysisBoard";
import { EnginePanel } from "./EnginePanel";
import { GamePanel } from "./GamePanel";
import { MoveTree } from "./MoveTree";
import { NotesPanel } from "./NotesPanel";
import { Openings } from "./Openings";
import { Panes } from "./Panes";
import { PrintedGame } from "./PrintedGame";
import { SetUp } from "./SetUp";
import { SharePanel } from "./SharePanel";
import { StepButtons } from "./StepButtons";
import { AnalysisScreen } from "./screen";
import { Study } from "./study";
import "./layout.css";
import "./panels.css";
import "./moves.css";
import "./explorer.css";

function Failure({ reason }: { reason: Message | undefined }): JSX.Element {
  return (
    <OpenFailure reason={reason}>
      <Button onClick={(): void => navigate(location.hash, { replace: true })}>{t("common.try-again")}</Button>
      <Button onClick={(): void => navigate("#/analysis")}>{t("analysis.board")}</Button>
    </OpenFailure>
  );
}

function Notices({ study }: { study: Study }): JSX.Element | null {
  function close(): void {
    study.notices.value = [];
  }
  if (study.notices.value.length === 0) return null;
  return (
    <section class="card analysis-notices" aria-label={t("analysis.notices")}>
      <ul aria-live="polite">
        {study.notices.value.map((notice, index) => (
          <li key={index}>{sentence(notice)}</li>
        ))}
      </ul>
      <Button kind="quiet" onClick={close}>
        {t("common.close")}
      </Button>
    </section>
  );
}

function Graph({ study }: { study: Study }): JSX.Element | null {
  const { review, plies } = study.view.value;
  if (!review) return null;
  // In a variation, the graph shows where that left the game.
  let at = study.at.value;
  while (at > plies) at = study.nodeAt(at).parent;
  return <ChancesGraph review={review} plies={plies} at={at} onGo={(ply: number): void => study.goTo(ply)} />;
}

function StudyPanels({ study }: { study: Study }): JSX.Element {
  if (study.fairPlay.barred.value) return <Failure reason={message("analysis.fair-match")} />;
  return (
    <>
      <div class="not-printed">
        <Notices study={study} />
        <div class="analysis study">
          <AnalysisBoard study={study} />
          <StepButtons study={study} />
          <Panes>
            <div class="analysis-main">
              <div class="pane moves-pane">
                <Graph study={study} />
                <MoveTree study={study} />
              </div>
              <div class="pane">
                <EnginePanel study={study} />
              </div>
              <div class="pane">
                <NotesPanel study={study} />
              </div>
            </div>
            <div class="analysis-side">
              <div class="pane">
                <Openings study={study} />
              </div>
              <div class="pane">
                <GamePanel study={study} />
                <SharePanel study={study} />
              </div>
            </div>
          </Panes>
        </div>
      </div>
      <PrintedGame study={study} />
    </>
  );
}

export function AnalysisView(): JSX.Element {
  const { value, problem, fresh } = useModel(() => new AnalysisScreen()).opened.value;
  // Each game gets fresh panels.
  const key = useMemo(() => ({}), [value]);
  useLayoutEffect(() => scrollTo(0, 0), [value]);
  if (!fresh) return <Loading />;
  if (!value) return <Failure reason={problem} />;
  return value instanceof Study ? <StudyPanels key={key} study={value} /> : <SetUp key={key} editor={value} />;
}
