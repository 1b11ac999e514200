import { signal } from "@preact/signals";
import { Settings } from "lucide-static";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages/say";
import { playerId, playerOf } from "../../data/players";
import { faceNamed } from "../../parts/faces";
import { nameOf } from "../../parts/players/names";
import { PlayersSheet } from "../../parts/players/PlayersSheet";
import { SettingsSheet } from "../../parts/settings/SettingsSheet";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";

// The view starts afresh for another player. These two outlast that, so that the sheet and the focus stay where they were.
const sheet = signal<"players" | "settings" | undefined>(undefined);
let hasSwitched = false;

function closeSheet(): void {
  sheet.value = undefined;
}

function opener(which: "players" | "settings"): () => void {
  return (): void => {
    sheet.value = which;
  };
}

function Header(): JSX.Element {
  const player = playerOf(playerId.value);
  const name = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (hasSwitched) name.current?.querySelector("button")?.focus();
    return (): void => {
      hasSwitched = playerId.peek() !== player.id;
      if (!hasSwitched) closeSheet();
    };
  }, []);
  return (
    <header class="row me-profile">
      <Art src={faceNamed(player.face)} />
      <div ref={name} class="grow">
        <h2 class="title own-text">
          <bdi>{nameOf(player)}</bdi>
        </h2>
        <Button kind="quiet" onClick={opener("players")}>
          {t("me.switch")}
        </Button>
      </div>
      <Button icon={Settings} label={t("play.settings")} onClick={opener("settings")} />
    </header>
  );
}

/** Who is playing, and the ways to the players and the settings. */
export function Profile(): JSX.Element {
  const [shownFor] = useState(playerId.peek());
  function close(): void {
    // A dialog also reports a close when it goes with the last player's view.
    if (playerId.peek() === shownFor) closeSheet();
  }
  return (
    <>
      <Header />
      {sheet.value === "players" && <PlayersSheet onClose={close} />}
      {sheet.value === "settings" && <SettingsSheet onClose={close} />}
    </>
  );
}
