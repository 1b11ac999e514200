import palette from "art:artist-palette";
import chart from "art:chart-increasing";
import swords from "art:crossed-swords";
import door from "art:door";
import hourglass from "art:hourglass-not-done";
import glass from "art:magnifying-glass-tilted-left";
import coaster from "art:roller-coaster";
import calendar from "art:spiral-calendar";
import flag from "art:white-flag";
import type { JSX } from "preact";
import type { InsightRow, InsightSection, InsightTopic } from "../../core/bridge/go.gen";
import { paragraph, say, t } from "../../core/messages/say";
import { gamesLink, opponentLink } from "../../parts/games/links";
import { Art } from "../../ui/icons";

const PICTURES: Record<InsightTopic, string> = {
  colours: palette,
  opponents: swords,
  months: calendar,
  trend: chart,
  stages: hourglass,
  causes: glass,
  swings: coaster,
  gates: door,
  resigning: flag,
};

/** These run along an axis, of time or of the board. The others are bars within their table. */
const COLUMNS: readonly InsightTopic[] = ["months", "trend", "gates"];

interface Props {
  section: InsightSection;
  rows: readonly InsightRow[];
}

/** An opponent leads to their page, a habit to its boards, and any other figure to its games. */
function linkOf({ figure, games }: InsightRow): string | undefined {
  const [, topic, name = ""] = /^(\w+):(.*)$/.exec(figure) ?? [];
  if (games === 0) return undefined;
  if (topic === "opponents") return opponentLink(name);
  if (topic === "causes" && name !== "other") return `#/insights/${name}`;
  return gamesLink({ figure });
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
          <th scope="col">{t("games.list")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.figure} data-figure={row.figure}>
            <th scope="row">
              <a href={linkOf(row)}>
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

/** More columns than this have no room for a unit each. */
const MOST_WITH_UNITS = 6;

/** Only a picture: the table beneath it is for the keyboard and for screen readers. */
function Columns(props: Props): JSX.Element {
  const { section, rows } = props;
  const ends = section.topic === "gates" ? [] : [...new Set([rows[0], rows.at(-1)])];
  const hasUnits = section.percent && rows.length <= MOST_WITH_UNITS;
  const measure = section.measure ? say(section.measure) : t("games.list");
  return (
    <div aria-hidden="true">
      {!hasUnits && <p class="field-label">{section.percent ? t("insights.in-percent", { measure }) : measure}</p>}
      <div class="insight-columns">
        {rows.map((row) => (
          <a
            key={row.figure}
            href={linkOf(row)}
            tabIndex={-1}
            title={t("common.name-with-games", { name: say(row.label), games: row.games })}
            data-file={section.topic === "gates" ? row.figure.at(-1) : undefined}
          >
            <span style={{ "--share": shareOf(props, row) }}>
              <b>{section.percent && !hasUnits ? row.value : valueText(section, row)}</b>
            </span>
          </a>
        ))}
      </div>
      <div class="row spread small soft">
        {ends.map((row) => row && <span key={row.figure}>{say(row.label)}</span>)}
      </div>
    </div>
  );
}

/** A section with too few games has no rows, and is left out. */
export function Section({ section }: { section: InsightSection }): JSX.Element | null {
  const { topic, title, says } = section;
  const hasColumns = COLUMNS.includes(topic);
  // A bar with no games says nothing, but an axis must keep all its places.
  const rows = section.rows?.filter(({ games }) => hasColumns || games > 0);
  if (!rows?.length) return null;
  // Without a lead or a comeback, that card would only count losses.
  if (rows.every(({ figure }) => figure === "swings:lost")) return null;
  return (
    <section class="card stack insight" data-topic={topic} aria-labelledby={`insight-${topic}`}>
      <h3 id={`insight-${topic}`} class="row">
        <Art src={PICTURES[topic]} />
        {say(title)}
      </h3>
      <p class="small soft">{paragraph(says.map(say))}</p>
      {hasColumns ? (
        <>
          <Columns section={section} rows={rows} />
          <details>
            <summary class="small">{t("insights.as-table")}</summary>
            <Table section={section} rows={rows} />
          </details>
        </>
      ) : (
        <Table section={section} rows={rows} />
      )}
    </section>
  );
}
