import type { JSX } from "preact";
import type { LibraryBacklog } from "../../core/bridge/go.gen";
import { sentence, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { order, reviewingProblem } from "../../data/games/reviewing";
import { Button } from "../../ui/controls";
import { ReviewMany } from "./reviewMany";
import "./reviewing.css";

interface Props {
  model: ReviewMany;
  backlog: LibraryBacklog;
}

function Progress({ model, backlog: { wanted, waiting } }: Props): JSX.Element {
  const done = wanted - waiting.length;
  const minutes = model.minutesLeft.value;
  return (
    <label>
      <span class="field-label">
        {t("reviewing.progress", { done, total: wanted })} {minutes !== undefined && t("reviewing.left", { minutes })}
      </span>
      <progress value={done} max={wanted} />
    </label>
  );
}

function Choice({ model, backlog: { available } }: Props): JSX.Element {
  return (
    <select
      class="field"
      aria-label={t("reviewing.which")}
      value={Math.min(model.chosen.value, available)}
      onChange={({ currentTarget }): void => {
        model.chosen.value = Number(currentTarget.value);
      }}
    >
      {model.choices.value.map((count) => (
        <option key={count} value={count}>
          {t(count === available ? "reviewing.all" : "reviewing.newest", { count })}
        </option>
      ))}
    </select>
  );
}

/** Starts and stops the review of many games. */
export function ReviewManyCard(): JSX.Element | null {
  const model = useModel(() => new ReviewMany());
  const backlog = model.backlog.value.value;
  if (!backlog?.available) return null;
  const running = order.value !== undefined;
  const left = backlog.waiting.length;
  const problem = reviewingProblem.value;
  const about = left > 0 ? t("reviewing.about", { count: left }) : t("reviewing.none-left");
  return (
    <section class="card review-many" aria-labelledby="review-many">
      <h3 id="review-many" class={running ? "visually-hidden" : "field-label"}>
        {t("reviewing.title")}
      </h3>
      {running ? <Progress model={model} backlog={backlog} /> : <Choice model={model} backlog={backlog} />}
      <Button
        kind={running ? undefined : "primary"}
        disabled={!running && left === 0}
        onClick={(): void => model.toggle()}
      >
        {t(running ? "review.progress.stop" : "reviewing.start")}
      </Button>
      <p class="soft" role="status">
        {running ? t("reviewing.running") : about} {problem && <strong>{sentence(problem)}</strong>}
      </p>
    </section>
  );
}
