// What My games says about the state of storage.
import type { ComponentChildren, JSX } from "preact";
import { Rich } from "../../core/messages/Rich";
import { type Message, message, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { damagedGames } from "../../data/games/gameIndex";
import type { Marker } from "../../data/games/markers";
import { sourceNamed } from "../../parts/transfer/importing";
import { Button } from "../../ui/controls";
import { focusList } from "./parts";
import { OtherImports } from "./storage";

function Notice(props: { says: Message; problem?: boolean; children?: ComponentChildren }): JSX.Element {
  return (
    <p class={`games-notice card row wrap ${props.problem ? "toned-gold" : "toned-blue"}`}>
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

export function Notices(): JSX.Element {
  const imports = useModel(() => new OtherImports());
  return (
    <div class="games-notices stack" role="status" aria-label={t("games.storage")}>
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
    </div>
  );
}
