import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import { playerId, playerOf } from "../../data/players";
import { ready } from "../../data/round/store";
import { lazy } from "../loading";
import { PlayerFace } from "./Face";
import { isToldApart, nameOf } from "./names";

const Sheet = lazy(async () => (await import("./PlayersSheet")).PlayersSheet);
const open = signal(false);

export function openPlayers(): void {
  open.value = true;
}

function close(): void {
  open.value = false;
}

/** Says who is playing, and opens the list of players. */
export function PlayerButton(): JSX.Element {
  const player = playerOf(playerId.value);
  const name = isToldApart() ? nameOf(player) : undefined;
  return (
    <button
      type="button"
      class="player-button"
      aria-haspopup="dialog"
      aria-label={name && t("players.button", { name })}
      onClick={openPlayers}
    >
      <PlayerFace face={player.face} />
      <span>{name ?? t("players.title")}</span>
    </button>
  );
}

export function PlayersDialog(): JSX.Element | null {
  return open.value && ready.value ? <Sheet onClose={close} /> : null;
}
