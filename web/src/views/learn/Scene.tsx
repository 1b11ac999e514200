// The screen of an exercise of any kind.
import { ArrowRight, Lightbulb, RotateCcw } from "lucide-static";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ExerciseView } from "../../core/bridge/go.gen";
import type { Pieces } from "../../core/bridge/types";
import { t } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { DOUBLE_CLICK_MS } from "../../core/timing";
import { PieceList } from "../../parts/exercise/AttemptBoard";
import { Coach } from "../../parts/exercise/Coach";
import type { Remark } from "../../parts/exercise/state";
import { Said } from "../../parts/stage/Said";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { Stars } from "../../ui/Stars";
import { Frame, type Place, useArrival } from "./Frame";
import type { Trial } from "./trial";

export interface Action {
  label: string;
  /** Every button has a picture, for those who cannot read. */
  picture: JSX.Element;
  run(): void;
  disabled?: boolean;
  primary?: boolean;
}

/** The two buttons under the board. */
export type Actions = readonly [Action, Action];

/** What an exercise offers once it is solved. */
export interface Onward {
  again(): void;
  next: string;
}

/** What the scene of each kind of exercise is given. */
export interface ExerciseProps {
  exercise: ExerciseView;
  place: Place;
  onward: Onward;
}

export function hintAction(run: () => void): Action {
  return { label: t("exercise.hint"), picture: <Icon svg={Lightbulb} />, run };
}

export function startOverAction(run: () => void): Action {
  return { label: t("exercise.start-over"), picture: <Icon svg={RotateCcw} />, run };
}

export function onwardActions({ again, next }: Onward): Actions {
  const picture = <Icon svg={ArrowRight} />;
  return [startOverAction(again), { label: t("course.next"), picture, run: (): void => navigate(next), primary: true }];
}

/** A double click that opens an exercise must not go on to ask for its hint. */
function dropRepeats(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

/** A button takes the place of another as it is pressed, so the second click of a double click is dropped. */
function Buttons({ actions, remark, children }: Pick<Props, "actions" | "remark" | "children">): JSX.Element {
  const [pressed, setPressed] = useState<{ index: number; label: string } | undefined>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => setPressed(undefined), DOUBLE_CLICK_MS);
    return (): void => clearTimeout(timer);
  }, [pressed]);
  const [first, second] = actions.map(({ label, picture, run, disabled, primary }, index) => {
    const justSwapped = pressed?.index === index && pressed.label !== label;
    const press = (): void => {
      setPressed({ index, label });
      run();
    };
    // Beside the main button, the other shrinks to its picture.
    const isSmall = !primary && actions.some((other) => other.primary);
    return (
      <Button
        key={index}
        kind={primary ? "primary" : undefined}
        label={isSmall ? label : undefined}
        disabled={disabled || justSwapped}
        onClick={press}
      >
        {picture}
        {!isSmall && label}
      </Button>
    );
  });
  return (
    <div class="scene-actions" onClickCapture={remark ? undefined : dropRepeats}>
      {first}
      <span aria-live="polite">{children}</span>
      {second}
    </div>
  );
}

interface Props {
  trial: Trial;
  place: Place;
  pieces: Pieces;
  remark: Remark | undefined;
  actions: Actions;
  /** It stands in the bubble until the exercise is solved. */
  count?: ComponentChildren;
  /** The board. */
  children: ComponentChildren;
}

export function Scene({ trial, place, pieces, remark, actions, count, children }: Props): JSX.Element {
  const { says } = trial.exercise;
  const stars = trial.stars.value;
  const speaker = (
    <Coach remark={remark} corner={count && stars === 0 && <span class="found-so-far">{count}</span>}>
      <p ref={useArrival<HTMLParagraphElement>()} tabIndex={-1}>
        <Said of={says.slice(0, -1)} />{" "}
        <strong>
          <Said of={says.slice(-1)} />
        </strong>
      </p>
    </Coach>
  );
  const buttons = (
    <Buttons actions={actions} remark={remark}>
      {stars > 0 && <Stars earned={stars} label={t("course.stars", { count: stars })} fresh />}
    </Buttons>
  );
  return (
    <Frame place={place} speaker={speaker} actions={buttons}>
      <PieceList pieces={pieces} />
      {children}
    </Frame>
  );
}
