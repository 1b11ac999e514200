import type { JSX, TargetedEvent } from "preact";
import { Rich } from "../../core/messages/Rich";
import { say, t } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { playFrom } from "../../data/round/actions";
import { describeEnding, occasionOf } from "../../parts/games/words";
import { Button } from "../../ui/controls";
import { positionLink } from "./open";
import type { Study } from "./study";
import { titleOf } from "./words";

/** Within what Go keeps of a name, even at three bytes a letter. */
const LONGEST_NAME = 66;

function NameField({ study }: { study: Study }): JSX.Element {
  const field = study.nameField();
  return (
    <label>
      <span class="field-label">{t("analysis.name")}</span>
      <input
        class="field"
        dir="auto"
        maxLength={LONGEST_NAME}
        value={study.typing.textOf(field)}
        onInput={({ currentTarget }: TargetedEvent<HTMLInputElement>): void =>
          study.typing.type(field, currentTarget.value)
        }
        onBlur={(): void => study.typing.finish()}
      />
    </label>
  );
}

/** Which game this is, and the ways to play on from it. */
export function GamePanel({ study }: { study: Study }): JSX.Element {
  const { summary } = study.view.value;
  const { fen, turn, outcome } = study.position.value;
  return (
    <section class="card game-panel" aria-labelledby="analysis-title">
      <h2 id="analysis-title">
        <Rich of={titleOf(summary)} tags={{ soft: <span class="soft" /> }} />
      </h2>
      {summary.kind === "study" ? (
        <NameField study={study} />
      ) : (
        <p class="soft">
          {say(describeEnding(summary))}
          <br />
          <bdi>{occasionOf(summary)}</bdi>
        </p>
      )}
      <fieldset>
        <legend class="field-label">
          {outcome ? t("analysis.play.step-back") : t("analysis.play.from-here", { side: turn })}
        </legend>
        <div class="button-row">
          <Button disabled={!!outcome} onClick={(): void => playFrom({ fen, computer: true })}>
            {t("analysis.play.computer")}
          </Button>
          <Button disabled={!!outcome} onClick={(): void => playFrom({ fen, computer: false })}>
            {t("analysis.play.friend")}
          </Button>
        </div>
      </fieldset>
      <div class="button-row">
        <Button onClick={(): void => navigate(positionLink(fen, "setup"))}>{t("analysis.set-up")}</Button>
        {study.game.stored.value && !study.fairPlay.inPlay.value && (
          <Button onClick={(): void => navigate(`#/review/${summary.id}`)}>{t("analysis.review")}</Button>
        )}
      </div>
    </section>
  );
}
