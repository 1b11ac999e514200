import { type JSX, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { positionView } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { Picture } from "../../parts/board/Picture";
import { describePieces } from "../../parts/board/Piece";
import { describeEnding, occasionOf } from "../../parts/games/words";
import { numberText } from "../../parts/moves/text";
import { SIGNS } from "../../parts/review/marks";
import type { Study } from "./study";
import { titleOf, verdictText } from "./words";
import "../../parts/paper.css";
import "./printed.css";

/** A move with its marks. Red's has its number only at the start of a run of moves. */
function moveText(study: Study, index: number, first: boolean): string {
  const { move, number, marks = [] } = study.nodeAt(index);
  const mistake = study.mistakeAt(index);
  if (!move) return "";
  const signs = marks.length > 0 || !mistake ? marks.join(" ").replace(/^\$/, " $") : SIGNS[mistake.mark];
  // Neither a number nor half a move may be left at the end of a line.
  const text = move.text.replace("-", "\u2011") + signs;
  return first || move.side === "blue" ? `${numberText(number, move)}\u00a0${text}` : text;
}

/** The first moves of the lines that could replace a node's. */
function rivalsOf(study: Study, index: number): readonly number[] {
  const [main, ...others] = study.nodeAt(study.nodeAt(index).parent).children;
  return main === index ? others : [];
}

function Diagram({ study, index }: { study: Study; index: number }): JSX.Element {
  const { fen, shapes } = study.nodeAt(index);
  const { pieces } = positionView({ fen });
  const label = describePieces(pieces);
  return <Picture pieces={pieces} orientation={study.bottom.value} shapes={shapes} palette="paper" label={label} />;
}

/** Words stand in braces, as in PGN, so that a game which is copied from a printed file reads back. */
function inBraces(words: string): string {
  return `{${words.replaceAll("}", ")")}}`;
}

/** Words to print, or the index of a node whose drawing is to be shown. */
type Part = string | number;

/** The closing bracket goes before a last diagram, where it does not stand on a line of its own. */
function inBrackets(parts: readonly Part[]): Part[] {
  const lastWords = parts.map((part) => typeof part).lastIndexOf("string");
  return parts.map((part, index) => {
    const opened = index === 0 ? ` (${String(part).trimStart()}` : part;
    return index === lastWords ? `${opened})` : opened;
  });
}

function variationParts(study: Study, first: number): Part[] {
  const parts: Part[] = [];
  let interrupted = true;
  for (let index: number | undefined = first; index !== undefined; index = study.nodeAt(index).children[0]) {
    const { before, comment, shapes } = study.nodeAt(index);
    const rivals = rivalsOf(study, index);
    if (before) parts.push(` ${inBraces(before)}`);
    parts.push(` ${moveText(study, index, interrupted)}`);
    if (comment) parts.push(` ${inBraces(comment)}`);
    if (shapes) parts.push(index);
    for (const rival of rivals) parts.push(...inBrackets(variationParts(study, rival)));
    interrupted = Boolean(rivals.length > 0 || comment || shapes);
  }
  return parts;
}

function Variation({ study, first }: { study: Study; first: number }): JSX.Element {
  const parts = variationParts(study, first);
  // In a game of no moves the first line replaces nothing, so it has no brackets.
  const replaces = study.nodeAt(0).children[0] !== first;
  return (
    <div class="printed-variation">
      {(replaces ? inBrackets(parts) : parts).map((part) =>
        typeof part === "string" ? part : <Diagram key={part} study={study} index={part} />,
      )}
    </div>
  );
}

/** The main line runs on until there is something to say or to show. */
function blocksOf(study: Study): JSX.Element[] {
  const { plies, setUp } = study.view.value;
  const blocks: JSX.Element[] = [];
  let run: string[] = [];
  for (let index = 0; index <= plies; index++) {
    const { fen, comment, shapes, children } = study.nodeAt(index);
    const mistake = study.mistakeAt(index);
    // In a game of no moves, even the first line is a variation.
    const variations = plies === 0 ? children.slice(0, 1) : rivalsOf(study, index);
    const noteworthy = index === 0 ? setUp : comment || mistake?.mark === "blunder";
    const pictured = index === plies || shapes || noteworthy;
    if (index > 0) run.push(moveText(study, index, run.length === 0));
    if (!pictured && !comment && !mistake && variations.length === 0) continue;
    blocks.push(
      <div key={index}>
        <p class="printed-moves">{run.join(" ")}</p>
        {pictured && <Diagram study={study} index={index} />}
        {index === 0 && setUp && <p class="printed-start">{fen}</p>}
        {mistake && <p>{inBraces(verdictText(mistake))}</p>}
        {comment && <p dir="auto">{inBraces(comment)}</p>}
        {variations.map((first) => (
          <Variation key={first} study={study} first={first} />
        ))}
      </div>,
    );
    run = [];
  }
  return blocks;
}

function Paper({ study }: { study: Study }): JSX.Element {
  const { summary } = study.view.value;
  const result = summary.ending && say(describeEnding({ ...summary, kind: "played" }));
  return (
    <article class="paper printed-game">
      <header>
        <h2>{summary.name || say(titleOf(summary))}</h2>
        <p>{[occasionOf(summary), result].filter(Boolean).join(" · ")}</p>
        <p>{t("worksheet.key")}</p>
      </header>
      <div class="printed-columns">
        {blocksOf(study)}
        {summary.ending && <p class="printed-moves">{summary.ending.winner === "blue" ? "1-0" : "0-1"}</p>}
      </div>
    </article>
  );
}

/** The game as in a book. It is drawn only while the browser prints, however that was asked for. */
export function PrintedGame({ study }: { study: Study }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The browser lays out its pages as soon as `beforeprint` returns, so a change of state would be drawn too late.
    function draw(printing: boolean): void {
      if (holder.current) render(printing ? <Paper study={study} /> : null, holder.current);
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("beforeprint", () => draw(true), { signal });
    addEventListener("afterprint", () => draw(false), { signal });
    matchMedia("print").addEventListener("change", ({ matches }) => draw(matches), { signal });
    return (): void => {
      listening.abort();
      draw(false);
    };
  }, []);
  return <div ref={holder} />;
}
