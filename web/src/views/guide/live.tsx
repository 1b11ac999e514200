import { type JSX, render } from "preact";
import { useEffect } from "preact/hooks";
import { guideTry, type LineStep, type Move, positionView, type VerdictView } from "../../core/bridge/go.gen";
import { message, type PlainId, t } from "../../core/messages/say";
import { noteEvent } from "../../data/log";
import type { Mark } from "../../parts/board/Board";
import { AttemptBoard } from "../../parts/exercise/AttemptBoard";
import { Attempt, type Judge } from "../../parts/exercise/attempt";
import { RemarkLine } from "../../parts/exercise/RemarkLine";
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
  // On a phone the answer may be just off the screen. The board moves only once it takes no more taps.
  useEffect(() => {
    if (phase === "solved") glideTo(exercise.querySelector(".try-panel"), "nearest");
  }, [phase]);
  return (
    <>
      <RemarkLine remark={attempt.remark} />
      <div class="try-actions">
        <Button disabled={line.length === 0 || attempt.busy} onClick={(): void => attempt.restart()}>
          {t("exercise.start-over")}
        </Button>
        <Button kind={phase === "solved" ? "primary" : "quiet"} onClick={(): void => goOn(exercise)}>
          {t(exercise.nextElementSibling?.matches(".exercise") ? "guide.next-rule" : "guide.read-on")}
        </Button>
      </div>
    </>
  );
}

/** Swaps the picture of an exercise, as build/guide.mjs wrote it, for a live board. */
export function bringToLife(exercise: Element): void {
  const host = exercise.querySelector<HTMLElement>(".try");
  const [board, panel] = host?.children ?? [];
  if (!host || !board?.querySelector(".diagram") || !panel) return;
  const { id = "", fen = "", name = "", marked, markedAs } = host.dataset;
  const attempt = new Attempt(positionView({ fen }), judgeOf(id));
  const label = message(markedAs as PlainId);
  const marks = marked?.split(" ").map((square): Mark => ({ square, tone: "info", label }));

  const hadFocus = board.contains(document.activeElement);
  board.replaceChildren();
  render(<AttemptBoard name={name} attempt={attempt} marks={marks} />, board);
  render(<Panel attempt={attempt} exercise={exercise} />, panel);
  if (hadFocus) board.querySelector<HTMLElement>("[tabindex='0']")?.focus();
}
