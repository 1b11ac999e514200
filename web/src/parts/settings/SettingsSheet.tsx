import { Scale, TriangleAlert, Volume2 } from "lucide-static";
import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import { configure } from "../../data/round/actions";
import { snapshot } from "../../data/round/store";
import { Switch } from "../../ui/controls";
import { Sheet, SheetSection } from "../../ui/Sheet";
import { LanguageChoice } from "../looks/LanguageChoice";
import { LooksChoice } from "../looks/LooksChoice";
import { SpeechSwitches } from "./SpeechSwitches";

/** Each choice takes effect as it is made. A round's terms have a sheet of their own, in Play. */
export function SettingsSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const { settings } = snapshot.value;
  return (
    <Sheet title={t("play.settings")} closeLabel={t("common.close")} onClose={onClose}>
      <SheetSection title={t("play.settings.round")}>
        <Switch
          icon={TriangleAlert}
          label={t("play.settings.warnings")}
          detail={t("play.settings.warnings-detail")}
          checked={settings.warnings && !settings.fairMatch}
          disabled={settings.fairMatch}
          onChange={(warnings: boolean): void => configure({ warnings })}
        />
        <Switch
          icon={Scale}
          label={t("play.settings.fair-match")}
          detail={t("play.settings.fair-match-detail")}
          checked={settings.fairMatch}
          onChange={(fairMatch: boolean): void => configure({ fairMatch })}
        />
      </SheetSection>
      <SheetSection title={t("play.settings.board")}>
        <Switch
          icon={Volume2}
          label={t("play.settings.sound")}
          checked={settings.sound}
          onChange={(sound: boolean): void => configure({ sound })}
        />
        <SpeechSwitches />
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
