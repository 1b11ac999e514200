import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { InsightFinding, InsightReport } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { gamesLink } from "../../parts/games/links";
import { Loading, OpenFailure } from "../../parts/loading";
import { ReviewManyCard } from "../../parts/reviewing/ReviewManyCard";
import { Button } from "../../ui/controls";
import { Insights } from "./insights";
import { Names } from "./Names";
import { Section } from "./Section";
import "./insights.css";

function Finding({ finding }: { finding: InsightFinding }): JSX.Element {
  const { habit, figure, games, stage, stageTitle } = finding;
  return (
    <li class="card">
      <h4>{say(finding.name)}</h4>
      <p class="soft">{say(finding.says)}</p>
      <p>{say(finding.advice)}</p>
      <div class="button-row">
        <a class="button" href={gamesLink({ figure })}>
          {t("insights.finding.games", { games })}
        </a>
        <a class="button primary" href={`#/drills?${new URLSearchParams({ habit, figure })}`}>
          {t("app.view.drills")}
        </a>
        <a class="button" href={`#/learn/${stage}`}>
          {t("review.summary.stage", { stage: stageTitle })}
        </a>
      </div>
    </li>
  );
}

function Report({ report }: { report: InsightReport }): JSX.Element {
  const findings = useRef<HTMLElement>(null);
  function showFindings(): void {
    findings.current?.scrollIntoView();
    findings.current?.focus({ preventScroll: true });
  }
  return (
    <>
      {report.findings.length > 0 && (
        <Button kind="primary" onClick={showFindings}>
          {t("insights.findings")}
        </Button>
      )}
      <div class="insight-sections">
        {report.sections.map((section) => (
          <Section key={section.topic} section={section} />
        ))}
      </div>
      <section class="insight-findings" aria-labelledby="insight-findings" ref={findings} tabIndex={-1}>
        <h3 id="insight-findings">{t("insights.findings")}</h3>
        <p class="soft">{say(report.verdict)}</p>
        <ol>
          {report.findings.map((finding) => (
            <Finding key={finding.habit} finding={finding} />
          ))}
        </ol>
      </section>
    </>
  );
}

function NoGames({ named }: { named: boolean }): JSX.Element {
  return (
    <section class="card insight-empty">
      <p>{t(named ? "insights.empty.choose" : "insights.empty")}</p>
      <div class="button-row">
        <a class={named ? "button" : "button primary"} href="#/">
          {t("games.empty.play")}
        </a>
        <a class="button" href="#/games">
          {t("app.view.games")}
        </a>
      </div>
    </section>
  );
}

export function InsightsView(): JSX.Element {
  const insights = useModel(() => new Insights());
  const { value: report, problem, fresh } = insights.report.value;
  useKeptScroll(report !== undefined);
  if (problem) {
    return (
      <OpenFailure reason={problem}>
        <Button onClick={(): void => insights.retry()}>{t("common.try-again")}</Button>
      </OpenFailure>
    );
  }
  if (!report) return <Loading />;
  const games = report.blue.games + report.red.games;
  return (
    <div class="view insights" aria-busy={!fresh}>
      <header>
        <h2>{t("app.view.insights")}</h2>
        {games > 0 && <p class="soft">{t("insights.basis", { games, reviewed: report.reviewed })}</p>}
      </header>
      <div class="insight-setup">
        <Names insights={insights} />
        <ReviewManyCard />
      </div>
      {games > 0 ? <Report report={report} /> : <NoGames named={insights.names.value.length > 0} />}
    </div>
  );
}

/** Brings Back to where a link was followed. The browser cannot, since the report is drawn after it has tried. */
function useKeptScroll(drawn: boolean): void {
  useLayoutEffect(() => {
    if (!drawn) return undefined;
    scrollTo(0, history.state?.scrolled ?? 0);
    const note = (): void => history.replaceState({ scrolled: scrollY }, "");
    addEventListener("click", note, true);
    return (): void => removeEventListener("click", note, true);
  }, [drawn]);
}
