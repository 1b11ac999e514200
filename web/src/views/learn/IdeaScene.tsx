import { ArrowRight, Pause, Play, RotateCcw } from "lucide-static";
import type { JSX } from "preact";
import type { Square } from "../../core/bridge/types";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { Board } from "../../parts/board/Board";
import { PieceList } from "../../parts/exercise/AttemptBoard";
import { Said } from "../../parts/stage/Said";
import { Speaker } from "../../parts/stage/Speaker";
import { Button } from "../../ui/controls";
import { Frame, type Place, useArrival } from "./Frame";
import { Showing } from "./showing";
import { marking, pointing } from "./signs";

function PlayButton({ showing }: { showing: Showing }): JSX.Element {
  if (showing.playing.value)
    return <Button icon={Pause} label={t("course.pause")} onClick={(): void => showing.pause()} />;
  const label = t(showing.ended ? "course.watch-again" : "course.watch");
  return <Button icon={showing.ended ? RotateCcw : Play} label={label} onClick={(): void => void showing.play()} />;
}

/** A stage opens with its idea, which the coach plays out on the board. */
export function IdeaScene({ place, next }: { place: Place; next: string }): JSX.Element | null {
  const showing = useModel(() => new Showing(place.stage.idea));
  const words = useArrival<HTMLParagraphElement>();
  if (!showing.still) return null;
  const { beat } = showing.still;
  const { step } = showing;
  const { pieces } = step?.position ?? beat.position;
  const arrows = step ? [step.move] : beat.arrows;
  // A mark that was put on a piece does not stay behind when the piece moves.
  const isStillMeant = (square: Square): boolean => !beat.position.pieces[square] || square in pieces;
  const speaker = (
    <Speaker>
      <p ref={words} tabIndex={-1}>
        <Said of={beat.says} />
      </p>
    </Speaker>
  );
  const actions = (
    <div class="scene-actions">
      <PlayButton showing={showing} />
      <Button kind="primary" icon={ArrowRight} href={next}>
        {t("course.try-it")}
      </Button>
    </div>
  );
  return (
    <Frame place={place} speaker={speaker} actions={actions}>
      <PieceList pieces={pieces} />
      <p class="visually-hidden">{arrows.map(({ from, to }) => t("course.arrow", { from, to })).join(" ")}</p>
      <Board
        name={t("course.idea")}
        pieces={pieces}
        lastMove={step?.move}
        marks={[
          ...marking(beat.marked.filter(isStillMeant), "good", "course.mark.marked"),
          ...marking(beat.danger.filter(isStillMeant), "bad", "course.mark.danger"),
        ]}
        arrows={pointing(arrows, step ? { [step.move.from]: pieces[step.move.to] ?? "blue" } : pieces)}
      />
    </Frame>
  );
}
