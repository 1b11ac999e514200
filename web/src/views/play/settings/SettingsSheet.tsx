import type { JSX } from "preact";
import { otherSide, type Side } from "../../../core/bridge/types";
import { t } from "../../../core/messages/say";
import { snapshot } from "../../../data/round/store";
import { sideOptions } from "../../../parts/board/Piece";
import { LanguageChoice } from "../../../parts/looks/LanguageChoice";
import { LooksChoice } from "../../../parts/looks/LooksChoice";
import { Button, Segmented, Switch } from "../../../ui/controls";
import { Icon, icons } from "../../../ui/icons";
import { Sheet, SheetSection } from "../../../ui/Sheet";
import { HandicapChoice } from "../handicap/HandicapChoice";
import type { Play } from "../model";

/** Each choice takes effect as it is made. */
export function SettingsSheet({ play, onClose }: { play: Play; onClose: () => void }): JSX.Element {
  const { settings } = snapshot.value;
  return (
    <Sheet title={t("play.settings")} closeLabel={t("common.close")} onClose={onClose}>
      <SheetSection title={t("play.settings.round")}>
        {settings.computer && (
          <Segmented
            legend={t("play.settings.side")}
            options={sideOptions()}
            value={settings.human}
            onChange={(human: Side): void => play.configure({ human })}
          />
        )}
        <HandicapChoice play={play} />
        <Switch
          label={t("play.settings.warnings")}
          detail={t("play.settings.warnings-detail")}
          checked={settings.warnings && !settings.fairMatch}
          disabled={settings.fairMatch}
          onChange={(warnings: boolean): void => play.configure({ warnings })}
        />
        <Switch
          label={t("play.settings.fair-match")}
          detail={t("play.settings.fair-match-detail")}
          checked={settings.fairMatch}
          onChange={(fairMatch: boolean): void => play.configure({ fairMatch })}
        />
      </SheetSection>
      <SheetSection title={t("play.settings.board")}>
        <Switch
          label={t("play.settings.sound")}
          checked={settings.sound}
          onChange={(sound: boolean): void => play.configure({ sound })}
        />
        <Button onClick={(): void => play.configure({ bottom: otherSide[settings.bottom] })}>
          <Icon path={icons.flip} />
          {t("common.flip-board")}
        </Button>
      </SheetSection>
      <SheetSection title={t("looks.title")}>
        <LooksChoice />
      </SheetSection>
      <SheetSection title={t("language.menu")}>
        <LanguageChoice />
      </SheetSection>
    </Sheet>
  );
}
