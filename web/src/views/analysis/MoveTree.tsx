import { Fragment, type JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { say, t } from "../../core/messages/say";
import { describeEnding, occasionOf } from "../../parts/games/words";
import { CopiedComment, CopiedOnly, CopiedStart } from "../../parts/moves/copied";
import { numberText } from "../../parts/moves/text";
import { MarkSign } from "../../parts/review/marks";
import type { Study } from "./study";
import { clipped } from "./words";

/** Past this many moves, only the variations that lead to or from the board are drawn. */
const MAX_DRAWN = 2000;
/** Indenting stops here, so that deep variations keep some width. */
const MAX_INDENTS = 4;
const MAX_MARKS = 8;
/** In a crowded tree, only so many of the variations next to the board are drawn. */
const MAX_NEAR = 50;

/** Turns the tree into rows of the main line, broken by comments and variations. */
class TreeRows {
  private readonly path = new Set<number>();
  private readonly crowded: boolean;

  constructor(private readonly study: Study) {
    this.crowded = study.view.value.nodes.length > MAX_DRAWN;
    for (let index = study.at.value; index > 0; index = study.nodeAt(index).parent) this.path.add(index);
  }

  private button(index: number, numbered: boolean): JSX.Element {
    const { move, number, marks = [] } = this.study.nodeAt(index);
    const current = this.study.at.value;
    const mistake = this.study.mistakeAt(index);
    return (
      <button
        key={index}
        type="button"
        class="ply tree-move"
        aria-current={index === current ? "step" : undefined}
        tabIndex={index === Math.max(current, 1) ? 0 : -1}
        onClick={(): void => this.study.goTo(index)}
      >
        {move && <span class={numbered ? "tree-number" : "visually-hidden"}>{numberText(number, move)} </span>}
        {move?.text}
        {marks.slice(0, MAX_MARKS).map((mark) => (mark.startsWith("$") ? ` ${mark}` : mark))}
        {mistake && <MarkSign mark={mistake.mark} />}
      </button>
    );
  }

  /** The variations that could replace a move. */
  private alternatives(index: number, depth: number): JSX.Element[] {
    const { parent } = this.study.nodeAt(index);
    const { children } = this.study.nodeAt(parent);
    if (children[0] !== index) return [];
    const near = parent === this.study.at.value || children.includes(this.study.at.value);
    return children
      .slice(1)
      .filter((first, rank) => !this.crowded || this.path.has(first) || (near && rank < MAX_NEAR))
      .map((first) => (
        <Fragment key={`line ${first}`}>
          <CopiedOnly text="(" />
          {this.variation(first, depth + 1)}
          <CopiedOnly text=")" />
        </Fragment>
      ));
  }

  private variation(first: number, depth: number): JSX.Element {
    const parts: JSX.Element[] = [];
    let numbered = true;
    for (let index: number | undefined = first; index !== undefined; index = this.study.nodeAt(index).children[0]) {
      const { move, before, comment } = this.study.nodeAt(index);
      const inner = this.alternatives(index, depth);
      if (before) parts.push(<Comment key={`before ${index}`} text={before} />);
      parts.push(this.button(index, numbered || move?.side === "blue"));
      parts.push(<CopiedOnly key={`space ${index}`} text=" " />);
      if (comment) parts.push(<Comment key={`after ${index}`} text={comment} />);
      parts.push(...inner);
      numbered = inner.length > 0 || !!comment;
    }
    return (
      <div class={depth > MAX_INDENTS ? "tree-variation flush" : "tree-variation"}>
        <span class="visually-hidden not-copied">{t("analysis.variation")} </span>
        {parts}
      </div>
    );
  }

  mainLine(): JSX.Element[] {
    const rows: JSX.Element[] = [];
    let cells: JSX.Element[] = [];
    for (let index = 1; index <= this.study.view.value.plies; index++) {
      const { move, number, comment } = this.study.nodeAt(index);
      if (move?.side === "red" && cells.length === 0) cells.push(<span key="gap" class="tree-gap" />);
      cells.push(this.button(index, false));
      const variations = this.alternatives(index, 0);
      const broken = !!comment || variations.length > 0;
      if (move?.side === "blue" && !broken && index < this.study.view.value.plies) continue;
      rows.push(
        <div key={index} class="tree-row" data-number={number}>
          {cells}
        </div>,
      );
      cells = [];
      if (!broken) continue;
      rows.push(
        <div key={`notes ${index}`} class="tree-notes">
          {comment && <Comment text={comment} />}
          {variations}
        </div>,
      );
    }
    const [first] = this.study.nodeAt(0).children;
    if (rows.length > 0 || first === undefined) return rows;
    // In a game of no moves, even the first line is a variation.
    return [
      <div key="unplayed" class="tree-notes">
        {this.variation(first, 1)}
      </div>,
    ];
  }
}

function Comment({ text }: { text: string }): JSX.Element {
  return <CopiedComment class="tree-comment" text={clipped(text)} />;
}

/** Centres the current move in the list, without scrolling the page. */
function reveal(list: HTMLElement): void {
  const current = list.querySelector<HTMLElement>("[aria-current]");
  if (current && list.contains(document.activeElement)) current.focus({ preventScroll: true });
  const above = (list.clientHeight - (current?.offsetHeight ?? 0)) / 2;
  // A low list keeps its room for what is said after the move.
  list.scrollTop = current ? current.offsetTop - (above < current.offsetHeight ? 0 : above) : 0;
}

export function MoveTree({ study }: { study: Study }): JSX.Element {
  const list = useRef<HTMLElement>(null);
  const { summary, nodes } = study.view.value;
  const { comment, fen } = study.nodeAt(0);
  const occasion = summary.kind !== "study" && occasionOf(summary);
  // A study that reaches a win is told like any other game.
  const ending = describeEnding({ ...summary, kind: "played" });
  useEffect(() => {
    if (list.current) reveal(list.current);
  }, [study.at.value, study.view.value]);
  // The list has the room that the engine's lines leave it.
  useEffect(() => {
    const observer = new ResizeObserver(() => list.current && reveal(list.current));
    if (list.current) observer.observe(list.current);
    return (): void => observer.disconnect();
  }, []);
  return (
    <section class="tree" aria-label={t("moves.title")} ref={list}>
      <CopiedStart fen={fen} />
      {occasion && (
        <p class="tree-result soft not-copied">
          <bdi>{occasion}</bdi>
        </p>
      )}
      {comment && (
        <div class="tree-notes">
          <Comment text={comment} />
        </div>
      )}
      {new TreeRows(study).mainLine()}
      {summary.ending ? (
        <p class="tree-result soft">{say(ending)}</p>
      ) : (
        nodes.length === 1 && <p class="tree-result soft">{t("analysis.explore")}</p>
      )}
    </section>
  );
}
