// Who is using the page. Every tab follows the same player.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { LibraryViewer, LogProfile, RecordSomeone } from "../core/bridge/go.gen";
import { snapshot } from "./round/store";

/** The current player's ID. The device's first has none while alone and nameless. */
export const playerId: ReadonlySignal<string> = computed(() => snapshot.value.player);

/** The current player as a game names them: the device's first goes without saying. It outlasts their taking a name. */
export const playerMark: ReadonlySignal<string> = computed(() => {
  const { player, first } = snapshot.value;
  return player === first ? "" : player;
});

/** The ID of whoever a seat means. */
export function idOf(seated: string | undefined): string {
  return seated || (snapshot.value.first ?? "");
}

export function profileOf(seated: string | undefined): LogProfile {
  const id = idOf(seated);
  return snapshot.value.profiles?.find((profile) => profile.id === id) ?? { id };
}

/** Those who can be chosen. */
export function presentPlayers(): readonly LogProfile[] {
  const { player, profiles = [] } = snapshot.value;
  return [...(player ? [] : [{ id: "" }]), ...profiles.filter(({ id, removed }) => !removed || id === player)];
}

/** The current player's names in imported games, as one text, so that it changes only when they do. */
const aliasText: ReadonlySignal<string> = computed(() => JSON.stringify(snapshot.value.aliases ?? []));

export const aliases: ReadonlySignal<readonly string[]> = computed(() => JSON.parse(aliasText.value));

/** The current player, by all that a seat may call them. A model's `ask` follows a change of their names. */
export function someone(): RecordSomeone {
  const { player, first } = snapshot.peek();
  // Games spell an accent in its composed form, and a name that was taken in version 2 may not.
  return { player, first, aliases: aliases.value.map((name) => name.normalize()) };
}

/** Whose games to list. */
export function viewer(): LibraryViewer {
  const { profiles = [] } = snapshot.peek();
  return { ...someone(), names: Object.fromEntries(profiles.map(({ id, name = "" }) => [id, name])) };
}
