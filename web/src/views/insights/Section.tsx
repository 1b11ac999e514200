import type { JSX } from "preact";
import type { InsightRow, InsightSection, InsightTopic } from "../../core/bridge/go.gen";
import { paragraph, say, t } from "../../core/messages/say";
import { gamesLink } from "../../parts/games/links";

/** These run along an axis, of time or of the board. The others are bars within their table. */
const COLUMNS: readonly InsightTopic[] = ["months", "trend", "gates"];

interface Props {
  section: InsightSection;
  rows: readonly InsightRow[];
}

function valueText({ percent }: InsightSection, { value }: InsightRow): string {
  return percent ? t("review.percent", { percent: value }) : t("common.number", { count: value });
}

function shareOf({ section, rows }: Props, { value }: InsightRow): string {
  return `${(100 * value) / (section.percent ? 100 : Math.max(...rows.map((row) => row.value), 1))}%`;
}

function Table(props: Props): JSX.Element {
  const { section, rows } = props;
  return (
    <table>
      <caption class="visually-hidden">{say(section.title)}</caption>
      <thead>
        <tr>
          <td />
          {section.measure && <th scope="col">{say(section.measure)}</th>}
          <th scope="col">{t("analysis.openings.games")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.figure} data-figure={row.figure}>
            <th scope="row">
              <a href={row.games > 0 ? gamesLink({ figure: row.figure }) : undefined}>
                <bdi>{say(row.label)}</bdi>
                <span class="insight-bar" style={{ "--share": shareOf(props, row) }} />
              </a>
            </th>
            {section.measure && <td class="value">{valueText(section, row)}</td>}
            <td class={section.measure ? "soft" : "value"}>{t("common.number", { count: row.games })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Only a picture: the table beneath it is for the keyboard and for screen readers. */
function Columns(props: Props): JSX.Element {
  const { section, rows } = props;
  const ends = section.topic === "gates" ? [] : [...new Set([rows[0], rows.at(-1)])];
  return (
    <div class="insight-chart" aria-hidden="true">
      <div class="insight-columns">
        {rows.map((row) => (
          <a
            key={row.figure}
            href={row.games > 0 ? gamesLink({ figure: row.figure }) : undefined}
            tabIndex={-1}
            title={t("common.name-with-games", { name: say(row.label), games: row.games })}
            data-file={section.topic === "gates" ? row.figure.at(-1) : undefined}
          >
            <b>{section.percent ? row.value : valueText(section, row)}</b>
            <span style={{ "--share": shareOf(props, row) }} />
          </a>
        ))}
      </div>
      <div class="insight-ends soft">{ends.map((row) => row && <span key={row.figure}>{say(row.label)}</span>)}</div>
    </div>
  );
}

export function Section({ section }: { section: InsightSection }): JSX.Element {
  const { topic, title, says, rows } = section;
  return (
    <section class="card insight" data-topic={topic} aria-labelledby={`insight-${topic}`}>
      <h3 id={`insight-${topic}`}>{say(title)}</h3>
      <p class={rows ? undefined : "soft"}>{paragraph(says.map(say))}</p>
      {rows && !COLUMNS.includes(topic) && <Table section={section} rows={rows} />}
      {rows && COLUMNS.includes(topic) && (
        <>
          <Columns section={section} rows={rows} />
          <details>
            <summary>{t("insights.as-table")}</summary>
            <Table section={section} rows={rows} />
          </details>
        </>
      )}
    </section>
  );
}
