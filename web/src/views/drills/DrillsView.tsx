import type { JSX } from "preact";
import type { DeckView } from "../../core/bridge/go.gen";
import { type Message, message, say, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { route } from "../../core/route";
import { isOver } from "../../parts/exercise/state";
import { Loading, OpenFailure } from "../../parts/loading";
import { Figures, Solving } from "../../parts/solving/Solving";
import { Button } from "../../ui/controls";
import { Drills } from "./drills";
import type { OpenDrill } from "./openDrill";
import "./drills.css";

interface Props {
  drills: Drills;
  deck: DeckView;
}

function Deck({ drills, deck }: Props): JSX.Element {
  const { due, cards, learned, dropped } = deck;
  return (
    <section class="card drill-deck" aria-labelledby="drill-deck">
      <h2 id="drill-deck">{t("drill.deck.title")}</h2>
      <Figures
        of={[
          [t("drill.deck.due"), due],
          [t("drill.deck.cards"), cards],
          [t("drill.deck.learned"), learned],
        ]}
      />
      {dropped && <Button onClick={(): void => drills.bringBack(dropped)}>{t("drill.bring-back")}</Button>}
    </section>
  );
}

function DrillOnBoard({ drills, deck, opened }: Props & { opened: OpenDrill }): JSX.Element {
  const { drill, attempt, place } = opened;
  const answered = opened.answered.value;
  const over = isOver(attempt.state.value);
  return (
    <div class="play solving drills">
      <Solving
        attempt={attempt}
        lastMove={drill.lastMove}
        names={{ board: t("drill.title"), status: t("drill.status") }}
        title={t("drill.place", place)}
        above={t(drill.mirrored ? "drill.mirrored" : "drill.from-round")}
        below={answered && deck.wait > 0 && t("drill.comes-back", { days: deck.wait })}
        task={over ? undefined : message("drill.task")}
        remark={opened.remark}
        next={{
          label: t(place.number < place.count ? "drill.next" : "drill.finish"),
          disabled: !answered,
          run: (): void => drills.next(),
        }}
      >
        <div class="button-row">
          <Button kind="quiet" disabled={drills.justDropped.value} onClick={(): void => drills.drop(drill.id)}>
            {t("drill.drop")}
          </Button>
          <a class={answered ? "button quiet" : "button quiet invisible"} href={`#/review/${drill.game}`}>
            {t("drill.see-round")}
          </a>
        </div>
      </Solving>
      <div class="side-panel">
        <Deck drills={drills} deck={deck} />
      </div>
    </div>
  );
}

/** What stands in place of the board when no card is due. */
function Rest({ drills, deck }: Props): JSX.Element {
  const { answered, nextIn, cards, learned, dropped } = deck;
  return (
    <div class="view drill-rest">
      <section class="card">
        <div role="status">
          <h2>{t(answered > 0 ? "drill.rest.done" : "drill.rest.none-due")}</h2>
          <p>{nextIn > 0 ? t("drill.rest.next", { days: nextIn }) : t("drill.rest.how")}</p>
        </div>
        <div class="button-row">
          <a class="button primary" href="#/">
            {t("drill.rest.play")}
          </a>
          <a class="button" href="#/learn">
            {t("drill.rest.learn")}
          </a>
        </div>
      </section>
      {(cards + learned > 0 || dropped) && <Deck drills={drills} deck={deck} />}
    </div>
  );
}

function HabitRest({ deck, habit }: { deck: DeckView; habit: Message }): JSX.Element {
  return (
    <div class="view drill-rest">
      <section class="card">
        <div role="status">
          <h2>{say(habit)}</h2>
          <p>{t(deck.cards > 0 ? "drill.habit.done" : "drill.habit.none")}</p>
        </div>
        <div class="button-row">
          <a class="button primary" href="#/insights">
            {t("drill.habit.back")}
          </a>
        </div>
      </section>
    </div>
  );
}

function DrillsScreen({ query }: { query: URLSearchParams }): JSX.Element {
  const drills = useModel(() => new Drills(query.get("habit") ?? undefined, query.get("figure") ?? ""));
  const { value: deck, problem } = drills.deck.value;
  const opened = drills.opened.value;
  if (problem) {
    return (
      <OpenFailure reason={problem}>
        <Button kind="primary" onClick={(): void => drills.retry()}>
          {t("common.try-again")}
        </Button>
      </OpenFailure>
    );
  }
  if (!deck) return <Loading />;
  if (opened) return <DrillOnBoard drills={drills} deck={deck} opened={opened} />;
  return deck.habit ? <HabitRest deck={deck} habit={deck.habit} /> : <Rest drills={drills} deck={deck} />;
}

export function DrillsView(): JSX.Element {
  const { query } = route.value;
  return <DrillsScreen key={query.get("habit")} query={query} />;
}
