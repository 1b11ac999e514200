import {
  ArrowUpDown,
  Bot,
  ClipboardCopy,
  Download,
  Dumbbell,
  FileDown,
  Grid3x3,
  Image,
  Link,
  MessageSquare,
  Pencil,
  PenTool,
  Play,
  Printer,
  Share2,
  Users,
} from "lucide-static";
import type { JSX } from "preact";
import { otherSide } from "../../core/bridge/types";
import { t } from "../../core/messages/say";
import { playFrom } from "../../data/round/actions";
import { describePieces } from "../../parts/board/Piece";
import { Tool } from "../../ui/controls";
import { Menu, type MenuItem } from "../../ui/Menu";
import { COMMENT_BOX } from "./GamePanel";
import type { Study } from "./study";

function waysToShare(study: Study): MenuItem[] {
  const { sharing, at, node } = study;
  function savePicture(kind: "svg" | "png"): void {
    const { pieces } = study.position.peek();
    const { move, shapes } = node.peek();
    const label = describePieces(pieces);
    sharing.savePicture(kind, { pieces, label, shapes, lastMove: move, orientation: study.bottom.peek() });
  }
  return [
    { icon: Link, label: t("analysis.share.copy-link"), onClick: () => sharing.copyLink(at.peek()) },
    { icon: ClipboardCopy, label: t("analysis.share.copy-game"), onClick: () => sharing.copyGame() },
    { icon: Grid3x3, label: t("analysis.share.copy-position"), onClick: () => sharing.copyPosition(node.peek().fen) },
    { icon: Download, label: t("analysis.share.download"), onClick: () => sharing.download("pgn") },
    { icon: FileDown, label: t("analysis.share.download-san"), onClick: () => sharing.download("san") },
    { icon: Image, label: t("analysis.share.png"), onClick: () => savePicture("png") },
    { icon: PenTool, label: t("analysis.share.svg"), onClick: () => savePicture("svg") },
    { icon: Printer, label: t("common.print"), onClick: () => sharing.print() },
  ];
}

function waysToPlay(study: Study): MenuItem[] {
  // A finished round is played on from the position before its last move.
  const { fen } = study.position.value.outcome ? study.nodeAt(study.node.value.parent) : study.node.value;
  return [
    { icon: Bot, label: t("analysis.play.computer"), onClick: () => playFrom({ fen, computer: true }) },
    { icon: Users, label: t("analysis.play.friend"), onClick: () => playFrom({ fen, computer: false }) },
  ];
}

function wayToPractise(study: Study): MenuItem | false {
  const href = `#/practise/${study.game.id.value}?side=${study.bottom.value}`;
  const hasMoves = study.view.value.nodes.length > 1;
  return study.game.stored.value && hasMoves && { icon: Dumbbell, label: t("practise.open"), href };
}

export function Tools({ study }: { study: Study }): JSX.Element {
  const { ink } = study.sketch;
  const nothingToPlay = study.position.value.outcome && study.at.value === 0;
  function toggleDrawing(): void {
    ink.value = ink.peek() ? undefined : "G";
  }
  function flip(): void {
    study.bottom.value = otherSide[study.bottom.peek()];
  }
  return (
    <>
      <Tool icon={MessageSquare} onClick={(): void => document.getElementById(COMMENT_BOX)?.focus()}>
        {t("analysis.note")}
      </Tool>
      <Tool icon={Pencil} pressed={ink.value !== undefined} onClick={toggleDrawing}>
        {t("analysis.draw")}
      </Tool>
      <Tool icon={ArrowUpDown} onClick={flip}>
        {t("analysis.flip")}
      </Tool>
      {!nothingToPlay && (
        <Menu
          icon={Play}
          label={t("analysis.play")}
          closeLabel={t("common.close")}
          items={() => [...waysToPlay(study), wayToPractise(study)]}
        />
      )}
      <Menu icon={Share2} label={t("analysis.share")} closeLabel={t("common.close")} items={() => waysToShare(study)} />
    </>
  );
}
