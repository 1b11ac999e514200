import { ClipboardCopy, Download, FileDown, Grid3x3, Image, Link, PenTool, Printer } from "lucide-static";
import type { JSX } from "preact";
import { type PlainId, t } from "../../core/messages/say";
import { describePieces } from "../../parts/board/Piece";
import { Pressable } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import type { Study } from "./study";

export function ShareSheet({ study, onClose }: { study: Study; onClose: () => void }): JSX.Element {
  const { sharing, at, node } = study;
  function savePicture(kind: "svg" | "png"): void {
    const { pieces } = study.position.peek();
    const { move, shapes } = node.peek();
    const label = describePieces(pieces);
    sharing.savePicture(kind, { pieces, label, shapes, lastMove: move, orientation: study.bottom.peek() });
  }
  function way(icon: string, name: PlainId, send: () => void, look = ""): JSX.Element {
    function choose(): void {
      onClose();
      send();
    }
    return (
      <Pressable class={look} icon={icon} onClick={choose}>
        {t(name)}
      </Pressable>
    );
  }
  return (
    <Sheet title={t("analysis.share")} closeLabel={t("common.close")} onClose={onClose}>
      {way(Link, "analysis.share.copy-link", () => sharing.copyLink(at.peek()), "button primary")}
      <div class="menu">
        {way(Image, "analysis.share.png", () => savePicture("png"))}
        {way(Download, "analysis.share.download", () => sharing.download("pgn"))}
        {way(Printer, "common.print", () => sharing.print())}
      </div>
      <details class="more-formats">
        <summary class="soft">{t("analysis.share.more")}</summary>
        <div class="menu">
          {way(ClipboardCopy, "analysis.share.copy-game", () => sharing.copyGame())}
          {way(Grid3x3, "analysis.share.copy-position", () => sharing.copyPosition(node.peek().fen))}
          {way(PenTool, "analysis.share.svg", () => savePicture("svg"))}
          {way(FileDown, "analysis.share.download-san", () => sharing.download("san"))}
        </div>
      </details>
    </Sheet>
  );
}
