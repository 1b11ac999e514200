// A long history takes the worker a moment to load. A visit does that while the player looks at the board,
// so that the first view which they open does not wait for it.
import { read } from "./database";
import { refreshIndex } from "./games/gameIndex";
import { askProgress } from "./log";
import { snapshot } from "./round/store";

/** With fewer events than this, and only one shelf of gists, the worker waits until it is needed. */
const MANY_EVENTS = 500;

export async function readyHistory(): Promise<void> {
  const isLong = snapshot.peek().log.events >= MANY_EVENTS || (await read(({ cards }) => cards.count())) > 1;
  if (!isLong) return;
  await Promise.all([askProgress(async () => undefined), refreshIndex()]);
}
