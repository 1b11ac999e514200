// Holds the latest snapshot, and keeps Go's session, the stored save and other tabs in step.
import { batch, signal } from "@preact/signals";
import { wasRefused } from "../../core/bridge/errors";
import { type MoveArgs, roundLoad, roundPlay, type Snapshot, type Update } from "../../core/bridge/go.gen";
import { message } from "../../core/messages/say";
import { showToast } from "../../core/toasts";
import { EARLY_KEY, SAVE_KEY } from "../keys";
import { Slots } from "../slots";
import { keepPicture, readChangedSave, readPicture, setAside, stopSaving, writeSave } from "./storage";
import { takeOverOldPuzzles, takeOverOldSave } from "./version1";

export const snapshot = signal<Snapshot>(readPicture());
/** False while `snapshot` is only a picture, drawn before Go has loaded. */
export const ready = signal(false);
/** Whether the latest change came from another tab. */
export const fromOtherTab = signal(false);

const storedEarlyMove = new Slots<MoveArgs>("localStorage", EARLY_KEY);
/** A move that was made before Go had loaded. It is shown at once, and stored so that a reload doesn't lose it. */
export const earlyMove = signal(storedEarlyMove.read());

/** All that the player has done before Go has loaded, in the order in which they did it. */
const waiting: Array<() => void> = earlyMove.peek() ? [playEarlyMove] : [];
let save = "";
let movedEarlyAt: number | undefined;

/** The session in its save format, for a backup. */
export function currentSave(): string {
  followOtherTab();
  return save;
}

function show(update: Update, remote: boolean): void {
  save = update.save;
  batch(() => {
    fromOtherTab.value = remote;
    snapshot.value = update.snapshot;
  });
}

/** Loads the stored save, if there is one that this tab has not seen and can read. */
function loadChangedSave(): Update | undefined {
  const stored = readChangedSave();
  if (stored === undefined) return undefined;
  try {
    return roundLoad({ save: stored });
  } catch (error) {
    if (!wasRefused(error)) throw error;
    if (error.code === "round.newer-save" && ready.peek()) {
      stopSaving();
      const action = { label: message("common.reload"), run: (): void => location.reload() };
      showToast({ problem: true, text: message("store.newer-tab"), action });
    } else {
      setAside(SAVE_KEY, stored, error.reason);
      if (ready.peek()) writeSave(save);
    }
    return undefined;
  }
}

/** Shows what another tab has saved, and reports whether that changed the round. */
function followOtherTab(): boolean {
  const update = loadChangedSave();
  if (!update) return false;
  const before = snapshot.peek();
  const after = update.snapshot;
  const isSame = before.fen === after.fen && before.round.outcome?.by === after.round.outcome?.by;
  show(update, true);
  if (!isSame) showToast({ text: message("store.round-updated") });
  return !isSame;
}

function keep(update: Update): void {
  if (update.save !== save) {
    writeSave(update.save);
    keepPicture(update.snapshot);
  }
  show(update, false);
}

/**
 * Makes a request about the round that the player sees, then saves and shows the result; a refusal throws.
 * If another tab has changed the round in the meantime, that is shown and the request is dropped.
 */
export function change(request: (current: Snapshot) => Update): boolean {
  if (followOtherTab()) return false;
  keep(request(snapshot.peek()));
  return true;
}

/** Like `change`, for a request that is right whatever another tab has done. */
export function apply(request: () => Update): void {
  followOtherTab();
  keep(request());
}

/** Runs an action now or, in order, as soon as the round has loaded, so that no early tap is lost. */
export function whenReady(action: () => void): void {
  if (ready.peek()) action();
  else waiting.push(action);
}

/** Shows a move that the snapshot lists as legal, and has Go play it in its turn once Go has loaded. */
export function moveEarly(early: MoveArgs): void {
  storedEarlyMove.write("", early);
  earlyMove.value = early;
  movedEarlyAt = performance.now();
  whenReady(playEarlyMove);
}

/** The milliseconds for which an early move has been on the board, or 0 if this visit had none. */
export function earlyMoveAge(): number {
  return movedEarlyAt === undefined ? 0 : performance.now() - movedEarlyAt;
}

function playEarlyMove(): void {
  const early = earlyMove.peek();
  try {
    if (early) change(() => roundPlay(early));
  } catch (error) {
    // A refusal means that another tab has played this move, or some other.
    if (!wasRefused(error)) throw error;
  } finally {
    storedEarlyMove.remove("");
    earlyMove.value = undefined;
  }
}

/** A first visit's session is stored at once, since all else that is stored names its player. */
function startSession(): Update {
  const update = roundLoad({ save: null });
  writeSave(update.save);
  return update;
}

/** Opens the saved session. Go must have loaded. */
export function openSession(): void {
  const opened = loadChangedSave() ?? takeOverOldSave() ?? startSession();
  const update = takeOverOldPuzzles() ?? opened;
  // A picture that is still true need not be drawn again.
  const isPictured = JSON.stringify(update.snapshot) === JSON.stringify(snapshot.peek());
  batch(() => {
    show(isPictured ? { ...update, snapshot: snapshot.peek() } : update, false);
    ready.value = true;
    keepPicture(update.snapshot);
    for (const action of waiting.splice(0)) action();
  });
  addEventListener("storage", ({ key }: StorageEvent): void => {
    if (key === SAVE_KEY) followOtherTab();
  });
  // A page in the back-forward cache hears no storage events.
  addEventListener("pageshow", followOtherTab);
}
