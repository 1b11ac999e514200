// The one next step, which Go works out from the log, as a button.
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { type ProgressNext, type ProgressStep, progressNext } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { type Answer, Model, useModel } from "../../core/model";
import { navigate } from "../../core/route";
import { askProgress } from "../../data/log";
import { playAgainst } from "../../data/round/actions";
import { Button } from "../../ui/controls";
import { animalOf, opponentName } from "../opponents/opponents";
import { Face } from "../players/Face";

export class NextStep extends Model {
  readonly answer: ReadonlySignal<Answer<ProgressNext>>;

  /** `fromCourse` says that the course led to the latest round. */
  constructor(fromCourse = false) {
    super();
    this.answer = this.ask((abort) => askProgress(() => progressNext(fromCourse, { signal: abort })));
  }
}

export function takeStep({ address, opponent, handicap }: ProgressStep): void {
  if (address) navigate(address);
  else playAgainst(opponent, handicap);
}

/** "Play Ember", or "Learn: The runner". */
export function stepLabel({ title, opponent, handicap }: ProgressStep): string {
  if (title) return t("next.learn", { title });
  return handicap ? t("next.head-start") : t("next.play", { name: opponentName(opponent) });
}

interface Props {
  kind?: "primary" | "quiet" | undefined;
  /** Words the button as "Play again", and has it lead to a round even where a lesson comes first. */
  again?: boolean;
}

export function StepButton({ step, kind, again }: Props & { step: ProgressStep }): JSX.Element {
  return (
    <Button kind={kind} onClick={(): void => takeStep(step)}>
      {step.kind === "round" && <Face name={animalOf(step.opponent)} />}
      {again ? t("next.again") : stepLabel(step)}
    </Button>
  );
}

/** Until the worker has answered, or if it cannot, the button leads to the board. */
export function NextStepButton({ kind = "primary", again = false }: Props): JSX.Element {
  const next = useModel(() => new NextStep()).answer.value.value;
  const step = again && next?.step.kind !== "round" ? next?.other : next?.step;
  if (step) return <StepButton step={step} kind={kind} again={again} />;
  return (
    <Button kind={kind} onClick={(): void => navigate("#/")}>
      {t("next.again")}
    </Button>
  );
}
