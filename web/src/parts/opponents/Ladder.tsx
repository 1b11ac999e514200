import type { JSX } from "preact";
import { say, t } from "../../core/messages/say";
import { snapshot } from "../../data/round/store";
import { Face } from "../players/Face";
import { levelName } from "../roundWords";
import { animalOf, MATCHED, opponentLevel, opponentName, opponentOf } from "./opponents";
import "../players/choices.css";
import "./ladder.css";

const BEATEN_ALONE = 2;
const STAR = "m12 2.5 2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z";

function Beaten({ alone }: { alone: boolean }): JSX.Element {
  return (
    <span class={alone ? "beaten alone" : "beaten"}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={STAR} />
      </svg>
      {t(alone ? "opponent.beaten" : "opponent.beaten-with-help")}
    </span>
  );
}

/** Match me, then the levels from the weakest, with those that the current player has beaten. */
export function Ladder({ onChoose }: { onChoose: (opponent: number) => void }): JSX.Element {
  const { settings, maxLevel, standing } = snapshot.value;
  return (
    <ul class="choices ladder" aria-label={t("opponent.ladder")}>
      {Array.from({ length: maxLevel + 1 }, (_, opponent) => {
        const rung = standing.ladder?.[opponent - 1];
        const animal = animalOf(opponent);
        const strength = standing.strengths?.[opponent];
        return (
          <li key={animal}>
            <button
              type="button"
              class="choice"
              aria-pressed={settings.computer && opponent === opponentOf(settings)}
              onClick={(): void => onChoose(opponent)}
            >
              <Face name={animal} />
              <span>
                <strong>{say(opponentName(opponent))}</strong>{" "}
                <span class="soft">
                  {opponent === MATCHED
                    ? say(opponentLevel(opponent))
                    : t("opponent.level-and-title", { level: opponent, title: levelName(opponent) })}
                </span>{" "}
                <small>
                  {strength && t("opponent.strength", { strength })} {t("opponent.style", { animal })}
                </small>
              </span>{" "}
              {rung ? <Beaten alone={rung === BEATEN_ALONE} /> : null}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
