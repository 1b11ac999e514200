import goldStar from "art:glowing-star";
import { type ReadonlySignal, signal } from "@preact/signals";
import { Check, ChevronLeft, ChevronRight } from "lucide-static";
import type { JSX } from "preact";
import { type PuzzleDay, type PuzzleMonth, puzzleCalendar } from "../../core/bridge/go.gen";
import { locale } from "../../core/messages/catalogue";
import { t } from "../../core/messages/say";
import { type Answer, Model, useModel } from "../../core/model";
import { askProgress } from "../../data/log";
import { Button } from "../../ui/controls";
import { Art, Icon } from "../../ui/icons";

const WEEK = [0, 1, 2, 3, 4, 5, 6];
const MONDAY = 1;

class Months extends Model {
  /** How many months before today's is shown. */
  readonly back = signal(0);
  readonly month: ReadonlySignal<Answer<PuzzleMonth>>;

  constructor(today: string) {
    super();
    this.month = this.ask((abort) => {
      const back = this.back.value;
      return askProgress(() => puzzleCalendar({ today, back }, { signal: abort }));
    });
  }

  turn(months: number): void {
    this.back.value = Math.max(this.back.value - months, 0);
  }
}

function spell(date: Date, options: Intl.DateTimeFormatOptions): string {
  return date.toLocaleDateString(locale(), { ...options, timeZone: "UTC" });
}

/** The day on which the device's weeks start, where Sunday is 0. Not every browser tells. */
function firstWeekday(): number {
  const region: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(navigator.language || "en");
  return (region.getWeekInfo?.().firstDay ?? MONDAY) % 7;
}

function Weekdays(): JSX.Element {
  const aSunday = Date.UTC(2023, 0, 1);
  const dayMs = 24 * 60 * 60_000;
  const dates = WEEK.map((column) => new Date(aSunday + (firstWeekday() + column) * dayMs));
  return (
    <div class="calendar-days small soft" aria-hidden="true">
      {dates.map((date) => (
        <span key={date.getTime()}>{spell(date, { weekday: "narrow" })}</span>
      ))}
    </div>
  );
}

function Day({ day, isToday }: { day: PuzzleDay; isToday: boolean }): JSX.Element {
  const date = new Date(day.date);
  const column = ((date.getUTCDay() - firstWeekday() + 7) % 7) + 1;
  if (!day.easy && !day.hard) {
    // A screen reader hears only of the days that were solved.
    return (
      <li class="soft" style={{ gridColumn: column }} aria-current={isToday && "date"} aria-hidden="true">
        {date.getUTCDate()}
      </li>
    );
  }
  const hard = day.easy ? "both" : "hard";
  const solved = { date: spell(date, { day: "numeric", month: "long" }), which: day.hard ? hard : "easy" };
  return (
    <li class={day.hard ? "toned-gold" : "toned-green"} style={{ gridColumn: column }} aria-current={isToday && "date"}>
      <span aria-hidden="true">{date.getUTCDate()}</span>
      {day.hard ? <Art src={goldStar} class="pop" /> : <Icon svg={Check} />}
      <span class="visually-hidden">{t("puzzle.calendar.day", solved)}</span>
    </li>
  );
}

/** On a phone the calendar lies below the screen. */
export function showCalendar(): void {
  const calendar = document.getElementById("calendar");
  calendar?.focus({ preventScroll: true });
  calendar?.scrollIntoView({ block: "center" });
}

/** The days on which a daily puzzle was solved, a month at a time. */
export function Calendar({ today }: { today: string }): JSX.Element | null {
  const months = useModel(() => new Months(today));
  const month = months.month.value.value;
  if (!month) return null;
  const when = (month.days[0]?.date ?? today).slice(0, 7);
  const isLatest = today.startsWith(when);
  return (
    <section id="calendar" class="card stack" tabIndex={-1} aria-label={t("puzzle.calendar")}>
      <div class="row">
        <div class="row wrap grow" aria-live="polite">
          <h3 class="grow">{t("puzzle.calendar.month", { when })}</h3>{" "}
          {month.solved > 0 && <p class="small soft">{t("puzzle.calendar.solved", { count: month.solved })}</p>}
        </div>
        {(month.hasEarlier || !isLatest) && (
          <>
            <Button
              icon={ChevronLeft}
              label={t("puzzle.calendar.earlier")}
              disabled={!month.hasEarlier}
              onClick={(): void => months.turn(-1)}
            />
            <Button
              icon={ChevronRight}
              label={t("puzzle.calendar.later")}
              disabled={isLatest}
              onClick={(): void => months.turn(1)}
            />
          </>
        )}
      </div>
      <Weekdays />
      <ol class="calendar-days">
        {month.days.map((day) => (
          <Day key={day.date} day={day} isToday={day.date === today} />
        ))}
      </ol>
    </section>
  );
}
