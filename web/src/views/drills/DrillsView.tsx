import bullseye from "art:bullseye";
import partyPopper from "art:party-popper";
import { ArchiveRestore, History, Play, Trash2 } from "lucide-static";
import type { ComponentChildren, JSX } from "preact";
import type { DeckView } from "../../core/bridge/go.gen";
import { type Message, say, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { route } from "../../core/route";
import { isOver } from "../../parts/exercise/state";
import { Loading, OpenFailure } from "../../parts/loading";
import { Figures } from "../../parts/solving/Figures";
import { PUZZLES_HOME, PuzzlesHeading } from "../../parts/solving/PuzzlesHeading";
import { Solving } from "../../parts/solving/Solving";
import { dayPlan, stepAfter } from "../../parts/today/day";
import { StepButton } from "../../parts/today/StepButton";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";
import { Drills } from "./drills";
import type { OpenDrill } from "./openDrill";

interface Props {
  drills: Drills;
  deck: DeckView;
}

function Deck({ drills, deck }: Props): JSX.Element {
  const { due, cards, learned, dropped } = deck;
  return (
    <Figures
      title={t("drill.deck.title")}
      of={[
        [t("drill.deck.due"), due],
        [t("drill.deck.cards"), cards],
        [t("drill.deck.learned"), learned],
      ]}
    >
      {dropped && (
        <Button kind="quiet" icon={ArchiveRestore} onClick={(): void => drills.bringBack(dropped)}>
          {t("drill.bring-back")}
        </Button>
      )}
    </Figures>
  );
}

function DrillOnBoard({ drills, deck, opened }: Props & { opened: OpenDrill }): JSX.Element {
  const { drill, attempt, place } = opened;
  const answered = opened.answered.value;
  const isDone = answered && isOver(attempt.state.value);
  const next = { label: t(place.number < place.count ? "drill.next" : "drill.finish"), run: (): void => drills.next() };
  return (
    <Solving
      attempt={attempt}
      lastMove={drill.lastMove}
      names={{ board: t("drill.title"), status: t("drill.status") }}
      heading={
        <PuzzlesHeading title={t("drill.home")}>
          {place.count > 1 && <p class="pill">{t("drill.place", place)}</p>}
        </PuzzlesHeading>
      }
      remark={opened.remark}
      aside={isDone && deck.wait > 0 && <p class="small soft">{t("drill.comes-back", { days: deck.wait })}</p>}
      next={answered ? next : undefined}
    >
      <Deck drills={drills} deck={deck} />
      <div class="button-row">
        <Button
          kind="quiet"
          icon={Trash2}
          disabled={drills.justDropped.value}
          onClick={(): void => drills.drop(drill.id)}
        >
          {t("drill.drop")}
        </Button>
        {answered && (
          <Button kind="quiet" icon={History} href={`#/${drill.played ? "review" : "analysis"}/${drill.game}`}>
            {t(drill.played ? "drill.see-round" : "drill.see-study")}
          </Button>
        )}
      </div>
    </Solving>
  );
}

interface NoticeProps {
  /** Whether there is something to be pleased with. */
  isDone: boolean;
  title: string;
  detail: string;
  /** The buttons that lead on. */
  children: ComponentChildren;
}

function Notice({ isDone, title, detail, children }: NoticeProps): JSX.Element {
  return (
    <section class="card stack">
      <div class="stack centred" role="status">
        <Art src={isDone ? partyPopper : bullseye} class="pop" />
        <h2 class="title">{title}</h2>
        <p class="soft">{detail}</p>
      </div>
      <div class="button-row">{children}</div>
    </section>
  );
}

/** What stands in place of the board when no drill is due. */
function Rest({ drills, deck }: Props): JSX.Element {
  const { answered, nextIn, cards, learned, dropped } = deck;
  const plan = dayPlan();
  const step = stepAfter(plan, "drills");
  const praise = plan?.done ? "today.all-done" : "drill.rest.done";
  return (
    <div class="view solving-rest">
      <Notice
        isDone={answered > 0}
        title={t(answered > 0 ? praise : "drill.rest.none-due")}
        detail={nextIn > 0 ? t("drill.rest.next", { days: nextIn }) : t("drill.rest.how")}
      >
        {step ? (
          <StepButton step={step} kind="primary" />
        ) : (
          <Button kind="primary" icon={Play} href="#/">
            {t("drill.rest.play")}
          </Button>
        )}
        <Button href={PUZZLES_HOME}>{t("puzzle.home.back")}</Button>
      </Notice>
      {(cards + learned > 0 || dropped) && <Deck drills={drills} deck={deck} />}
    </div>
  );
}

function HabitRest({ deck, habit }: { deck: DeckView; habit: Message }): JSX.Element {
  const isDone = deck.cards > 0;
  return (
    <div class="view solving-rest">
      <Notice isDone={isDone} title={say(habit)} detail={t(isDone ? "drill.habit.done" : "drill.habit.none")}>
        <Button kind="primary" href="#/insights">
          {t("drill.habit.back")}
        </Button>
      </Notice>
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
