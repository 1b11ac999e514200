import target from "art:bullseye";
import scroll from "art:scroll";
import puzzle from "art:spiral-calendar";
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
export function stepLabel({ kind, title, opponent, handicap, count }: ProgressStep): string {
  if (kind === "certificate") return t("course.finish-chapter");
  if (kind === "puzzle") return t("puzzle.daily");
  if (kind === "drills") return t("today.drills-due", { count: count ?? 0 });
  if (title) return t("next.learn", { title });
  return handicap ? t("next.head-start") : t("next.play", { name: opponentName(opponent) });
}

const PICTURES: Readonly<Record<string, string>> = { puzzle, drills: target, course: map, certificate: scroll };

export function pictureOf({ kind, opponent }: ProgressStep): string {
  return PICTURES[kind] ?? faceNamed(animalOf(opponent));
}

interface Props {
  step: ProgressStep;
  kind?: "primary" | "quiet";
}

export function StepButton({ step, kind }: Props): JSX.Element {
  return (
    <Button kind={kind} onClick={(): void => takeStep(step)}>
      <Art src={pictureOf(step)} />
      {stepLabel(step)}
    </Button>
  );
}
