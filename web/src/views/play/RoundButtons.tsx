import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Side } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { snapshot as latest } from "../../data/round/store";
import { focusBoard } from "../../parts/board/keyboard";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { mayHelp } from "./advice/advice";
import { PauseButton } from "./clock/Clock";
import type { DeskProps } from "./Desk";
import type { Play } from "./model";

type Props = DeskProps & { far: boolean };

/** Stands in for the buttons. */
function ResignQuestion({ play, side }: { play: Play; side: Side }): JSX.Element {
  function cancelOnEscape({ key }: KeyboardEvent): void {
    if (key === "Escape") play.cancelResigning();
  }
  return (
    <div class="resign-question" role="alertdialog" aria-labelledby="resign-question" onKeyDown={cancelOnEscape}>
      <p id="resign-question">{t("play.resign.question", { side })}</p>
      <Button onClick={play.cancelResigning}>{t("common.cancel")}</Button>
      <Button kind="danger" onClick={(): void => play.resign(side)}>
        {t("play.resign")}
      </Button>
    </div>
  );
}

/** Offered only while there is something to play again. */
export function RedoButton({ play }: { play: Play }): JSX.Element {
  function redo(): void {
    play.redo();
    if (!latest.peek().canRedo) focusBoard();
  }
  return (
    <Button kind="quiet" onClick={redo}>
      <Icon path="m16 4 4.5 4.5L16 13M20 8.5H9.5a5.5 5.5 0 0 0 0 11H14" />
      {t("play.redo")}
    </Button>
  );
}

function Buttons({ play, snapshot, seat, far }: Props): JSX.Element {
  const { outcome, moves, players } = snapshot.round;
  const endsChapter = snapshot.round.endsChapter && outcome?.winner === players.human;
  return (
    <div class="round-buttons">
      {outcome && (
        <div class="end-buttons">
          <Button kind="primary" onClick={endsChapter ? (): void => navigate("#/learn") : play.rematch}>
            {t(endsChapter ? "course.back" : "play.rematch")}
          </Button>
          <Button disabled={moves.length === 0} onClick={(): void => navigate("#/review")}>
            {t("advice.review")}
          </Button>
        </div>
      )}
      {!(outcome && seat) && (
        <Button onClick={play.newRound}>
          <Icon path="M12 5v14M5 12h14" />
          {t("play.new-round")}
        </Button>
      )}
      <Button disabled={!snapshot.canUndo} onClick={play.undo}>
        <Icon path="M8 4 3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H10" />
        {t("common.undo")}
      </Button>
      {!outcome && (
        <>
          <Button
            disabled={!mayHelp.value || (seat ?? snapshot.turn) !== snapshot.turn}
            onClick={(): void => void play.advice.askHint()}
          >
            <Icon path="M9.5 21h5M9 17v-2.3a6.5 6.5 0 1 1 6 0V17z" />
            {t("advice.hint")}
          </Button>
          <PauseButton />
          <Button disabled={!snapshot.canResign} onClick={(): void => play.askToResign(seat ?? snapshot.resigner)}>
            <Icon path="M5 21V4h14l-3 4.5 3 4.5H5" />
            {t("play.resign")}
          </Button>
        </>
      )}
      {/* The sheet would open upside down for the far player. */}
      {!far && (
        <Button onClick={play.openSettings}>
          <Icon path="M4 7h8m5 0h3M4 17h3m5 0h8M12 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M7 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0" />
          {t("play.settings")}
        </Button>
      )}
    </div>
  );
}

export function RoundButtons(props: Props): JSX.Element {
  const { play, snapshot, seat, far } = props;
  const resigning = play.resigning.value;
  const asking = (seat ?? resigning) === resigning ? resigning : undefined;
  const place = useRef<HTMLDivElement>(null);
  const pressed = useRef<Element | null>(null);
  const over = snapshot.round.outcome !== undefined;

  // The question puts the focus on Cancel. When the focused button goes away, the focus moves to the likeliest next one.
  const hadFocus = place.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!asking && !(hadFocus && document.activeElement === document.body)) return;
    const resignButton = far ? "button:last-child" : "button:nth-last-child(2)";
    const whileUnderWay = asking ? "button:first-of-type" : resignButton;
    place.current?.querySelector<HTMLElement>(over ? "button.primary" : whileUnderWay)?.focus({ preventScroll: true });
  }, [asking, over]);

  /** The first click of two may have changed the buttons, and the second is not meant for the new one. */
  function dropStrayPress(event: MouseEvent): void {
    const button = (event.target as Element).closest("button");
    if (event.detail > 1 && button !== pressed.current) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      pressed.current = button;
    }
  }
  return (
    <div ref={place} onMouseDownCapture={dropStrayPress} onClickCapture={dropStrayPress}>
      {asking ? <ResignQuestion play={play} side={asking} /> : <Buttons {...props} />}
    </div>
  );
}
