// Puts the badges that were earned on the board into the log. The worker finds them in the rounds' gists.
import { badgesFind, badgesOfRound, type LogAward, logAward } from "../core/bridge/go.gen";
import { read, write } from "./database";
import { inLogTurn, storePending } from "./events";
import { refreshIndex } from "./games/gameIndex";
import { apply } from "./round/store";

/** The key in `meta` of the `VERSION` under which all the games were last searched. */
const SEARCHED = "badges searched";
/** Rises with any change to the badges that are earned on the board. */
const VERSION = 1;

function noteAwards(awards: readonly LogAward[]): Promise<void> {
  return inLogTurn(async () => {
    const known = await read(({ events }) => Promise.all(awards.map(({ event }) => events.getKey(event))));
    const fresh = awards.filter((_, index) => !known[index]);
    if (fresh.length === 0) return;
    apply(() => logAward(fresh));
    await storePending();
  });
}

/** Takes the gist of a round that has just been stored, and reads no other game. */
export async function awardBadgesOfRound(gist: string): Promise<void> {
  await noteAwards(await badgesOfRound(gist));
}

/** Searches all the games. */
export async function awardBadges(): Promise<void> {
  await refreshIndex();
  await noteAwards(await badgesFind());
  await write(({ meta }) => meta.put(VERSION, SEARCHED));
}

/** Gives people what they earned in the rounds that an earlier release stored. */
export async function awardEarlierBadges(): Promise<void> {
  if ((await read(({ meta }) => meta.get(SEARCHED))) === VERSION) return;
  if ((await read(({ games }) => games.count())) > 0) await awardBadges();
}
