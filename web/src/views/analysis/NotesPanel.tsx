import { h, type JSX, type TargetedEvent } from "preact";
import { Rich } from "../../core/messages/Rich";
import { message, type PlainId, t } from "../../core/messages/say";
import { numberText } from "../../parts/moves/text";
import { Button } from "../../ui/controls";
import type { Keeping } from "./game";
import type { Study } from "./study";

/** A browser takes seconds to wrap a box of several times this many characters. */
const LONGEST_WRAPPED = 50_000;

const KEEPING: Readonly<Record<Keeping, PlainId>> = {
  unkept: "analysis.kept.not-yet",
  saving: "analysis.kept.saving",
  failing: "analysis.kept.waiting",
  saved: "analysis.kept.saved",
};

/** The comment on the move that is shown, and other changes to it. */
export function NotesPanel({ study }: { study: Study }): JSX.Element {
  const { move, number } = study.node.value;
  const { fixed, plies, summary } = study.view.value;
  const inVariation = study.at.value > plies;
  const field = study.commentField();
  const keeping = study.game.keeping.value;
  const deletion = study.deletion.value;
  return (
    <div class="card notes-panel">
      <label class="field-label" for="analysis-comment">
        {move
          ? t("analysis.comment.on-move", { move: `${numberText(number, move)} ${move.text}` })
          : t("analysis.comment.on-start")}
      </label>
      {/* Each move has a box of its own, so that the browser's undo brings no other's words into it. */}
      <textarea
        key={field.key}
        id="analysis-comment"
        class="field"
        rows={2}
        dir="auto"
        wrap={field.text.length > LONGEST_WRAPPED ? "off" : "soft"}
        value={study.typing.textOf(field)}
        onInput={({ currentTarget }: TargetedEvent<HTMLTextAreaElement>): void =>
          study.typing.type(field, currentTarget.value)
        }
        onBlur={(): void => study.typing.finish()}
      />
      <p class={keeping === "failing" ? "analysis-problem" : "soft"}>
        <Rich of={message(KEEPING[keeping])} tags={{ a: h("a", { href: "#/games" }) }} />
      </p>
      <div class="button-row">
        <Button kind="danger" disabled={!move || (fixed && !inVariation)} onClick={(): void => study.remove()}>
          {t("analysis.delete")}
        </Button>
        {summary.kind === "study" && (
          <Button disabled={!inVariation} onClick={(): void => study.promote()}>
            {t("analysis.promote")}
          </Button>
        )}
        {deletion && <Button onClick={(): void => study.undoDeletion()}>{t("analysis.put-back")}</Button>}
      </div>
    </div>
  );
}
