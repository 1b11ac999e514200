import type { JSX } from "preact";
import { message, sentence, t } from "../../../core/messages/say";
import { Said } from "../../../parts/stage/Said";
import type { Advice, Hint } from "./advice";

/** After a warning a hint is `brief`, so that both fit the bubble whole. */
function HintText({ given, brief }: { given: Hint; brief: boolean }): JSX.Element {
  if (given.stage === "thinking") return <p class="soft">{t("advice.looking")}</p>;
  if (given.stage === "failed") {
    return (
      <p>
        {t("advice.no-hint")} {sentence(given.problem)}
      </p>
    );
  }
  const { move, reason } = given;
  if (given.stage === "piece") {
    return (
      <p>
        <Said of={message(brief ? "advice.try-piece" : "advice.look-at-piece", { square: move.from })} />
      </p>
    );
  }
  return (
    <p>
      <Said of={[message("advice.play", { move: move.text }), ...(brief ? [] : reason.messages)]} />
    </p>
  );
}

/** The words for the warning and the hint. */
export function AdviceLines({ advice }: { advice: Advice }): JSX.Element {
  const { value: warning, problem } = advice.warning;
  return (
    <div class="advice" aria-live="polite">
      {warning && (
        <p>
          <Said of={warning.messages} />
        </p>
      )}
      {problem && (
        <p>
          {t("advice.no-warnings")} {sentence(problem)}
        </p>
      )}
      {advice.hint.value && <HintText given={advice.hint.value} brief={warning !== undefined} />}
    </div>
  );
}
