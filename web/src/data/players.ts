// Who is using the page. Every tab follows the same player.
import { computed, type ReadonlySignal } from "@preact/signals";
import { type LibraryViewer, playersIntroduce, type RecordSomeone, type RoundPlayer } from "../core/bridge/go.gen";
import { apply, snapshot } from "./round/store";

export const playerId: ReadonlySignal<string> = computed(() => snapshot.value.player);

/** The player whom an ID means. It reads a signal. */
export function playerOf(id = ""): RoundPlayer {
  return snapshot.value.players.find((player) => player.id === id || player.ids?.includes(id)) ?? { id };
}

/** Those who can be chosen. It reads a signal. */
export function presentPlayers(): readonly RoundPlayer[] {
  return snapshot.value.players.filter(({ removed }) => !removed);
}

/** A signal of a list that changes only when its items do, and not with every snapshot. */
function steadyList(read: () => readonly string[]): ReadonlySignal<readonly string[]> {
  const text = computed(() => JSON.stringify(read()));
  return computed(() => JSON.parse(text.value));
}

/** All of the current player's IDs. Someone who has come together from several devices has more than one. */
export const playerIds = steadyList(() => playerOf(playerId.value).ids ?? [playerId.value]);

/** The current player's names in imported games. */
export const aliases = steadyList(() => snapshot.value.aliases ?? []);

/** The current player, by all that a seat may call them. A model's `ask` follows a change of these. */
export function someone(): RecordSomeone {
  // Games spell an accent in its composed form, and a name that was taken in version 2 may not.
  return { ids: playerIds.value, aliases: aliases.value.map((name) => name.normalize()) };
}

/** The name that this device has in its players' IDs. */
export function deviceName(): string {
  return snapshot.peek().log.device;
}

/** Whose games to list. */
export function viewer(): LibraryViewer {
  return { ...someone(), players: snapshot.peek().players, device: deviceName() };
}

/** Call it before storing a game as the current player's. The log then knows them, even if the session is lost. */
export function introducePlayer(): void {
  apply(() => playersIntroduce());
}
