// The day's plan.
import popper from "art:party-popper";
import { Check } from "lucide-static";
import type { JSX } from "preact";
import type { ProgressPlan, ProgressStep } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { Pressable } from "../../ui/controls";
import { Art } from "../../ui/icons";
import { opponentName } from "../opponents/opponents";
import { pictureOf, takeStep } from "./StepButton";
import "./today.css";

function labelOf({ kind, title, count, opponent }: ProgressStep): string {
  if (title) return say(title);
  if (kind === "round") return say(opponentName(opponent));
  if (kind === "puzzle") return t("today.puzzle");
  return count ? t("today.drills-due", { count }) : t("today.drills");
}

function Step({ step, isNext }: { step: ProgressStep; isNext: boolean }): JSX.Element {
  const open = isNext ? "pill plan-next" : "pill toned-blue";
  return (
    <Pressable
      class={step.done ? "pill toned-green" : open}
      icon={step.done ? Check : undefined}
      href={step.address}
      onClick={step.address ? undefined : (): void => takeStep(step)}
    >
      {!step.done && <Art src={pictureOf(step)} />}
      {labelOf(step)} {step.done && <span class="visually-hidden">{t("today.done")}</span>}
    </Pressable>
  );
}

/** The plan in one line, for under the board. */
export function PlanLine({ plan }: { plan: ProgressPlan }): JSX.Element {
  return (
    <section class="plan row grow" aria-label={t("today.title")}>
      {plan.done ? (
        <>
          <Art class="pop" src={popper} />
          <strong class="grow">{t("today.all-done")}</strong>
        </>
      ) : (
        <>
          <strong class="plan-title" aria-hidden="true">
            {t("today.title")}
          </strong>
          {plan.steps.map((step) => (
            <Step key={step.kind} step={step} isNext={step === plan.steps.find(({ done }) => !done)} />
          ))}
        </>
      )}
    </section>
  );
}
