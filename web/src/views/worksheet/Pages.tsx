import type { JSX } from "preact";
import type { SheetArgs, SheetPuzzle } from "../../core/bridge/go.gen";
import { message, t } from "../../core/messages/say";
import { Picture } from "../../parts/board/Picture";
import { describePieces } from "../../parts/board/Piece";
import { lineText } from "../../parts/moves/text";
import { themes } from "../../parts/puzzleThemes";
import { DIFFICULTIES } from "./worksheet";

function Puzzle({ puzzle: { number, position, task } }: { puzzle: SheetPuzzle }): JSX.Element {
  return (
    <li>
      <Picture
        pieces={position.pieces}
        orientation={position.turn}
        palette="paper"
        label={describePieces(position.pieces)}
      />
      <p>
        <b>{number}.</b> {t("worksheet.task", { side: position.turn, task })}
      </p>
    </li>
  );
}

interface Props {
  wanted: SheetArgs;
  pages: ReadonlyArray<readonly SheetPuzzle[]>;
}

/** The pages as they are printed, with the answers on the last. */
export function Pages({ wanted: { topic, difficulty, start }, pages }: Props): JSX.Element {
  const theme = message(topic ? themes[topic].name : "puzzle.theme.any");
  const title = t("worksheet.heading", { theme, difficulty: message(DIFFICULTIES[difficulty]), set: start.set });
  return (
    <>
      {pages.map((puzzles, index) => (
        <section key={index} class="paper sheet-page" aria-label={t("worksheet.page", { number: index + 1 })}>
          <header class="row wrap spread">
            <h3>{title}</h3>
            <p class="pupil">{t("worksheet.name")}</p>
          </header>
          <p>{t("worksheet.key")}</p>
          <ol class="sheet-puzzles">
            {puzzles.map((puzzle) => (
              <Puzzle key={puzzle.number} puzzle={puzzle} />
            ))}
          </ol>
        </section>
      ))}
      <section class="paper sheet-page" aria-label={t("worksheet.answers")}>
        <header class="row wrap spread">
          <h3>{title}</h3>
          <h3>{t("worksheet.answers")}</h3>
        </header>
        <p>{t("worksheet.answers.about")}</p>
        <ol class="sheet-answers">
          {pages.flat().map(({ number, answers }) => (
            <li key={number} value={number}>
              <b>{t("worksheet.either", { moves: answers.map(([first]) => first?.text ?? "") })}</b>{" "}
              {answers.map((line) => line.length > 1 && <span key={line[0]?.text}>{lineText(line, 1)}</span>)}
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}
