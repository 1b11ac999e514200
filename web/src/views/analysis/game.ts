// The game on the analysis board. An edit is made twice: to the copy on screen, and to the latest stored copy.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { analysisEdit, analysisOpen, type Edit, type StudyView } from "../../core/bridge/go.gen";
import { Model } from "../../core/model";
import { changes } from "../../data/database";
import { editsWaitingFor, queueEdit, storeEdits, unsavedGames } from "../../data/games/edits";
import { placeGame, readGame } from "../../data/games/store";
import { playerId } from "../../data/players";
import { turns } from "../../data/turns";

export type Keeping = "unkept" | "saving" | "failing" | "saved";

export class EditedGame extends Model {
  readonly view: Signal<StudyView>;
  /** The player who opened it. Their last words may still be on their way to storage after a switch. */
  readonly owner = playerId.peek();
  /** Whether My games has it. */
  readonly stored: Signal<boolean>;
  /** Whether an edit has been worth storing. */
  readonly edited = signal(false);
  readonly id: ReadonlySignal<string> = computed(() => this.view.value.entry.game.id);
  readonly keeping: ReadonlySignal<Keeping> = computed(() => {
    if (this.queued.value.size > 0) return unsavedGames.value.has(this.id.value) ? "failing" : "saving";
    return this.stored.value ? "saved" : "unkept";
  });

  /** The names of the edits that the screen has, and My games may not. */
  private readonly queued = signal<ReadonlySet<string>>(new Set());
  private readonly inTurn = turns();

  constructor(view: StudyView, stored: boolean) {
    super();
    this.view = signal(view);
    this.stored = signal(stored);
    for (const [name, { edit }] of editsWaitingFor(this.id.peek())) {
      this.noteQueued(name);
      this.show(edit).catch(() => undefined);
    }
    this.watch(() => {
      // Reading these makes the effect run again when either changes.
      changes.value;
      unsavedGames.value;
      // What is on screen stays if storage cannot be read.
      this.inTurn(() => this.followStore()).catch(() => undefined);
    });
  }

  /** Resolves once the screen has every edit so far. */
  settled(): Promise<StudyView> {
    return this.inTurn(async () => this.view.peek());
  }

  /** Makes an edit, and stores it if it is worth that. `arrive` runs as the result is shown. A refusal throws. */
  change(edit: Edit, arrive: (after: StudyView, before: StudyView) => void): Promise<void> {
    return this.inTurn(async () => {
      const before = this.view.peek();
      const after = await analysisEdit({ game: before.entry.game, edit });
      const changed = after.entry.game.pgn !== before.entry.game.pgn;
      const worthStoring = !after.idle || this.keeping.peek() !== "unkept";
      if (changed && worthStoring) {
        this.queue(edit);
        void storeEdits();
      }
      batch(() => {
        this.view.value = after;
        arrive(after, before);
      });
    });
  }

  /** Makes an edit that the screen shows ahead of Go, so it is queued before anything is awaited. */
  keep(edit: Edit): Promise<void> {
    this.queue(edit);
    void storeEdits();
    return this.show(edit);
  }

  /** Puts an edit where it outlasts the tab, in place of the one of this name, and returns its name. */
  queue(edit: Edit, replacing?: string): string {
    const { entry } = this.view.peek();
    const carried = [...editsWaitingFor(entry.game.id)].some(([name, each]) => each.entry && name !== replacing);
    // The first edit of a game that is not stored carries the game with it.
    const needed = !this.stored.peek() && !carried;
    const name = queueEdit(
      { id: entry.game.id, edit, entry: needed ? entry : undefined, owner: this.owner },
      replacing,
    );
    this.noteQueued(name);
    return name;
  }

  /** Makes an edit that has been queued to the copy on screen. */
  show(edit: Edit): Promise<void> {
    return this.inTurn(async () => {
      this.view.value = await analysisEdit({ game: this.view.peek().entry.game, edit });
    });
  }

  private noteQueued(name: string): void {
    if (!this.queued.peek().has(name)) this.queued.value = new Set([...this.queued.peek(), name]);
    this.edited.value = true;
  }

  /** Whether the screen has an edit that My games lacks. */
  private isAhead(): boolean {
    return [...editsWaitingFor(this.id.peek()).keys()].some((name) => this.queued.peek().has(name));
  }

  /** Shows the stored copy, which may have another tab's notes, once it has all of this tab's edits. */
  private async followStore(): Promise<void> {
    if (this.keeping.peek() === "unkept" || this.isAhead()) return;
    const shown = this.view.peek();
    const queued = this.queued.peek();
    const { id } = (this.stored.peek() ? shown.entry : await placeGame(shown.entry, this.owner)).game;
    const latest = await readGame(id);
    const same =
      latest?.pgn === shown.entry.game.pgn && id === shown.entry.game.id && !latest.review === !shown.entry.game.review;
    const view = latest && !same ? await analysisOpen(latest) : shown;
    if (queued !== this.queued.peek() || this.isAhead()) return;
    batch(() => {
      this.view.value = view;
      // A game that another tab has deleted comes back with the next edit.
      this.stored.value = latest !== undefined;
      this.queued.value = new Set();
    });
  }
}
