import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Side } from "../../../core/bridge/go.gen";
import { t } from "../../../core/messages/say";
import { snapshot } from "../../../data/round/store";
import { sideOptions } from "../../../parts/board/Piece";
import { nameOnSide } from "../../../parts/players/names";
import { Segmented } from "../../../ui/controls";
import type { Play } from "../model";
import "./handicap.css";

/** The pieces given up at each of Go's steps. */
const STEPS = [0, 2, 4, 6, 8, 10];

/** How many pieces the stronger side gives up, and which side that is. */
export function HandicapChoice({ play }: { play: Play }): JSX.Element {
  const id = useId();
  const { settings } = snapshot.value;
  const [blue, red] = settings.terms?.handicap ?? [0, 0];
  const count = blue + red;
  // The computer is the likelier one to be too strong.
  const usual = settings.computer && settings.human === "blue" ? "red" : "blue";
  const chosen = blue > 0 ? "blue" : "red";
  const side = count === 0 ? usual : chosen;

  function choose(giver: Side, pieces: number): void {
    play.changeTerms({ handicap: giver === "blue" ? [pieces, 0] : [0, pieces] });
  }
  return (
    <div class="handicap-choice">
      <div>
        <label class="field-label" for={id}>
          {t("handicap.choice")}
        </label>
        <select
          id={id}
          class="field"
          value={count}
          aria-describedby={`${id}-note`}
          onChange={(event): void => choose(side, Number(event.currentTarget.value))}
        >
          {STEPS.map((step) => (
            <option key={step} value={step}>
              {t("handicap.step", { count: step })}
            </option>
          ))}
        </select>
      </div>
      {count > 0 && (
        <Segmented
          legend={t("handicap.giver")}
          options={sideOptions(nameOnSide)}
          value={side}
          onChange={(giver: Side): void => choose(giver, count)}
        />
      )}
      <p id={`${id}-note`} class="terms-note" aria-live="polite">
        {t("handicap.meaning")}
      </p>
    </div>
  );
}
