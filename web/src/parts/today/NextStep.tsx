// The one next step, which Go works out from the log, as a button.
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { type ProgressNext, progressNext } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { type Answer, Model, useModel } from "../../core/model";
import { navigate } from "../../core/route";
import { askProgress } from "../../data/log";
import { Button } from "../../ui/controls";
import { StepButton } from "./StepButton";

class NextStep extends Model {
  readonly answer: ReadonlySignal<Answer<ProgressNext>> = this.ask((abort) =>
    askProgress(() => progressNext(false, { signal: abort })),
  );
}

/** Until the worker has answered, or if it cannot, the button leads to the board. */
export function NextStepButton(): JSX.Element {
  const next = useModel(() => new NextStep()).answer.value.value;
  if (next) return <StepButton step={next.step} kind="primary" />;
  return (
    <Button kind="primary" onClick={(): void => navigate("#/")}>
      {t("next.again")}
    </Button>
  );
}
