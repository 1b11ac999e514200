// Reviews many games in the background. Only the order is stored: what is left to do follows from My games.
import { effect, signal, untracked } from "@preact/signals";
import { inSpareTime } from "../../core/bridge/background";
import { reasonOf } from "../../core/bridge/errors";
import {
  gamesBacklog,
  gamesUnreviewed,
  type LibraryBacklog,
  type LibraryQuery,
  type LibraryUnreviewed,
  type LibraryViewer,
  type ReviewStretch,
  reviewJoin,
  reviewPlan,
  reviewStretch,
} from "../../core/bridge/go.gen";
import { workersAllowed } from "../../core/bridge/pool";
import { WorkerClient } from "../../core/bridge/worker";
import { type Message, message } from "../../core/messages/say";
import { navigate, route } from "../../core/route";
import { showToast } from "../../core/toasts";
import { REVIEWING_KEY } from "../keys";
import { playerId, viewer } from "../players";
import { Slots } from "../slots";
import { askGames } from "./gameIndex";
import { readGame, saveReview } from "./store";

/** An order to review so many of one player's newest games. */
export interface Order {
  viewer: LibraryViewer;
  newest: number;
  /** Chooses the games of a list. Without it, they are the player's own. */
  query?: LibraryQuery | undefined;
}

/** Each player has an order of their own. */
const stored = new Slots<Omit<Order, "viewer">>("localStorage", REVIEWING_KEY);
let running: AbortController | undefined;

export const order = signal<Order | undefined>(undefined);
/** The milliseconds that a move takes, once this tab has reviewed a game. */
export const pace = signal<number | undefined>(undefined);
/** Why the last order was given up. */
export const reviewingProblem = signal<Message | undefined>(undefined);

export function backlogOf(wanted: Order): Promise<LibraryBacklog> {
  return askGames(() => gamesBacklog(wanted));
}

/** Returns the milliseconds of work, without those spent giving way. */
async function reviewGame(id: string, worker: WorkerClient, abort: AbortSignal): Promise<number> {
  const pgn = (await readGame(id))?.pgn;
  if (pgn === undefined) return 0;
  const options = { worker, signal: abort };
  const stretches: ReviewStretch[] = [];
  let worked = 0;
  const count = await reviewPlan({ pgn }, options);
  while (stretches.length < count) {
    await inSpareTime(abort, async (turn) => {
      const began = performance.now();
      stretches.push(await reviewStretch({ pgn, index: stretches.length }, { worker, signal: turn }));
      worked += performance.now() - began;
    });
  }
  await saveReview(id, (await reviewJoin({ pgn, stretches }, options)).review, worker);
  return worked;
}

async function reviewAll(waiting: LibraryUnreviewed[], abort: AbortSignal): Promise<void> {
  // One core is left to the player.
  const lanes = Math.min(Math.max(workersAllowed() - 1, 1), waiting.length);
  let worked = 0;
  let plies = 0;
  async function lane(): Promise<void> {
    const worker = new WorkerClient();
    try {
      for (let game = waiting.shift(); game && !abort.aborted; game = waiting.shift()) {
        const took = await reviewGame(game.id, worker, abort);
        worked += took;
        plies += game.plies;
        pace.value = worked / plies / lanes;
      }
    } finally {
      worker.stop();
    }
  }
  await Promise.all(Array.from({ length: lanes }, lane));
}

async function carryOut(wanted: Order, abort: AbortSignal): Promise<void> {
  await reviewAll([...(await askGames(() => gamesUnreviewed(wanted)))], abort);
  if (abort.aborted) return;
  stopReviewing();
  // These views show what the reviews found.
  if (["insights", "opponent"].includes(route.peek().view)) return;
  const action = { label: message("app.view.insights"), run: (): void => navigate("#/insights") };
  showToast({ text: message("reviewing.done"), action });
}

/** The name under which the current player's order is stored, or would be. */
function ownSlot(): string {
  // Version 2 kept one order for the device, under no name.
  return stored.names().includes("") ? "" : playerId.peek();
}

/** Follows the current player's order. Of several tabs one works, and the next takes over when that is closed. */
export function resumeReviewing(): void {
  const { newest, query } = stored.read(ownSlot()) ?? {};
  const wanted = newest === undefined ? undefined : { viewer: untracked(viewer), newest, query };
  if (JSON.stringify(wanted) === JSON.stringify(order.peek())) return;
  running?.abort();
  order.value = wanted;
  if (!wanted) return;
  running = new AbortController();
  const { signal: abort } = running;
  const work = (): Promise<void> => carryOut(wanted, abort);
  // Plain HTTP has no locks. Two tabs may then review the same game, with the same result.
  (navigator.locks?.request(REVIEWING_KEY, { signal: abort }, work) ?? work()).catch((error: unknown) => {
    if (abort.aborted) return;
    stopReviewing();
    reviewingProblem.value = reasonOf(error);
  });
}

export function startReviewing(newest: number, query?: LibraryQuery): void {
  reviewingProblem.value = undefined;
  stored.write(ownSlot(), { newest, query });
  resumeReviewing();
}

export function stopReviewing(): void {
  stored.remove(ownSlot());
  resumeReviewing();
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(REVIEWING_KEY)) resumeReviewing();
});

// A player's reviews wait while someone else is playing, and go on when they come back.
effect(() => {
  playerId.value;
  reviewingProblem.value = undefined;
  untracked(resumeReviewing);
});
