import star from "art:star";
import { ChevronRight } from "lucide-static";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { say, t } from "../../core/messages/say";
import { snapshot } from "../../data/round/store";
import { Art, Icon } from "../../ui/icons";
import { faceNamed } from "../faces";
import { levelName } from "../roundWords";
import { animalOf, MATCHED, opponentLevel, opponentName } from "./opponents";
import "./picker.css";

const BEATEN_ALONE = 2;

interface Props {
  /** A level, or MATCHED. */
  chosen: number;
  onChoose: (opponent: number) => void;
}

function Choice({ opponent, group, chosen, onChoose }: Props & { opponent: number; group: string }): JSX.Element {
  const rung = snapshot.value.standing.ladder?.[opponent - 1];
  const name = opponentName(opponent);
  const isAlone = rung === BEATEN_ALONE;
  return (
    <label class={opponent === MATCHED ? "matched" : undefined}>
      <input type="radio" name={group} checked={opponent === chosen} onChange={(): void => onChoose(opponent)} />
      <Art src={faceNamed(animalOf(opponent))} />
      {opponent === MATCHED ? t("opponent.or-matched", { name }) : say(name)}{" "}
      <span class="visually-hidden">
        {opponent !== MATCHED && say(opponentLevel(opponent))}{" "}
        {rung ? t(isAlone ? "opponent.beaten" : "opponent.beaten-with-help") : null}
      </span>
      {rung ? <Art src={star} class={isAlone ? "beaten" : "beaten unearned"} /> : null}
      {opponent === MATCHED && <Icon svg={ChevronRight} />}
    </label>
  );
}

function Introduction({ opponent }: { opponent: number }): JSX.Element {
  const animal = animalOf(opponent);
  const strength = snapshot.value.standing.strengths?.[opponent];
  const facts = [
    opponent !== MATCHED && t("opponent.level-and-title", { level: opponent, title: levelName(opponent) }),
    strength && t("opponent.strength", { strength }),
  ];
  return (
    <div class="introduction card row" aria-live="polite">
      <Art src={faceNamed(animal)} />
      <div class="small">
        <p class="soft">
          <strong>{say(opponentName(opponent))}</strong> {facts.filter(Boolean).join(" · ")}
        </p>
        <p>{t("opponent.style", { animal })}</p>
      </div>
    </div>
  );
}

/** The levels from the weakest, with a star on those that the player has beaten, and then Echo. */
export function OpponentPicker(props: Props): JSX.Element {
  const group = useId();
  const levels = Array.from({ length: snapshot.value.maxLevel }, (_, index) => index + 1);
  return (
    <fieldset class="picker" aria-label={t("opponent.ladder")}>
      {levels.map((opponent) => (
        <Choice key={opponent} opponent={opponent} group={group} {...props} />
      ))}
      <Introduction opponent={props.chosen} />
      <Choice opponent={MATCHED} group={group} {...props} />
    </fieldset>
  );
}
