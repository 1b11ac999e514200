import telescope from "art:telescope";
import { ChevronRight } from "lucide-static";
import type { JSX } from "preact";
import type { InsightFinding, LibraryMoment, LibraryOverview } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { route } from "../../core/route";
import { BoardCard, pictureOf } from "../../parts/games/BoardCard";
import { opponentLink } from "../../parts/games/links";
import { SeatFace } from "../../parts/games/SeatFace";
import { Invitation, StudyScreen, useKeptScroll } from "../../parts/games/StudyScreen";
import { Loading, OpenFailure } from "../../parts/loading";
import { ReviewManyCard } from "../../parts/reviewing/ReviewManyCard";
import { StageHeading } from "../../parts/stage/StageHeading";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { HabitScreen } from "./HabitScreen";
import { Insights } from "./insights";
import { Names } from "./Names";
import { Section } from "./Section";
import "./insights.css";

function Rival({ report: { rival, hardest } }: { report: LibraryOverview }): JSX.Element | null {
  if (!rival || !hardest) return null;
  return (
    <section class="card row wrap insight-rival" aria-labelledby="insight-rival">
      <SeatFace seat={hardest.seat} />
      <div>
        <h3 id="insight-rival" class="small soft">
          {t("insights.rival")}
        </h3>
        <bdi class="title">{say(hardest.label)}</bdi>
        <p>{t("prepare.score", { wins: rival.wins, games: rival.games })}</p>
      </div>
      <Button kind="primary" href={opponentLink(rival.key)}>
        {t("insights.rival.prepare")}
      </Button>
    </section>
  );
}

function Finding({ finding, example }: { finding: InsightFinding; example: LibraryMoment }): JSX.Element {
  return (
    <BoardCard href={`#/insights/${finding.habit}`} picture={pictureOf(example)}>
      <h4 class="row spread">
        {say(finding.name)}
        <Icon svg={ChevronRight} />
      </h4>
      <p class="small soft">{say(finding.says)}</p>
      <p class="small">{say(finding.advice)}</p>
    </BoardCard>
  );
}

function Findings({ report: { findings, examples } }: { report: LibraryOverview }): JSX.Element | null {
  if (findings.length === 0) return null;
  return (
    <section class="stack insight-findings" aria-labelledby="insight-findings">
      <h3 id="insight-findings">{t("insights.findings")}</h3>
      <ol class="tiles">
        {findings.map((finding, index) => {
          const example = examples[index];
          return example && <Finding key={finding.habit} finding={finding} example={example} />;
        })}
      </ol>
    </section>
  );
}

function Report({ insights, report }: { insights: Insights; report: LibraryOverview }): JSX.Element {
  const games = report.blue.games + report.red.games;
  if (!report.sections.some(({ rows }) => rows)) {
    const mayChooseName = games === 0 && insights.names.value.length > 0;
    return (
      <>
        <Rival report={report} />
        <Invitation picture={telescope} title={t(mayChooseName ? "insights.empty.choose" : "insights.empty")}>
          {!mayChooseName && (
            <Button kind={report.rival ? undefined : "primary"} href="#/">
              {t("games.empty.play")}
            </Button>
          )}
        </Invitation>
      </>
    );
  }
  return (
    <>
      <Rival report={report} />
      <Findings report={report} />
      <ReviewManyCard offer={report.rival ? "aside" : "main"} />
      <div class="insight-sections">
        {report.sections.map((section) => (
          <Section key={section.topic} section={section} />
        ))}
      </div>
    </>
  );
}

function Basis({ report: { blue, red, reviewed } }: { report: LibraryOverview }): JSX.Element | null {
  const games = blue.games + red.games;
  if (games === 0) return null;
  const isPartlyReviewed = reviewed > 0 && reviewed < games;
  return (
    <p class="small soft">
      {isPartlyReviewed ? t("insights.basis", { games, reviewed }) : t("insights.basis.plain", { games })}
    </p>
  );
}

function ReportScreen(): JSX.Element {
  const insights = useModel(() => new Insights());
  const { value: report, problem, fresh } = insights.report.value;
  useKeptScroll(report !== undefined);
  const header = <StageHeading title={t("app.view.insights")}>{report && <Basis report={report} />}</StageHeading>;
  return (
    <StudyScreen tab="insights" name="insights" busy={!fresh} header={header}>
      {problem && (
        <OpenFailure reason={problem}>
          <Button onClick={(): void => insights.retry()}>{t("common.try-again")}</Button>
        </OpenFailure>
      )}
      {!problem && !report && <Loading />}
      {report && <Report insights={insights} report={report} />}
      {report && <Names insights={insights} />}
    </StudyScreen>
  );
}

export function InsightsView(): JSX.Element {
  const [habit] = route.value.path;
  return habit ? <HabitScreen key={habit} habit={habit} /> : <ReportScreen />;
}
