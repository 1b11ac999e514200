import scroll from "art:scroll";
import map from "art:world-map";
import type { JSX } from "preact";
import type { ProgressStep } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { playAgainst } from "../../data/round/actions";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";
import { faceNamed } from "../faces";
import { animalOf, opponentName } from "../opponents/opponents";

export function takeStep({ address, opponent, handicap }: ProgressStep): void {
  if (address) navigate(address);
  else playAgainst(opponent, handicap);
}

/** "Play Ember", or "Learn: The runner". */
function stepLabel({ kind, title, opponent, handicap }: ProgressStep): string {
  if (kind === "certificate") return t("course.finish-chapter");
  if (title) return t("next.learn", { title });
  return handicap ? t("next.head-start") : t("next.play", { name: opponentName(opponent) });
}

function pictureOf({ kind, opponent }: ProgressStep): string {
  if (kind === "round") return faceNamed(animalOf(opponent));
  return kind === "certificate" ? scroll : map;
}

export interface StepLook {
  kind?: "primary" | "quiet" | undefined;
  /** Words the button as "Play again", and has it lead to a round even where a lesson comes first. */
  again?: boolean;
}

export function StepButton({ step, kind, again }: StepLook & { step: ProgressStep }): JSX.Element {
  return (
    <Button kind={kind} onClick={(): void => takeStep(step)}>
      <Art src={pictureOf(step)} />
      {again ? t("next.again") : stepLabel(step)}
    </Button>
  );
}
