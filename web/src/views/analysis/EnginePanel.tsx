import { ChevronsDown, SlidersHorizontal } from "lucide-static";
import type { JSX } from "preact";
import { type Message, message, say, sentence, t } from "../../core/messages/say";
import { configure } from "../../data/round/actions";
import { Button, Segmented, Switch } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { Lines } from "./Lines";
import { OtherMoves, ProofStatus, ProveButton } from "./Proof";
import type { Study } from "./study";

const LINE_COUNTS = ["1", "2", "3", "4", "5"];

/** The count of positions stands outside the status, or a screen reader would read out every change of it. */
function describeWork({ engine, prover, position }: Study): Message | undefined {
  const { candidates, problem } = engine.search.value;
  const { winner, positions } = prover.attempt.value;
  if (prover.seeking.value && positions) return message("analysis.proof.effort", { count: positions });
  if (!engine.on.value || position.value.outcome || problem || winner) return undefined;
  const depth = candidates?.[0]?.score.depth;
  if (depth === undefined) return message("analysis.engine.thinking");
  return message(engine.thinking.value ? "analysis.engine.depth-thinking" : "analysis.engine.depth", { depth });
}

function Work({ study }: { study: Study }): JSX.Element {
  const { engine } = study;
  const { candidates, done } = engine.search.value;
  const work = describeWork(study);
  return (
    <>
      <small class="soft">{work && say(work)}</small>
      {work && done && candidates?.some(({ score }) => !score.final) && (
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

export function EngineSheet({ study: { engine }, onClose }: { study: Study; onClose: () => void }): JSX.Element {
  function showThreat(shown: boolean): void {
    engine.showsThreat.value = shown;
  }
  return (
    <Sheet title={t("analysis.engine.options")} closeLabel={t("common.close")} onClose={onClose}>
      <Segmented
        legend={t("analysis.engine.line-count")}
        options={LINE_COUNTS.map((count) => ({ value: count, label: count }))}
        value={String(engine.lines.value)}
        onChange={(count: string): void => configure({ engineLines: Number(count) })}
      />
      <Switch label={t("analysis.engine.show-threat")} checked={engine.showsThreat.value} onChange={showThreat} />
    </Sheet>
  );
}

export function EnginePanel({ study }: { study: Study }): JSX.Element {
  const { engine, prover } = study;
  const { problem } = engine.search.value;
  const { winner, asked, problem: proofProblem } = prover.attempt.value;
  return (
    <section class="card engine" aria-label={t("analysis.engine")}>
      <header class="row wrap">
        <Switch label={t("analysis.engine")} checked={engine.on.value} onChange={(on): void => engine.turn(on)} />
        <Work study={study} />
        <ProofStatus study={study} />
        {!winner && study.subject.value !== "proof" && <ProveButton study={study} kind="quiet" />}
        {engine.on.value && (
          <Button
            kind="quiet"
            icon={SlidersHorizontal}
            label={t("analysis.engine.options")}
            onClick={(): void => study.showSheet("engine")}
          />
        )}
      </header>
      {problem && (
        <div class="row">
          <p class="grow analysis-problem" role="alert">
            {sentence(problem)}
          </p>
          <Button onClick={(): void => engine.goOn()}>{t("common.try-again")}</Button>
        </div>
      )}
      {engine.on.value && !problem && !study.position.value.outcome && <Lines study={study} />}
      {winner && <OtherMoves study={study} />}
      {asked && proofProblem && (
        <p class="analysis-problem" role="alert">
          {sentence(proofProblem)}
        </p>
      )}
    </section>
  );
}
