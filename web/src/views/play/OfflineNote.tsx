import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import { justStored } from "../../core/offline";
import { Icon } from "../../ui/icons";

export function OfflineNote(): JSX.Element {
  return (
    <div class="offline-note soft" aria-live="polite">
      {justStored.value && (
        <p>
          <Icon path="M4 13l5 5L20 7" />
          {t("app.ready-offline")}
        </p>
      )}
    </div>
  );
}
