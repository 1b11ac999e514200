// An import, restore or export: one at a time in a tab, going on while the player is in another view.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { reasonOf, wasCancelled } from "../../core/bridge/errors";
import type { LibraryPerson } from "../../core/bridge/go.gen";
import { type Message, message } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { showToast } from "../../core/toasts";
import { announceChange } from "../../data/database";
import { playerId } from "../../data/players";

export interface Job {
  label: Message;
  done: number;
  /** 0 until it is known. */
  total: number;
  /** Whether `done` and `total` are a percentage, and not a count of games. */
  inPercent?: boolean;
  cancel(): void;
}

/** Something to tell, with its file if there were several. */
export interface Remark {
  says: Message;
  file?: string | undefined;
}

export interface Report {
  /** Why the job, or a whole file, was given up. */
  stops?: readonly Remark[];
  summary: readonly Message[];
  failed: boolean;
  /** Why single games were left out. */
  problems?: readonly Remark[];
  /** Choices that the reader made, which the player should check. */
  notices?: readonly Remark[];
  /** The name that is likely to be the player's own. */
  owner?: LibraryPerson | undefined;
  /** Leads to the game, if there was just one. */
  only?: { id: string; label: Message } | undefined;
  /** The only player who is to see it, if it is not for everyone. */
  player?: string | undefined;
}

export const job = signal<Job | undefined>(undefined);
const lastReport = signal<Report | undefined>(undefined);

/** How the last job went, until its player has seen that and moved on. */
export const report: ReadonlySignal<Report | undefined> = computed(() => {
  const last = lastReport.value;
  return last?.player === undefined || last.player === playerId.value ? last : undefined;
});

/** Counts the places on the screen that show a report. Without one, it comes as a toast. */
let placesShown = 0;

/** Says that the screen has a place for reports, and returns what says that it has gone. */
export function showReportsInPlace(): () => void {
  placesShown++;
  return (): void => void placesShown--;
}

export function showReport(ending: Report): void {
  lastReport.value = ending;
}

/** Forgets a report that has been shown, unless a later one has taken its place. */
export function forgetReport(shown: Report | undefined): void {
  if (lastReport.peek() === shown) lastReport.value = undefined;
}

export function declineOwner(): void {
  const last = lastReport.peek();
  lastReport.value = last && { ...last, owner: undefined };
}

export function showProgress(changes: Partial<Omit<Job, "cancel">>): void {
  const running = job.peek();
  if (running) job.value = { ...running, ...changes };
}

export function whyStopped(error: unknown, signal: AbortSignal): Message {
  return signal.aborted || wasCancelled(error) ? message("error.cancelled") : reasonOf(error);
}

/** A cancellation is a stop that the player asked for. */
export function isFault(stop: Remark): boolean {
  return stop.says.id !== "error.cancelled";
}

/** Sums up a report for a player who has gone to another view. */
function tellElsewhere({ summary, stops = [], problems = [], notices = [], failed }: Report): void {
  const text = [...summary, ...stops.slice(0, 1).map(({ says }) => says)];
  const action = { label: message("games.report.show"), run: (): void => navigate("#/games") };
  const needsReading = stops.some(isFault) || problems.length + notices.length > 0;
  showToast(needsReading ? { text, problem: true, action } : { text, problem: failed });
}

export async function runJob(label: Message, work: (signal: AbortSignal) => Promise<Report>): Promise<void> {
  const running = job.peek();
  if (running) return showToast({ text: message("games.job.still-running", { job: running.label }) });
  const controller = new AbortController();
  lastReport.value = undefined;
  job.value = { label, done: 0, total: 0, cancel: (): void => controller.abort() };
  const { signal } = controller;
  const ending = await work(signal).catch(
    (error: unknown): Report => ({
      stops: [{ says: whyStopped(error, signal) }],
      summary: [],
      failed: !signal.aborted,
    }),
  );
  job.value = undefined;
  showReport(ending);
  announceChange();

  if (report.peek() && placesShown === 0) tellElsewhere(ending);
}
