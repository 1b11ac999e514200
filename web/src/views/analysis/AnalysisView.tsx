import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Message, message, sentence, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { navigate, route } from "../../core/route";
import { Loading, OpenFailure } from "../../parts/loading";
import { StudyTabs } from "../../parts/StudyTabs";
import { Stage } from "../../parts/stage/Stage";
import { Button } from "../../ui/controls";
import { Actions } from "./Actions";
import { AnalysisBoard } from "./AnalysisBoard";
import { Coach } from "./Coach";
import { DefenceStage } from "./DefenceStage";
import { EnginePanel, EngineSheet } from "./EnginePanel";
import { GamePanel } from "./GamePanel";
import { Openings } from "./Openings";
import { PrintedGame } from "./PrintedGame";
import { SetUp } from "./SetUp";
import { ShareSheet } from "./ShareSheet";
import { StepButtons } from "./StepButtons";
import { AnalysisScreen } from "./screen";
import { Study } from "./study";
import "./analysis.css";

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
    <section class="card toned-gold" aria-label={t("analysis.notices")}>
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

function Tabs({ study }: { study: Study }): JSX.Element {
  const game = study.gameAddress();
  const addresses = { analysis: `#/analysis${game}`, openings: `#/openings${game}` };
  return <StudyTabs current={route.value.view === "openings" ? "openings" : "analysis"} addresses={addresses} />;
}

function StudyStage({ study }: { study: Study }): JSX.Element {
  const defence = study.defence.value;
  const heading = <Tabs study={study} />;
  if (defence) return <DefenceStage study={study} defence={defence} heading={heading} />;
  return (
    <Stage
      class="analysis"
      heading={heading}
      speaker={<Coach study={study} />}
      board={<AnalysisBoard study={study} />}
      status={<StepButtons study={study} />}
      actions={<Actions study={study} />}
    >
      <Notices study={study} />
      {route.value.view === "openings" ? <Openings study={study} /> : <EnginePanel study={study} />}
      <GamePanel study={study} />
    </Stage>
  );
}

/** The sheets stand outside the panel, whose smaller controls they would otherwise inherit. */
function Sheets({ study }: { study: Study }): JSX.Element | null {
  const close = (): void => study.showSheet(undefined);
  if (study.sheet.value === "share") return <ShareSheet study={study} onClose={close} />;
  return study.sheet.value === "engine" ? <EngineSheet study={study} onClose={close} /> : null;
}

function OpenStudy({ study }: { study: Study }): JSX.Element {
  if (study.fairPlay.barred.value) return <Failure reason={message("analysis.fair-match")} />;
  return (
    <>
      <div class="not-printed">
        <StudyStage study={study} />
        <Sheets study={study} />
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
  return value instanceof Study ? <OpenStudy key={key} study={value} /> : <SetUp key={key} editor={value} />;
}
