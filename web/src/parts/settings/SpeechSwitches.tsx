import { MessageCircle, Speech } from "lucide-static";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../core/messages/say";
import { configure } from "../../data/round/actions";
import { snapshot } from "../../data/round/store";
import { Switch } from "../../ui/controls";
import { findVoices, voice } from "../stage/voice";

/** Whether the opponents talk, and whether all that is said is read aloud. */
export function SpeechSwitches(): JSX.Element {
  const { computer, noRemarks, readAloud } = snapshot.value.settings;
  useEffect(findVoices, []);
  return (
    <>
      {computer && (
        <Switch
          icon={MessageCircle}
          label={t("settings.remarks")}
          checked={!noRemarks}
          onChange={(talks: boolean): void => configure({ noRemarks: !talks })}
        />
      )}
      {voice.value && (
        <Switch
          icon={Speech}
          label={t("settings.read-aloud")}
          checked={readAloud === true}
          onChange={(always: boolean): void => configure({ readAloud: always })}
        />
      )}
    </>
  );
}
