import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import { describePieces } from "../../parts/board/Piece";
import { Button } from "../../ui/controls";
import type { Study } from "./study";

export function SharePanel({ study }: { study: Study }): JSX.Element {
  const { sharing, at, node } = study;
  function savePicture(kind: "svg" | "png"): void {
    const { pieces } = study.position.peek();
    const { move, shapes } = node.peek();
    const label = describePieces(pieces);
    sharing.savePicture(kind, { pieces, label, shapes, lastMove: move, orientation: study.bottom.peek() });
  }
  return (
    <section class="card share" aria-labelledby="analysis-share">
      <h3 id="analysis-share" class="field-label">
        {t("analysis.share")}
      </h3>
      <div class="button-row">
        <Button onClick={(): void => sharing.copyLink(at.peek())}>{t("analysis.share.copy-link")}</Button>
        <Button onClick={(): void => sharing.copyGame()}>{t("analysis.share.copy-game")}</Button>
        <Button onClick={(): void => sharing.copyPosition(node.peek().fen)}>{t("analysis.share.copy-position")}</Button>
        <Button onClick={(): void => sharing.download("pgn")}>{t("analysis.share.download")}</Button>
        <Button onClick={(): void => savePicture("png")}>{t("analysis.share.png")}</Button>
        <Button onClick={(): void => savePicture("svg")}>{t("analysis.share.svg")}</Button>
        <Button onClick={(): void => sharing.print()}>{t("common.print")}</Button>
        <Button onClick={(): void => sharing.download("san")}>{t("analysis.share.download-san")}</Button>
      </div>
    </section>
  );
}
