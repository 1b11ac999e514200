import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Move, Pieces, Square } from "../../core/bridge/types";
import { type Message, message, type PlainId, paragraph, say, t } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { DOUBLE_CLICK_MS } from "../../core/timing";
import type { Arrow, Mark, Tone } from "../../parts/board/Board";
import { PieceList } from "../../parts/exercise/AttemptBoard";
import { RemarkLine } from "../../parts/exercise/RemarkLine";
import type { Remark } from "../../parts/exercise/state";
import { Button } from "../../ui/controls";

export interface Action {
  label: string;
  run(): void;
  disabled?: boolean;
  primary?: boolean;
}

/** The two buttons under the board. */
export type Actions = readonly [Action, Action];

/** What an exercise offers once it is solved. */
export interface Onward {
  again(): void;
  next: string;
}

export function onwardActions({ again, next }: Onward): Actions {
  return [
    { label: t("exercise.start-over"), run: again },
    { label: t("course.next"), run: (): void => navigate(next), primary: true },
  ];
}

/** Takes the reader to what a new screen says, as a browser does for a new page. */
export function useArrival<Element extends HTMLElement>(): { current: Element | null } {
  const start = useRef<Element>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    start.current?.focus({ preventScroll: true });
  }, []);
  return start;
}

/** A double click that opens an exercise must not go on to ask for its hint. */
function dropRepeats(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

/** A button takes the place of another as it is pressed, so the second click of a double click is dropped. */
function Buttons({ actions, stars, remark }: Pick<Props, "actions" | "stars" | "remark">): JSX.Element {
  const [pressed, setPressed] = useState<{ index: number; label: string } | undefined>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => setPressed(undefined), DOUBLE_CLICK_MS);
    return (): void => clearTimeout(timer);
  }, [pressed]);
  const [first, second] = actions.map(({ label, run, disabled, primary }, index) => {
    const justSwapped = pressed?.index === index && pressed.label !== label;
    const press = (): void => {
      setPressed({ index, label });
      run();
    };
    return (
      <Button key={index} kind={primary ? "primary" : undefined} disabled={disabled || justSwapped} onClick={press}>
        {label}
      </Button>
    );
  });
  return (
    <div class="scene-actions" onClickCapture={remark ? undefined : dropRepeats}>
      {first}
      <span aria-live="polite">{stars > 0 && <Stars count={stars} />}</span>
      {second}
    </div>
  );
}

interface Props {
  /** The last sentence is the task. */
  says: readonly Message[];
  pieces: Pieces;
  remark: Remark | undefined;
  stars: number;
  actions: Actions;
  /** The board. */
  children: ComponentChildren;
}

/** An exercise on one screen: the task, the board, the answer and the buttons. */
export function Scene({ says, pieces, remark, stars, actions, children }: Props): JSX.Element {
  return (
    <>
      <p class="scene-task" ref={useArrival<HTMLParagraphElement>()} tabIndex={-1}>
        {paragraph(says.slice(0, -1).map(say))} <strong>{says.slice(-1).map(say)}</strong>
      </p>
      <div class="scene-board">
        <PieceList pieces={pieces} />
        {children}
      </div>
      <RemarkLine remark={remark} />
      <Buttons actions={actions} stars={stars} remark={remark} />
    </>
  );
}

export function marking(squares: readonly Square[], tone: Tone, label: PlainId): Mark[] {
  return squares.map((square) => ({ square, tone, label: message(label) }));
}

/** Red's moves are drawn as dangers, and the learner's as chances. */
export function pointing(moves: readonly Move[], pieces: Pieces): Arrow[] {
  return moves.map((move) => ({ ...move, tone: pieces[move.from] === "red" ? "bad" : "good" }));
}

/** The outline of a star, on a 24 × 24 grid. */
export const STAR = "M12 2.5l2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5-4.8-4.6 6.6-.9z";

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t("course.stars", { count })}>
      {[1, 2, 3].map((star) => (
        <svg key={star} class={star <= count ? "earned" : undefined} viewBox="0 0 24 24" aria-hidden="true">
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
