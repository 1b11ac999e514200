import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { type ProgressToday, progressToday } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { type Answer, Model, useModel } from "../../core/model";
import { followDate } from "../../core/today";
import { askProgress } from "../../data/log";
import { Icon, icons } from "../../ui/icons";
import "./today.css";

const CARDS = "M8 7h12v14H8zM4 17V3h12";
const CHECK = "M4 13l5 5L20 7";

class Day extends Model {
  readonly card: ReadonlySignal<Answer<ProgressToday>>;

  constructor() {
    super();
    const today = followDate();
    this.card = this.ask(async (abort) => {
      const date = today.value;
      return askProgress(() => progressToday(date, { signal: abort }));
    });
  }
}

interface OfferProps {
  href: string;
  icon: string;
  name: string;
  /** Missing until the worker has answered. The link leads on without it. */
  detail: string | undefined;
  state: "open" | "done" | "none";
}

function Offer({ href, icon, name, detail, state }: OfferProps): JSX.Element {
  return (
    <li>
      <a href={href} data-state={state}>
        <Icon path={state === "done" ? CHECK : icon} />
        <strong>{name}</strong> <span>{detail}</span>
      </a>
    </li>
  );
}

function Drills({ card }: { card: ProgressToday | undefined }): JSX.Element {
  const state = card?.drills ? "open" : card?.drilled ? "done" : "none";
  const detail = card?.drills
    ? t("today.drills-due", { count: card.drills })
    : card && t(state === "done" ? "today.done" : "today.drills-none");
  return <Offer href="#/drills" icon={CARDS} name={t("today.drills")} detail={detail} state={state} />;
}

/** What the day offers. A run of days that has ended is not mentioned. */
export function Today(): JSX.Element {
  const card = useModel(() => new Day()).card.value.value;
  const courseDone = card && !card.next;
  return (
    <section class="card today" aria-labelledby="today-title">
      <header>
        <h2 id="today-title">{t("today.title")}</h2>
        {card && card.days > 0 && <p>{t("today.days", { days: card.days })}</p>}
      </header>
      <ul>
        <Offer
          href={card?.next?.address ?? "#/learn"}
          icon={icons.learn}
          name={t(courseDone ? "today.course" : "today.stage")}
          detail={card && (card.next ? say(card.next.title) : t("today.done"))}
          state={courseDone ? "done" : "open"}
        />
        <Drills card={card} />
        <Offer
          href="#/puzzles/daily"
          icon={icons.puzzles}
          name={t("puzzle.daily")}
          detail={card && t(card.dailyDone ? "today.done" : "today.daily-open")}
          state={card?.dailyDone ? "done" : "open"}
        />
      </ul>
    </section>
  );
}
