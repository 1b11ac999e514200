import coach from "art:coach";
import { Sparkles } from "lucide-static";
import type { ComponentChildren, JSX } from "preact";
import type { LibraryBacklog, LibraryQuery } from "../../core/bridge/go.gen";
import { sentence, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { order, reviewingProblem } from "../../data/games/reviewing";
import { Button, Meter } from "../../ui/controls";
import { Art } from "../../ui/icons";
import { ReviewMany, start, stop } from "./reviewMany";
import "./reviewing.css";

interface Props {
  model: ReviewMany;
  backlog: LibraryBacklog;
}

function Card({ words, children }: { words: ComponentChildren; children?: ComponentChildren }): JSX.Element {
  return (
    <section class="card toned-green row wrap review-many" aria-label={t("reviewing.title")}>
      <Art src={coach} />
      <div class="stack">{words}</div>
      {children}
    </section>
  );
}

function Progress({ model, backlog: { wanted, left } }: Props): JSX.Element {
  const done = wanted - left;
  const minutes = model.minutesLeft.value;
  const progress = t("reviewing.progress", { done, total: wanted });
  const words = (
    <>
      <b>
        {progress} {minutes !== undefined && t("reviewing.left", { minutes })}
      </b>
      <Meter label={progress} value={done} max={wanted} />
      <p class="small">{t("reviewing.running")}</p>
    </>
  );
  return (
    <Card words={words}>
      <Button onClick={stop}>{t("reviewing.stop")}</Button>
    </Card>
  );
}

function Offer({ model, backlog: { available, left }, main }: Props & { main: boolean }): JSX.Element {
  const words = <p>{t(left > 0 ? "reviewing.offer" : "reviewing.none-left")}</p>;
  return (
    <Card words={words}>
      {model.choices.value.length > 1 && (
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
      )}
      <Button
        kind={main ? "primary" : undefined}
        disabled={left === 0}
        onClick={(): void => start(model.chosen.peek())}
      >
        {t("reviewing.start")}
      </Button>
    </Card>
  );
}

function Backlog({ offer }: { offer: "main" | "aside" | undefined }): JSX.Element | null {
  const model = useModel(() => new ReviewMany());
  const backlog = model.backlog.value.value;
  if (!backlog) return null;
  if (order.value) return <Progress model={model} backlog={backlog} />;
  const isAllDone = backlog.left === 0 && backlog.wanted === backlog.available;
  return isAllDone ? null : <Offer model={model} backlog={backlog} main={offer === "main"} />;
}

/** How far the review of many games has come. With `offer` it otherwise offers to review the player's newest. */
export function ReviewManyCard({ offer }: { offer?: "main" | "aside" }): JSX.Element {
  const problem = reviewingProblem.value;
  return (
    <>
      {(order.value || offer) && <Backlog offer={offer} />}
      {problem && (
        <p class="card toned-red" role="alert">
          {sentence(problem)}
        </p>
      )}
    </>
  );
}

/** Reviews all the games of a list, of which `left` have no review and `count` were found. */
export function ReviewThese(props: { query: LibraryQuery; count: number; left: number }): JSX.Element | null {
  if (props.left === 0 || order.value) return null;
  return (
    <Button kind="quiet" icon={Sparkles} onClick={(): void => start(props.count, props.query)}>
      {t("reviewing.these")}
    </Button>
  );
}
