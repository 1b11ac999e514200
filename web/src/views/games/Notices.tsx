import type { ComponentChildren, JSX } from "preact";
import type { GameList } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { type Message, message, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { damagedGames } from "../../data/games/gameIndex";
import type { Marker } from "../../data/games/markers";
import { snapshot } from "../../data/round/store";
import { Button } from "../../ui/controls";
import { exportAll } from "./exporting";
import { sourceNamed } from "./importing";
import { job, report } from "./job";
import { focusList } from "./parts";
import { StorageState } from "./storage";

function Notice(props: { says: Message; problem?: boolean; children?: ComponentChildren }): JSX.Element {
  return (
    <p class={props.problem ? "games-notice problem" : "games-notice"}>
      <span>
        <Rich of={props.says} />
      </span>
      {props.children}
    </p>
  );
}

function Close({ onClose }: { onClose(): void }): JSX.Element {
  function close(): void {
    focusList();
    onClose();
  }
  return <Button onClick={close}>{t("common.close")}</Button>;
}

function interruption({ name, done, total }: Marker): Message {
  const source = sourceNamed(name);
  return done > 0
    ? message("games.storage.interrupted", { ...source, done, total })
    : message("games.storage.interrupted-at-start", source);
}

export function Notices({ list }: { list: (GameList & { persistent: boolean }) | undefined }): JSX.Element {
  const storage = useModel(() => new StorageState());
  const { total = 0, needsBackup = 0, persistent = false } = list ?? {};
  const unsaved = persistent ? "games.storage.unsaved-persistent" : "games.storage.unsaved";
  return (
    <div class="games-notices" role="status" aria-label={t("games.storage")}>
      {storage.imports.value.value?.map((marker) =>
        marker.alive ? (
          <Notice key={marker.key} says={message("games.storage.other-tab", sourceNamed(marker.name))} />
        ) : (
          <Notice key={marker.key} problem says={interruption(marker)}>
            <Close onClose={(): void => storage.closeImport(marker)} />
          </Notice>
        ),
      )}
      {damagedGames.value > 0 && (
        <Notice problem says={message("games.storage.damaged", { count: damagedGames.value })} />
      )}
      {(total > 0 || snapshot.value.log.events > 0) && storage.tellsOfEviction && (
        <Notice says={message("games.storage.safari")}>
          <Close onClose={storage.closeEviction} />
        </Notice>
      )}
      {needsBackup > 0 && !list?.about && !report.value?.owner && (
        <Notice says={message(unsaved, { count: needsBackup })}>
          <Button onClick={exportAll} disabled={job.value !== undefined}>
            {t("games.storage.back-up")}
          </Button>
        </Notice>
      )}
    </div>
  );
}
