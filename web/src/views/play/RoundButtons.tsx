import { Flag, Lightbulb, Plus, RotateCcw, Search, Undo2 } from "lucide-static";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Side } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { focusBoard } from "../../parts/board/keyboard";
import { StepButton } from "../../parts/today/StepButton";
import { Button, Tool } from "../../ui/controls";
import { mayHelp } from "./advice/advice";
import { Footnotes, preloadEnding } from "./end/parts";
import { MoreMenu } from "./MoreMenu";
import type { Play, RoundProps } from "./model";

/** Stands in for the buttons. The question is in the line above, which a seat lacks. */
function ResignQuestion({ play, seat, side }: RoundProps & { side: Side }): JSX.Element {
  function cancelOnEscape({ key }: KeyboardEvent): void {
    if (key === "Escape") play.cancelResigning();
  }
  return (
    <div
      class="stage-actions grow"
      role="alertdialog"
      aria-label={t("play.resign.question", { side })}
      onKeyDown={cancelOnEscape}
    >
      {seat && <strong class="row grow small">{t("play.resign.give-up")}</strong>}
      <Button onClick={play.cancelResigning}>{t("common.cancel")}</Button>
      <Button kind="danger" onClick={(): void => play.resign(side)}>
        {t("play.resign")}
      </Button>
    </div>
  );
}

function Tools(props: RoundProps): JSX.Element {
  const { play, snapshot, seat = snapshot.resigner } = props;
  // A sheet would open upside down for the far player.
  const isFar = props.seat !== undefined && seat !== snapshot.settings.bottom;
  return (
    <>
      <Tool icon={Plus} onClick={play.newRound}>
        {t("play.new-round")}
      </Tool>
      <Tool icon={Undo2} disabled={!snapshot.canUndo} onClick={play.undo}>
        {t("common.undo")}
      </Tool>
      <Tool
        icon={Lightbulb}
        disabled={!mayHelp.value || seat !== snapshot.turn}
        onClick={(): void => void play.advice.askHint()}
      >
        {t("advice.hint")}
      </Tool>
      <Tool icon={Flag} disabled={!snapshot.canResign} onClick={(): void => play.askToResign(seat)}>
        {t("play.resign")}
      </Tool>
      {!isFar && <MoreMenu {...props} />}
    </>
  );
}

/** The button that was pressed is about to go, so the board takes the focus. */
function startAfresh(play: Play): void {
  focusBoard();
  play.newRound();
}

/** The tools that the main buttons of a finished round displace. */
export function Afterwards(props: RoundProps): JSX.Element {
  const { play, snapshot } = props;
  return (
    <div class="afterwards row wrap">
      <Tool icon={Plus} onClick={(): void => startAfresh(play)}>
        {t("play.new-round")}
      </Tool>
      <Tool icon={Undo2} disabled={!snapshot.canUndo} onClick={play.undo}>
        {t("common.undo")}
      </Tool>
      <MoreMenu {...props} />
      <Footnotes {...props} />
    </div>
  );
}

/** A phone has the other tools of a finished round below the fold. */
function NewRoundButton({ play }: RoundProps): JSX.Element {
  return (
    <span class="new-round">
      <Button icon={Plus} label={t("play.new-round")} onClick={(): void => startAfresh(play)} />
    </span>
  );
}

/** The main button comes first, and is the next step. Where that is the same again, or is not known, it is the rematch. */
function EndButtons(props: RoundProps): JSX.Element {
  const { play, snapshot, seat } = props;
  const next = play.next.value;
  const leadsOn = next !== undefined && !next.rematch;
  // Three buttons leave room for only one picture.
  return (
    <>
      {leadsOn && <StepButton step={next.step} kind="primary" />}
      <Button kind={leadsOn ? undefined : "primary"} icon={leadsOn ? undefined : RotateCcw} onClick={play.rematch}>
        {t("play.rematch")}
      </Button>
      <Button
        icon={leadsOn ? undefined : Search}
        disabled={snapshot.round.moves.length === 0}
        onClick={(): void => navigate("#/review")}
      >
        {t("advice.review")}
      </Button>
      {!seat && (play.isWide.value ? <Afterwards {...props} /> : <NewRoundButton {...props} />)}
    </>
  );
}

export function RoundButtons(props: RoundProps): JSX.Element {
  const { play, snapshot, seat } = props;
  const resigning = play.resigning.value;
  const asking = (seat ?? resigning) === resigning ? resigning : undefined;
  const place = useRef<HTMLDivElement>(null);
  const pressed = useRef<Element | null>(null);
  const over = snapshot.round.outcome !== undefined;
  const underWay = snapshot.round.moves.length > 2;
  useEffect(() => {
    if (underWay) preloadEnding();
  }, [underWay]);

  // The question puts the focus on Cancel. When the focused button goes away, the focus moves to the likeliest next one.
  const hadFocus = place.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!asking && !(hadFocus && document.activeElement === document.body)) return;
    const likeliest = asking ? "button" : ".primary, .tool:has(.lucide-flag)";
    place.current?.querySelector<HTMLElement>(likeliest)?.focus({ preventScroll: true });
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
  const buttons = over ? <EndButtons {...props} /> : <Tools {...props} />;
  return (
    <div class="stage-actions grow" ref={place} onMouseDownCapture={dropStrayPress} onClickCapture={dropStrayPress}>
      {asking ? <ResignQuestion {...props} side={asking} /> : buttons}
    </div>
  );
}
