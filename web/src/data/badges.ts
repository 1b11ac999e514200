// Puts the badges that were earned on the board into the log. The worker finds them in the stored rounds,
// in the background, and looks at each round once.
import { badgesFind, logAward } from "../core/bridge/go.gen";
import { read, write } from "./database";
import { inLogTurn, storePending } from "./events";
import { refreshIndex } from "./games/gameIndex";
import { apply } from "./round/store";
import { turns } from "./turns";

/** The key in `meta` of the list of wins that have been examined. */
const EXAMINED = "badges examined";

const inTurn = turns();

async function readExamined(): Promise<number[] | undefined> {
  const examined = await read(({ meta }) => meta.get(EXAMINED));
  return Array.isArray(examined) ? examined : undefined;
}

/** Call it once rounds have been stored. */
export function awardBadges(): Promise<void> {
  return inTurn(async () => {
    await refreshIndex();
    const { awards, examined } = await badgesFind((await readExamined()) ?? []);
    await inLogTurn(async () => {
      const known = await read(({ events }) => Promise.all(awards.map(({ event }) => events.getKey(event))));
      const fresh = awards.filter((_, index) => !known[index]);
      if (fresh.length === 0) return;
      apply(() => logAward(fresh));
      await storePending();
    });
    await write(({ meta }) => meta.put(examined, EXAMINED));
  });
}

/** Gives people what they earned in the rounds that an earlier release stored. */
export async function awardEarlierBadges(): Promise<void> {
  if (await readExamined()) return;
  if ((await read(({ games }) => games.count())) > 0) await awardBadges();
}
