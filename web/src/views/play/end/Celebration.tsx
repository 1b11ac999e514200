import crown from "art:crown";
import trophy from "art:trophy";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../core/messages/say";
import { cellOf } from "../../../parts/board/geometry";
import { focusBoard } from "../../../parts/board/keyboard";
import { faceNamed } from "../../../parts/faces";
import { animalOf } from "../../../parts/opponents/opponents";
import { playSound } from "../../../parts/sounds";
import { Button } from "../../../ui/controls";
import { Art } from "../../../ui/icons";
import type { RoundProps } from "../model";
import { personWon, winningMove } from "../words";

const TROPHY_MS = 6000;
const MIDDLE = { column: 3.5, row: 3.5 };
const SCRAPS = 36;
// Steps of this angle never repeat a direction, so the scraps spread evenly with no chance involved.
const GOLDEN_ANGLE = 2.39996;

/** Scraps of paper thrown from a point towards the rest of the board. Lengths are in squares. */
function Confetti({ column, row }: { column: number; row: number }): JSX.Element {
  return (
    <>
      {Array.from({ length: SCRAPS }, (_, index) => {
        const reach = 3.6 * Math.sqrt((index + 1) / SCRAPS);
        const style = {
          "--x": (3.5 - column) * 0.6 + reach * Math.cos(index * GOLDEN_ANGLE),
          "--y": (3.5 - row) * 0.5 + reach * 0.7 * Math.sin(index * GOLDEN_ANGLE),
          "--turn": `${((index * 97) % 720) - 360}deg`,
        };
        return <i key={index} class="scrap" style={style} />;
      })}
    </>
  );
}

/** Covers the board for a moment after a first win over level 5 or the last level. A tap puts it away. */
function Trophy({ level, isLast }: { level: number; isLast: boolean }): JSX.Element | null {
  const [shown, setShown] = useState(true);
  const cover = useRef<HTMLDivElement>(null);
  function putAway(): void {
    if (cover.current?.contains(document.activeElement)) focusBoard();
    setShown(false);
  }
  useEffect(() => {
    playSound("star");
    const timer = setTimeout(putAway, TROPHY_MS);
    return (): void => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  return (
    <div class="trophy rise" ref={cover} onPointerDown={putAway}>
      <div class="burst">
        <Confetti {...MIDDLE} />
      </div>
      <Art class="pop" src={trophy} />
      <p class="title">{t(isLast ? "play.end.champion" : "play.end.halfway")}</p>
      <div class="row">
        {Array.from({ length: level }, (_, index) => (
          <span key={index} style={{ "--delay": `${0.4 + index * 0.12}s` }}>
            <Art class="pop" src={faceNamed(animalOf(index + 1))} />
          </span>
        ))}
      </div>
      <Button onClick={putAway}>{t("play.end.see-board")}</Button>
    </div>
  );
}

/** Crowns the piece that won. A person's win, as it happens, also gets confetti. */
export function Celebration({ play, snapshot }: RoundProps): JSX.Element {
  const { round, settings, shown, maxLevel } = snapshot;
  const { level } = round.players;
  const fresh = play.justEnded.value;
  const move = winningMove(round);
  const cell = move ? cellOf(move.to, settings.bottom) : MIDDLE;
  const place = { "--column": cell.column, "--row": cell.row };
  // The crown rises over the board's edge, so it stands outside the layer that clips the confetti.
  return (
    <>
      {move && (
        <span class="burst crowned" style={place} hidden={shown < round.moves.length}>
          <Art class={fresh ? "pop" : undefined} src={crown} />
        </span>
      )}
      <div class="celebration" data-winner={round.outcome?.winner}>
        <div class="burst" style={place}>
          {fresh && personWon(round) && <Confetti {...cell} />}
        </div>
        {fresh && play.next.value?.milestone && <Trophy level={level} isLast={level === maxLevel} />}
      </div>
    </>
  );
}
