import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { say, t } from "../../core/messages/say";
import { Button } from "../../ui/controls";
import { forgetReport, type Job, job, report, showReportsInPlace } from "./job";
import { Outcome } from "./Outcome";
import { WhoIsWho } from "./WhoIsWho";
import "./transfer.css";

function describeProgress({ label, done, total, inPercent }: Job): string {
  if (inPercent) return t("games.job.percent", { job: label, done });
  return total > 0 ? t("games.job.progress", { job: label, done, total }) : say(label);
}

function Progress({ running }: { running: Job }): JSX.Element {
  const { done, total, cancel } = running;
  return (
    <div class="row job-report">
      <label class="grow">
        <span class="field-label">{describeProgress(running)}</span>
        <progress class="meter" value={done} max={total || 1} />
      </label>
      <Button onClick={cancel}>{t("common.cancel")}</Button>
    </div>
  );
}

/** How an import, a restore or an export is going, what it asks, and how it went. */
export function JobStatus(): JSX.Element {
  const running = job.value;
  const shown = report.value;
  useLayoutEffect(showReportsInPlace, []);
  useLayoutEffect(() => (): void => forgetReport(shown), [shown]);
  return (
    <>
      {running && <Progress running={running} />}
      <div class="job-report" role="status" aria-label={t("games.report")}>
        {shown && <Outcome report={shown} />}
      </div>
      <WhoIsWho />
    </>
  );
}
