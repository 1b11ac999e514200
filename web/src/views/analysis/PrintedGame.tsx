import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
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
  const signs = marks.length > 0 || !mistake ? marks.join("") : SIGNS[mistake.mark];
  // Neither a number nor half a move may be left at the end of a line.
  const text = move.text.replace("-", "-\u2060") + signs;
  return first || move.side === "blue" ? `${numberText(number, move)}\u00a0${text}` : text;
}

/** The first moves of the lines that could replace a node's. */
function rivalsOf(study: Study, index: number): readonly number[] {
  const [main, ...others] = study.nodeAt(study.nodeAt(index).parent).children;
  return main === index ? others : [];
}

function variationText(study: Study, first: number): string {
  const parts: Array<string | undefined> = [];
  let broken = true;
  for (let index: number | undefined = first; index !== undefined; index = study.nodeAt(index).children[0]) {
    const { before, comment } = study.nodeAt(index);
    const inner = rivalsOf(study, index).map((rival) => `(${variationText(study, rival)})`);
    parts.push(before, moveText(study, index, broken), comment, ...inner);
    broken = inner.length > 0 || !!comment;
  }
  return parts.filter(Boolean).join(" ");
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
    const variations = plies === 0 ? children : rivalsOf(study, index);
    const pictured =
      index === plies || shapes || (index > 0 && comment) || mistake?.mark === "blunder" || (index === 0 && setUp);
    if (index > 0) run.push(moveText(study, index, run.length === 0));
    if (!pictured && !comment && !mistake && variations.length === 0) continue;
    const { pieces } = positionView({ fen });
    blocks.push(
      <div key={index}>
        <p class="printed-moves">{run.join(" ")}</p>
        {pictured && (
          <Picture
            pieces={pieces}
            orientation={study.bottom.value}
            shapes={shapes}
            palette="paper"
            label={describePieces(pieces)}
          />
        )}
        {mistake && <p>{verdictText(mistake)}</p>}
        {comment && <p dir="auto">{comment}</p>}
        {variations.map((first) => (
          <p key={first} class="printed-variation">
            {variationText(study, first)}
          </p>
        ))}
      </div>,
    );
    run = [];
  }
  return blocks;
}

/** The game as in a book. It is drawn only while the browser prints, however that was asked for. */
export function PrintedGame({ study }: { study: Study }): JSX.Element | null {
  const [printing, setPrinting] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("beforeprint", () => setPrinting(true), { signal });
    addEventListener("afterprint", () => setPrinting(false), { signal });
    matchMedia("print").addEventListener("change", ({ matches }) => setPrinting(matches), { signal });
    return (): void => listening.abort();
  }, []);
  if (!printing) return null;
  const { summary } = study.view.value;
  const result = summary.ending && say(describeEnding({ ...summary, kind: "played" }));
  return (
    <article class="paper printed-game">
      <header>
        <h2>{summary.name || say(titleOf(summary))}</h2>
        <p>{[occasionOf(summary), result].filter(Boolean).join(" · ")}</p>
        <p>{t("worksheet.key")}</p>
      </header>
      <div class="printed-columns">{blocksOf(study)}</div>
    </article>
  );
}
