import type { JSX } from "preact";
import { paragraph, say, sentence, t } from "../../core/messages/say";
import type { Remark, Report } from "./job";

/** More would bury the page, and a file that bad has one cause. */
const SHOWN_REMARKS = 100;

function wordsOf({ says, file }: Remark): string {
  return file === undefined ? sentence(says) : t("games.report.in-file", { name: file, what: sentence(says) });
}

/** Go's reasons have no full stop, since they are also parts of other messages. */
function withFullStop(text: string): string {
  return /\p{Sentence_Terminal}$/u.test(text) ? text : t("games.report.sentence", { text });
}

function Remarks({ label, remarks }: { label: string; remarks: readonly Remark[] }): JSX.Element {
  const hidden = remarks.length - SHOWN_REMARKS;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, so the keyboard must reach it.
    <ul aria-label={label} tabIndex={0}>
      {remarks.slice(0, SHOWN_REMARKS).map((remark, index) => (
        <li key={index}>{wordsOf(remark)}</li>
      ))}
      {hidden > 0 && <li>{t("games.report.more", { count: hidden })}</li>}
    </ul>
  );
}

/** How the last import or export went. */
export function Outcome({ report }: { report: Report }): JSX.Element {
  const { stops = [], summary, problems = [], notices = [], failed, only } = report;
  return (
    <div class={failed || notices.length > 0 ? "card stack small toned-gold" : "card stack small toned-green"}>
      <p>
        {paragraph([...stops.map(wordsOf).map(withFullStop), ...summary.map(sentence)])}{" "}
        {only && <a href={`#/analysis/${only.id}`}>{say(only.label)}</a>}
      </p>
      {problems.length > 0 && <Remarks label={t("games.report.problems")} remarks={problems} />}
      {notices.length > 0 && (
        <>
          <h4>{t("games.report.notices")}</h4>
          <Remarks label={t("games.report.notices")} remarks={notices} />
        </>
      )}
    </div>
  );
}
