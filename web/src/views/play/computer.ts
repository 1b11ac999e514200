import { computed, signal, untracked } from "@preact/signals";
import { Refusal, reasonOf } from "../../core/bridge/errors";
import {
  bookPick,
  computerMove,
  computerReady,
  type Move,
  quickMove,
  quickReady,
  roundPlayComputer,
  roundThink,
  wideReady,
} from "../../core/bridge/go.gen";
import { sharedWorker } from "../../core/bridge/worker";
import { type Message, message } from "../../core/messages/say";
import { Model } from "../../core/model";
import { showToast } from "../../core/toasts";
import { bookFile, networkFile, wideNetworkFile } from "../../data/files";
import { apply, change, earlyMoveAge, fromOtherTab, snapshot } from "../../data/round/store";
import { playMoveSound } from "../../parts/sounds";

// An instant reply would be hard to tell from one's own move.
const LEAST_THINKING_MS = 450;
// The tab in which the player moved answers. This one does so only if that tab has gone.
const OTHER_TAB_MS = 5000;
const SECOND_TRY_MS = 200;
const BOOK_WAIT_MS = 1500;
const QUICK_DELAY_MS = 150;

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Whether a new worker may well do better. One that could not be downloaded waits for the player or the network. */
function workerWasLost(error: unknown): boolean {
  return error instanceof Refusal && (error.code === "worker.stopped" || error.code === "worker.hung");
}

/** A book that is slow to come, or does not, is done without. */
function fromBook(fen: string, seed: number, within = Number.POSITIVE_INFINITY): Promise<Move | null> {
  const picked = bookFile.with(() => bookPick({ fen, seed })).catch(() => null);
  return Promise.race([picked, pause(Math.min(BOOK_WAIT_MS, within / 10)).then(() => null)]);
}

/** Starts its clock, and returns the milliseconds that it has for the move. */
function startClock(): number {
  apply(() => roundThink());
  // A second try, after an error, finds the time used up.
  return snapshot.peek().clocks?.runs || SECOND_TRY_MS;
}

/** `waited` is how long the player has already seen their move on the board. */
async function think(abort: AbortSignal, waited: number): Promise<void> {
  const { fen, round, clocks, maxLevel, quick } = snapshot.peek();
  const { level = 0, matched } = round.seats.find(({ who }) => who === "computer") ?? {};
  const isTopLevel = level === maxLevel && !matched;
  const seed = Math.floor(Math.random() * 2 ** 53);
  if (fromOtherTab.peek()) await pause(OTHER_TAB_MS);
  let paused = pause(LEAST_THINKING_MS - waited);
  async function ask(): Promise<Move> {
    // Its clock waits until the engine has arrived. On this thread, the engine waits until the player's move is drawn.
    if (quick) await pause(QUICK_DELAY_MS - waited).then(() => networkFile.with(quickReady));
    else if (clocks?.live && isTopLevel) await wideNetworkFile.with(() => wideReady(undefined, { signal: abort }));
    else if (clocks?.live) await computerReady(undefined, { signal: abort });
    abort.throwIfAborted();
    const within = clocks?.live ? startClock() : undefined;
    if (within) paused = Promise.race([paused, pause(within / 2)]);
    if (quick) return quickMove(seed);
    const known = isTopLevel ? await fromBook(fen, seed, within) : null;
    const turn = { fen, played: round.moves.slice(-2), level, matched, seed, within };
    return known ?? wideNetworkFile.with(() => computerMove(turn, { signal: abort }));
  }
  const move = await ask().catch(async (error: unknown) => {
    if (!workerWasLost(error)) throw error;
    const second = await ask();
    showToast({ text: message("worker.restarted") });
    return second;
  });
  await paused;
  if (!abort.aborted && change(() => roundPlayComputer({ fen, move }))) playMoveSound(snapshot.peek());
  // A hint will want it. Until now it would have held the reply up.
  sharedWorker.start();
  // The network arrives while the book lasts.
  if (isTopLevel) wideNetworkFile.fetch().catch(() => {});
}

class Computer extends Model {
  /** Why it cannot move. */
  readonly failure = signal<Message | undefined>(undefined);
  private readonly tries = signal(0);

  readonly thinkAgain = (): void => {
    // Work in the background may have started another download, which would stall as the first did.
    if (!sharedWorker.running.peek()) sharedWorker.stop();
    this.tries.value++;
  };

  /** Fetches a weak opponent's network once the page's program has arrived, since the connection idles while that starts. */
  prepare(): void {
    if (snapshot.peek().quick) headStart.program.then(() => networkFile.fetch()).catch(() => {});
  }

  /** Makes it move whenever it has the turn, and drop its work whenever the question changes. */
  start(): void {
    const question = computed(() => {
      const { thinking, fen, round } = snapshot.value;
      return thinking
        ? `${round.id} ${fen} ${round.players.level} ${round.players.match} ${this.tries.value}`
        : undefined;
    });
    // Only the first answer can be to a move that was made while the page loaded.
    let waited = earlyMoveAge();
    this.watch(() => {
      this.failure.value = undefined;
      if (!question.value) return;
      const thinking = new AbortController();
      untracked(() => think(thinking.signal, waited)).catch((error: unknown) => {
        if (!thinking.signal.aborted) this.failure.value = reasonOf(error);
      });
      return (): void => thinking.abort();
    });
    waited = 0;
    const { quick, settings } = snapshot.peek();
    if (settings.computer && !quick) sharedWorker.start();
    addEventListener("online", () => this.failure.peek() && this.thinkAgain(), { signal: this.lifetime });
  }
}

/** It lives as long as the page, since it also answers while another view is shown. */
export const computer = new Computer();
