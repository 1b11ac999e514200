import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from "lucide-static";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { MoveView } from "../../core/bridge/types";
import { t } from "../../core/messages/say";
import { Button } from "../../ui/controls";
import { CopiedStart } from "./copied";
import "./moves.css";

interface Props {
  moves: readonly MoveView[];
  /** The position before the first move, as FEN. */
  start?: string;
  /** How many of the moves are on the board. */
  shown: number;
  onShow: (plies: number) => void;
  /** The number of the first move: 1 unless given. */
  firstNumber?: number;
  /** Drawn after the move with this index, such as a review's mark. */
  after?: (index: number) => ComponentChildren;
}

/** The left and right arrows step through the round, unless the focus is on something that uses them. */
function stepByKey(event: KeyboardEvent, { shown, onShow }: Props): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const target = event.target as Element;
  const free =
    target === document.body || (target.closest(".stage-panel, .stage-controls") && !target.closest("input, dialog"));
  if (!step || !free || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  onShow(shown + step);
}

/** Centres the current move in the list, without scrolling the page. */
function reveal(list: HTMLElement): void {
  const current = list.querySelector<HTMLElement>("[aria-current]");
  if (current && list.contains(document.activeElement)) current.focus({ preventScroll: true });
  list.scrollTo({
    left: current ? current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2 : 0,
    top: current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0,
  });
}

/** Pairs the moves' indices as Blue's and Red's. A round that Red opens starts with a gap, at -1. */
function pairsOf(moves: readonly MoveView[]): number[][] {
  const pairs: number[][] = [];
  for (let index = moves[0]?.side === "red" ? -1 : 0; index < moves.length; index += 2) pairs.push([index, index + 1]);
  return pairs;
}

export function MoveList(props: Props): JSX.Element {
  const { moves, start, shown, onShow, firstNumber = 1 } = props;
  const latest = useRef(props);
  latest.current = props;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const element = list.current;
    if (!element) return;
    // It reports once at the start, and again when a phone is turned.
    const observer = new ResizeObserver(() => reveal(element));
    observer.observe(element);
    return (): void => observer.disconnect();
  }, [shown, moves.length]);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => stepByKey(event, latest.current);
    addEventListener("keydown", listener);
    return (): void => removeEventListener("keydown", listener);
  }, []);

  function entry(index: number): JSX.Element | null {
    const move = moves[index];
    if (!move) return index < 0 ? <span class="move not-copied">…</span> : null;
    return (
      <button
        type="button"
        class={`move ${move.side}`}
        aria-current={index + 1 === shown ? "step" : undefined}
        tabIndex={index + 1 === Math.max(shown, 1) ? 0 : -1}
        onClick={(): void => onShow(index + 1)}
      >
        {move.text}
        {props.after?.(index)}
      </button>
    );
  }

  function step(label: string, icon: string, plies: number): JSX.Element {
    const to = Math.min(Math.max(plies, 0), moves.length);
    return <Button kind="quiet" icon={icon} label={label} disabled={to === shown} onClick={(): void => onShow(to)} />;
  }

  if (moves.length === 0) {
    return (
      <section class="moves card" aria-label={t("moves.title")}>
        <p class="moves-list moves-empty soft">{t("moves.none")}</p>
      </section>
    );
  }
  return (
    <section class="moves card" aria-label={t("moves.title")}>
      <ol class="moves-list" ref={list} style={{ counterReset: `pair ${firstNumber - 1}` }}>
        {pairsOf(moves).map(([blue = 0, red = 0]) => (
          <li key={blue}>
            {start && blue <= 0 && <CopiedStart fen={start} />}
            {entry(blue)} {entry(red)}
          </li>
        ))}
      </ol>
      <div class="moves-steps not-copied">
        {step(t("moves.start"), ChevronsLeft, 0)}
        {step(t("moves.back"), ChevronLeft, shown - 1)}
        {step(t("moves.next"), ChevronRight, shown + 1)}
        {step(t("moves.end"), ChevronsRight, moves.length)}
      </div>
    </section>
  );
}
