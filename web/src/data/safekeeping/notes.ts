// What the page remembers about the safety of its database. The notes are in localStorage, so as to outlive it.
import { signal } from "@preact/signals";
import type { SafekeepingCount, SafekeepingTopic } from "../../core/bridge/go.gen";
import { type Message, message } from "../../core/messages/say";
import { navigate, route } from "../../core/route";
import { dismissToast, showToast } from "../../core/toasts";
import { SAFEKEEPING_PREFIX } from "../keys";
import { snapshot } from "../round/store";
import { Slots } from "../slots";

type Flag = "has-progress" | "lost" | `offered.${SafekeepingTopic}` | `closed.${SafekeepingTopic}`;

const TOAST_TOPIC = "safekeeping";

/** What is stored in these views comes from a file that the player still has, so a backup waits for work of their own. */
const VIEWS_OF_IMPORTS = ["games", "insights", "opponent"];

/** Each offer leads to Me, where a notice on the same topic has the buttons. */
const OFFERS: Readonly<Record<SafekeepingTopic, { text: Message; label: Message }>> = {
  lost: { text: message("safekeeping.lost"), label: message("safekeeping.restore") },
  "empty-app": { text: message("safekeeping.empty-app"), label: message("safekeeping.restore") },
  eviction: { text: message("safekeeping.eviction-offer"), label: message("safekeeping.show-how") },
  backup: { text: message("safekeeping.progress"), label: message("games.storage.back-up") },
};

const flags = new Slots<true>("localStorage", SAFEKEEPING_PREFIX);
const backedUpSlot = new Slots<SafekeepingCount>("localStorage", `${SAFEKEEPING_PREFIX}backed-up`);

/** Counts the changes to the notes that may change the advice. */
export const noteChanges = signal(0);

export function isNoted(flag: Flag): boolean {
  return flags.read(flag) === true;
}

export function note(flag: Flag): void {
  flags.write(flag, true);
}

export function closedTopics(): SafekeepingTopic[] {
  const topics = Object.keys(OFFERS) as SafekeepingTopic[];
  return topics.filter((topic) => isNoted(`closed.${topic}`));
}

/** How much of what is stored is in a backup. A damaged note counts as none. */
export function readBackedUp(): SafekeepingCount {
  const { events, games } = backedUpSlot.read() ?? {};
  return { events: Math.trunc(Number(events)) || 0, games: Math.trunc(Number(games)) || 0 };
}

export function writeBackedUp(count: SafekeepingCount): void {
  backedUpSlot.write("", count);
}

/** Ends a notice. A later loss is news again, and the other topics stay closed. */
export function closeTopic(topic: SafekeepingTopic): void {
  if (topic === "lost") flags.remove("lost");
  else note(`closed.${topic}`);
  noteChanges.value++;
}

/** Raises a topic in a toast, but only once on a device. */
export function offerOnce(topic: SafekeepingTopic): void {
  const { view, path } = route.peek();
  const comesTooSoon = topic === "backup" && VIEWS_OF_IMPORTS.includes(view);
  if (comesTooSoon || isNoted(`offered.${topic}`)) return;
  note(`offered.${topic}`);
  const noticeIsInView = view === "progress" && path.length === 0;
  if (noticeIsInView) return;
  const { text, label } = OFFERS[topic];
  const action = { label, run: (): void => navigate("#/progress?backup") };
  showToast({ topic: TOAST_TOPIC, text, action, problem: topic === "lost" });
}

export function withdrawOffer(): void {
  dismissToast(TOAST_TOPIC);
}

/** The database has just been made. If progress was stored before, the browser has deleted the one that held it. */
export function noteNewDatabase(): void {
  const { events, pending } = snapshot.peek().log;
  const hadProgress = isNoted("has-progress") || events > pending;
  if (!hadProgress) return;
  note("lost");
  flags.remove("has-progress");
  flags.remove("offered.lost");
  backedUpSlot.remove("");
  noteChanges.value++;
  offerOnce("lost");
}
