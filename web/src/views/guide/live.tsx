import { ArrowDown, RotateCcw } from "lucide-static";
import { type JSX, render } from "preact";
import { useEffect } from "preact/hooks";
import { guideTry, type LineStep, type Move, positionView, type VerdictView } from "../../core/bridge/go.gen";
import { message, type PlainId, t } from "../../core/messages/say";
import { noteEvent } from "../../data/log";
import type { Mark } from "../../parts/board/Board";
import { AttemptBoard } from "../../parts/exercise/AttemptBoard";
import { Attempt, type Judge } from "../../parts/exercise/attempt";
import { Coach } from "../../parts/exercise/Coach";
import { Pointing } from "../../parts/stage/Said";
import { Button } from "../../ui/controls";
import { glideTo } from "./scroll";

/** A rule is also an exercise of the course, under the name of its address. */
function judgeOf(id: string): Judge {
  return {
    async try(_played: Move[], tried: LineStep): Promise<VerdictView> {
      const verdict = guideTry({ id, move: tried.move });
      if (verdict.outcome === "solved") noteEvent({ exercise: { id: `rule-${id}` } });
      return verdict;
    },
  };
}

/** Scrolls to whatever follows an exercise, and takes the keyboard there. */
function goOn(exercise: Element): void {
  const next = exercise.nextElementSibling;
  if (!(next instanceof HTMLElement)) return;
  const heading = next.querySelector("h4") ?? next;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  glideTo(next, "start");
}

function Panel({ attempt, exercise }: { attempt: Attempt; exercise: Element }): JSX.Element {
  const { phase, line } = attempt.state.value;
  return (
    <>
      <Button icon={RotateCcw} disabled={line.length === 0 || attempt.busy} onClick={(): void => attempt.restart()}>
        {t("exercise.start-over")}
      </Button>
      <Button kind={phase === "solved" ? "primary" : undefined} icon={ArrowDown} onClick={(): void => goOn(exercise)}>
        {t(exercise.nextElementSibling?.matches(".exercise") ? "guide.next-rule" : "guide.read-on")}
      </Button>
    </>
  );
}

/** The task's words are only ever HTML, so they are taken from the page. */
function Teacher({ attempt, task, place }: { attempt: Attempt; task: string; place: Element }): JSX.Element {
  const { remark } = attempt;
  // An answer is given again when its move is taken back, and the reader may have scrolled on by then.
  const answer = remark?.says[0];
  // The reader may have scrolled the board so far up that the answer is off the screen.
  useEffect(() => {
    if (answer) glideTo(place, "nearest");
  }, [answer]);
  // A move that is allowed but misses the task looks like any other wrong try.
  const missed = remark?.tone === "info" && !remark.refusal;
  return (
    <Pointing.Provider value={true}>
      <Coach remark={missed ? { ...remark, tone: "bad" } : remark}>{task}</Coach>
    </Pointing.Provider>
  );
}

/** Swaps the picture of an exercise, as build/guide.mjs wrote it, for a live board. */
export function bringToLife(exercise: Element): void {
  const host = exercise.querySelector<HTMLElement>(".try");
  const [speaker, board, panel] = host?.children ?? [];
  if (!host || !speaker || !board?.querySelector(".diagram") || !panel) return;
  const { id = "", fen = "", name = "", marked, markedAs } = host.dataset;
  const attempt = new Attempt(positionView({ fen }), judgeOf(id));
  const label = message(markedAs as PlainId);
  const marks = marked?.split(" ").map((square): Mark => ({ square, tone: "info", label }));

  const hadFocus = board.contains(document.activeElement);
  const task = speaker.textContent;
  speaker.replaceChildren();
  board.replaceChildren();
  render(<Teacher attempt={attempt} task={task} place={speaker} />, speaker);
  render(<AttemptBoard name={name} attempt={attempt} marks={marks} />, board);
  render(<Panel attempt={attempt} exercise={exercise} />, panel);
  if (hadFocus) board.querySelector<HTMLElement>("[tabindex='0']")?.focus();
}
