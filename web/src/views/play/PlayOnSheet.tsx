import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import { Ladder } from "../../parts/opponents/Ladder";
import { Button } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import type { Play } from "./model";

/** Chooses whom to go on against, in a new round from the position on the board. */
export function PlayOnSheet({ play }: { play: Play }): JSX.Element {
  return (
    <Sheet title={t("play.play-on")} closeLabel={t("common.close")} onClose={play.closeSheet}>
      <p class="sheet-note">{t("play.play-on.about")}</p>
      <div class="button-row">
        <Button onClick={(): void => play.playOnFromHere(undefined)}>{t("play.two-players")}</Button>
      </div>
      <Ladder onChoose={play.playOnFromHere} />
    </Sheet>
  );
}
