import { ArrowUpDown, Bot, Check, Dumbbell, Ellipsis, LayoutGrid, Pencil, Users } from "lucide-static";
import type { JSX } from "preact";
import { otherSide } from "../../core/bridge/types";
import { t } from "../../core/messages/say";
import { playFrom } from "../../data/round/actions";
import { Button } from "../../ui/controls";
import { Menu, type MenuItem } from "../../ui/Menu";
import { positionLink } from "./open";
import { DefendButton, ProveButton } from "./Proof";
import type { Study } from "./study";

const OPENINGS_AT_HAND = 2;

interface Props {
  study: Study;
}

function waysToPlay(study: Study): MenuItem[] {
  const { outcome } = study.position.value;
  if (outcome && study.at.value === 0) return [];
  // A finished round is played on from the position before its last move.
  const { fen } = outcome ? study.nodeAt(study.node.value.parent) : study.node.value;
  return [
    { icon: Bot, label: t("analysis.play.computer"), onClick: () => playFrom({ fen, computer: true }) },
    { icon: Users, label: t("analysis.play.friend"), onClick: () => playFrom({ fen, computer: false }) },
  ];
}

function moreActions(study: Study): Array<MenuItem | false> {
  function flip(): void {
    study.bottom.value = otherSide[study.bottom.peek()];
  }
  function draw(): void {
    study.sketch.ink.value = "G";
  }
  const practice = `#/practise/${study.game.id.value}?side=${study.bottom.value}`;
  const hasMoves = study.view.value.nodes.length > 1;
  return [
    { icon: ArrowUpDown, label: t("common.flip-board"), onClick: flip },
    { icon: Pencil, label: t("analysis.draw"), onClick: draw },
    { icon: LayoutGrid, label: t("analysis.set-up.title"), href: positionLink(study.node.value.fen, "setup") },
    ...waysToPlay(study),
    study.game.stored.value && hasMoves && { icon: Dumbbell, label: t("practise.open"), href: practice },
  ];
}

function OpeningMoves({ study }: Props): JSX.Element {
  const { rows, fresh } = study.explorer.leading.value;
  if (rows.length === 0) return <ProofActions study={study} />;
  return (
    <>
      {rows.slice(0, OPENINGS_AT_HAND).map(({ move }, rank) => (
        <Button
          key={rank}
          kind={rank === 0 ? "primary" : undefined}
          onClick={(): void => void (fresh && study.play([move]))}
        >
          {rank === 0 ? t("explorer.play", { move: move.text }) : move.text}
        </Button>
      ))}
    </>
  );
}

function ProofActions({ study }: Props): JSX.Element {
  const { engine } = study;
  const { winner } = study.prover.attempt.value;
  function toggleThreat(): void {
    engine.showsThreat.value = !engine.showsThreat.peek();
  }
  return (
    <>
      {winner ? <DefendButton study={study} kind="primary" /> : <ProveButton study={study} kind="primary" />}
      {engine.on.value && (
        <Button pressed={engine.showsThreat.value} disabled={!!study.position.value.outcome} onClick={toggleThreat}>
          {t("analysis.engine.show-threat")}
        </Button>
      )}
    </>
  );
}

function MainActions({ study }: Props): JSX.Element {
  const lines = study.comment.value?.lines;
  const subject = study.subject.value;
  function stopDrawing(): void {
    study.sketch.ink.value = undefined;
  }
  if (subject === "drawing") {
    return (
      <Button kind="primary" icon={Check} onClick={stopDrawing}>
        {t("analysis.done")}
      </Button>
    );
  }
  if (subject === "openings") return <OpeningMoves study={study} />;
  if (subject === "proof" || !lines) return <ProofActions study={study} />;
  return (
    <>
      <Button kind="primary" onClick={(): void => study.branchOff(lines.better, 1)}>
        {t("analysis.coach.better")}
      </Button>
      {lines.played.length > 1 && (
        <Button onClick={(): void => study.branchOff(lines.played, 2)}>{t("analysis.coach.why")}</Button>
      )}
    </>
  );
}

/** The row under the board: what to do about the present subject, and a menu of all else. */
export function Actions({ study }: Props): JSX.Element {
  return (
    <>
      <MainActions study={study} />
      <Menu icon={Ellipsis} label={t("play.more")} closeLabel={t("common.close")} items={() => moreActions(study)} />
    </>
  );
}
