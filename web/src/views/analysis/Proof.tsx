// The solver's buttons and results.
import { BadgeCheck, CircleStop, LoaderCircle } from "lucide-static";
import type { JSX } from "preact";
import type { Side } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import type { Study } from "./study";

interface Props {
  study: Study;
}

type ButtonProps = Props & { kind: "primary" | "quiet" };

function Spinner(): JSX.Element {
  return (
    <span class="proving row">
      <Icon svg={LoaderCircle} />
    </span>
  );
}

/** It turns into Stop while it looks for the winner. */
export function ProveButton({ study, kind }: ButtonProps): JSX.Element {
  const { prover } = study;
  if (prover.seeking.value) {
    return (
      <Button kind={kind === "quiet" ? kind : undefined} onClick={(): void => prover.stop()}>
        <Spinner />
        {t("analysis.proof.stop")}
      </Button>
    );
  }
  return (
    <Button kind={kind} disabled={!!study.position.value.outcome} onClick={(): void => prover.start()}>
      {prover.working.value && !prover.attempt.value.winner && <Spinner />}
      {t("analysis.proof.start")}
    </Button>
  );
}

export function DefendButton({ study, kind }: ButtonProps): JSX.Element {
  const { winner } = study.prover.attempt.value;
  return (
    <Button kind={kind} onClick={(): void => winner && study.defendAgainst(winner)}>
      {t("analysis.defence.start")}
    </Button>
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

export function ProofStatus({ study }: Props): JSX.Element {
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

/** Once the winner is known, a proof is about the moves that are still open. */
export function OtherMoves({ study }: Props): JSX.Element {
  const { prover } = study;
  return (
    <div class="other-moves row wrap small">
      {study.subject.value !== "proof" && <DefendButton study={study} kind="quiet" />}
      {prover.working.value && prover.attempt.value.asked && (
        <Button
          kind="quiet"
          icon={CircleStop}
          label={t("analysis.proof.stop-moves")}
          onClick={(): void => prover.stop()}
        />
      )}
      <span class="row">
        <ProveButton study={study} kind="quiet" />
        <span class="soft">{t("analysis.proof.other-moves")}</span>
      </span>
    </div>
  );
}
