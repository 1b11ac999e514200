import { BadgeCheck, ChevronsDown, CircleStop, LoaderCircle } from "lucide-static";
import type { JSX } from "preact";
import type { Side } from "../../core/bridge/go.gen";
import { type Message, message, say, sentence, t } from "../../core/messages/say";
import { configure } from "../../data/round/actions";
import { Button, Switch } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { Lines } from "./Lines";
import type { Study } from "./study";

const LINE_COUNTS = [1, 2, 3, 4, 5];

function describeSearch({ engine, position }: Study): Message | undefined {
  const { candidates, problem } = engine.search.value;
  if (!engine.on.value || position.value.outcome || problem) return undefined;
  const depth = candidates?.[0]?.score.depth;
  if (depth === undefined) return message("analysis.engine.thinking");
  return message(engine.thinking.value ? "analysis.engine.depth-thinking" : "analysis.engine.depth", { depth });
}

function Depth({ study }: { study: Study }): JSX.Element {
  const { engine } = study;
  const { candidates, done } = engine.search.value;
  const state = describeSearch(study);
  return (
    <>
      <small class="soft">{state && say(state)}</small>
      {done && candidates?.some(({ score }) => !score.final) && (
        <Button
          kind="quiet"
          icon={ChevronsDown}
          label={t("analysis.engine.deeper")}
          onClick={(): void => engine.goOn()}
        />
      )}
    </>
  );
}

function ProofStatus({ study }: { study: Study }): JSX.Element {
  const { winner, asked } = study.prover.attempt.value;
  const { outcome } = study.position.value;
  function content(): JSX.Element | false | undefined {
    if (outcome) return <b class="pill toned-green">{t("analysis.proof.over", { side: outcome.winner })}</b>;
    if (winner) return <Proven side={winner} />;
    if (study.prover.working.value) return <span class="visually-hidden">{t("analysis.proof.working")}</span>;
    return asked && <b class="pill">{t("analysis.proof.none")}</b>;
  }
  return (
    <p class="proof" role="status" aria-label={t("analysis.proof")}>
      {content()}
    </p>
  );
}

export function Proven({ side }: { side: Side }): JSX.Element {
  return (
    <b class="pill toned-green">
      <Icon svg={BadgeCheck} />
      {t("analysis.proof.proven", { side })}
    </b>
  );
}

function Heading({ study }: { study: Study }): JSX.Element {
  const { engine, prover } = study;
  const { winner } = prover.attempt.value;
  return (
    <header class="row wrap">
      <Switch label={t("analysis.engine")} checked={engine.on.value} onChange={(on): void => engine.turn(on)} />
      {!winner && <Depth study={study} />}
      <ProofStatus study={study} />
      {winner && prover.working.value && (
        <Button
          kind="quiet"
          icon={CircleStop}
          label={t("analysis.proof.stop-moves")}
          onClick={(): void => prover.stop()}
        />
      )}
      {engine.on.value && (
        <select
          class="field"
          title={t("analysis.engine.line-count")}
          aria-label={t("analysis.engine.line-count")}
          value={engine.lines.value}
          onChange={({ currentTarget }): void => configure({ engineLines: Number(currentTarget.value) })}
        >
          {LINE_COUNTS.map((count) => (
            <option key={count} value={count}>
              {count}
            </option>
          ))}
        </select>
      )}
    </header>
  );
}

/** The count of positions stands outside the status, or a screen reader would read out every change of it. */
function Progress({ study: { prover } }: { study: Study }): JSX.Element | null {
  const { winner, positions, asked, problem } = prover.attempt.value;
  if (asked && problem) {
    return (
      <p class="analysis-problem" role="alert">
        {sentence(problem)}
      </p>
    );
  }
  if (winner || !prover.working.value) return null;
  return (
    <div class="proving row small">
      <Icon svg={LoaderCircle} />
      <p class="grow">
        {t("analysis.proof.working")}{" "}
        {positions && <small class="soft">{t("analysis.proof.effort", { count: positions })}</small>}
      </p>
      <Button kind="quiet" onClick={(): void => prover.stop()}>
        {t("analysis.proof.stop")}
      </Button>
    </div>
  );
}

function Actions({ study }: { study: Study }): JSX.Element {
  const { engine, prover } = study;
  const { winner } = prover.attempt.value;
  const over = study.position.value.outcome !== undefined;
  function toggleThreat(): void {
    engine.showsThreat.value = !engine.showsThreat.peek();
  }
  return (
    <div class="button-row small">
      {winner && (
        <Button kind="primary" onClick={(): void => study.defendAgainst(winner)}>
          {t("analysis.defence.start")}
        </Button>
      )}
      {/* It stays once the position is proven, and then gives the other moves more time. */}
      <Button kind={winner ? undefined : "primary"} disabled={over} onClick={(): void => prover.start()}>
        {t("analysis.proof.start")}
      </Button>
      {engine.on.value && (
        <Button pressed={engine.showsThreat.value} disabled={over} onClick={toggleThreat}>
          {t("analysis.engine.show-threat")}
        </Button>
      )}
    </div>
  );
}

export function EnginePanel({ study }: { study: Study }): JSX.Element {
  const { engine } = study;
  const { problem } = engine.search.value;
  return (
    <section class="card engine" aria-label={t("analysis.engine")}>
      <Heading study={study} />
      {problem && (
        <div class="row">
          <p class="grow analysis-problem" role="alert">
            {sentence(problem)}
          </p>
          <Button onClick={(): void => engine.goOn()}>{t("common.try-again")}</Button>
        </div>
      )}
      {engine.on.value && !problem && !study.position.value.outcome && <Lines study={study} />}
      <Actions study={study} />
      <Progress study={study} />
    </section>
  );
}
