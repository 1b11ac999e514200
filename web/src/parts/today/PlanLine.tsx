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

function labelOf({ kind, title, count, opponent, done }: ProgressStep, roomy: boolean): string {
  if (title) return say(title);
  if (kind === "round") return done ? say(opponentName(opponent)) : t("today.beat", { name: opponentName(opponent) });
  if (kind === "puzzle") return t(roomy ? "puzzle.daily" : "today.puzzle");
  return count ? t("today.drills-due", { count }) : t("today.drills");
}

function Step({ step, isNext, roomy }: { step: ProgressStep; isNext: boolean; roomy: boolean }): JSX.Element {
  const open = isNext ? "pill toned-blue plan-next" : "pill toned-blue";
  return (
    <Pressable
      class={step.done ? "pill toned-green" : open}
      icon={step.done ? Check : undefined}
      href={step.address}
      onClick={step.address ? undefined : (): void => takeStep(step)}
    >
      {!step.done && <Art src={pictureOf(step)} />}
      {labelOf(step, roomy)} {step.done && <span class="visually-hidden">{t("today.done")}</span>}
    </Pressable>
  );
}

/** The plan in one line, for under the board. Where it is `roomy`, its steps have their full names. */
export function PlanLine({ plan, roomy = false }: { plan: ProgressPlan; roomy?: boolean }): JSX.Element {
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
            <Step key={step.kind} step={step} roomy={roomy} isNext={step === plan.steps.find(({ done }) => !done)} />
          ))}
        </>
      )}
    </section>
  );
}
