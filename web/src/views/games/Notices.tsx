// What My games says about the state of storage.
import type { ComponentChildren, JSX } from "preact";
import type { GameList } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { type Message, message, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { damagedGames } from "../../data/games/gameIndex";
import type { Marker } from "../../data/games/markers";
import { closeTopic } from "../../data/safekeeping/notes";
import { Button } from "../../ui/controls";
import { exportAll } from "./exporting";
import { sourceNamed } from "./importing";
import { job, report } from "./job";
import { focusList } from "./parts";
import { OtherImports, Safekeeping } from "./storage";

function Notice(props: { says: Message; problem?: boolean; children?: ComponentChildren }): JSX.Element {
  return (
    <p class={props.problem ? "games-notice problem" : "games-notice"}>
      <span>
        <Rich of={props.says} />
      </span>
      {props.children && <span class="games-notice-buttons">{props.children}</span>}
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

/** A backup is restored through the import's file input. */
function chooseBackup(): void {
  document.querySelector<HTMLInputElement>(".games input[type=file]")?.click();
}

function backupReminder(games: number, persistent: boolean): Message {
  if (games === 0) return message("safekeeping.progress");
  return message(persistent ? "games.storage.unsaved-persistent" : "games.storage.unsaved", { count: games });
}

/** With `quiet`, the reminder to back up gives way to what the view is saying. */
function Advice({ quiet }: { quiet: boolean }): JSX.Element | null {
  const advice = useModel(() => new Safekeeping()).advice.value.value;
  if (!advice?.topic) return null;
  const { topic, games, persistent } = advice;
  const busy = job.value !== undefined;
  const close = <Close onClose={(): void => closeTopic(topic)} />;
  const backUp = (
    <Button onClick={exportAll} disabled={busy}>
      {t("games.storage.back-up")}
    </Button>
  );
  const restore = (
    <Button onClick={chooseBackup} disabled={busy}>
      {t("safekeeping.restore")}
    </Button>
  );
  switch (topic) {
    case "lost":
      return (
        <Notice problem says={message("safekeeping.lost")}>
          {restore}
          {close}
        </Notice>
      );
    case "empty-app":
      return (
        <Notice says={message("safekeeping.empty-app")}>
          {restore}
          {close}
        </Notice>
      );
    case "eviction":
      return (
        <Notice says={message("games.storage.safari")}>
          {backUp}
          {close}
        </Notice>
      );
    case "backup":
      return quiet ? null : <Notice says={backupReminder(games, persistent)}>{backUp}</Notice>;
  }
}

export function Notices({ list }: { list: GameList | undefined }): JSX.Element {
  const imports = useModel(() => new OtherImports());
  return (
    <div class="games-notices" role="status" aria-label={t("games.storage")}>
      {imports.markers.value.value?.map((marker) =>
        marker.alive ? (
          <Notice key={marker.key} says={message("games.storage.other-tab", sourceNamed(marker.name))} />
        ) : (
          <Notice key={marker.key} problem says={interruption(marker)}>
            <Close onClose={(): void => imports.close(marker)} />
          </Notice>
        ),
      )}
      {damagedGames.value > 0 && (
        <Notice problem says={message("games.storage.damaged", { count: damagedGames.value })} />
      )}
      {/* The advice needs a count of all that is stored, which must not hold up the list. */}
      {list && <Advice quiet={Boolean(list.about || report.value?.owner)} />}
    </div>
  );
}
