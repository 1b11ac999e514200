import type { JSX } from "preact";
import type { BeatView } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { t } from "../../core/messages/say";
import { Board } from "../../parts/board/Board";
import { PieceList } from "../../parts/exercise/AttemptBoard";
import { marking, pointing, useArrival } from "./Scene";

/** The picture with which a stage opens. */
export function IdeaScene({ idea: beats, next }: { idea: readonly BeatView[]; next: string }): JSX.Element | null {
  const [idea] = beats;
  if (!idea) return null;
  const { pieces } = idea.position;
  return (
    <>
      <p class="scene-task scene-idea" ref={useArrival<HTMLParagraphElement>()} tabIndex={-1}>
        {beats.map(({ says }) => (
          <span key={says.id}>
            <Rich of={says} />{" "}
          </span>
        ))}
      </p>
      <div class="scene-board">
        <PieceList pieces={pieces} />
        <p class="visually-hidden">{idea.arrows.map(({ from, to }) => t("course.arrow", { from, to })).join(" ")}</p>
        <Board
          name={t("course.picture")}
          pieces={pieces}
          marks={[
            ...marking(idea.marked, "good", "course.mark.marked"),
            ...marking(idea.danger, "bad", "course.mark.danger"),
          ]}
          arrows={pointing(idea.arrows, pieces)}
        />
      </div>
      <div class="scene-actions">
        <a class="button primary" href={next}>
          {t("course.try-it")}
        </a>
      </div>
    </>
  );
}
