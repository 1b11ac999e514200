import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { reasonOf } from "../../core/bridge/errors";
import {
  type Edit,
  type Move,
  type NodeView,
  type PositionView,
  positionView,
  type Side,
  type StudyView,
} from "../../core/bridge/go.gen";
import { otherSide } from "../../core/bridge/types";
import { type Message, message } from "../../core/messages/say";
import { Model } from "../../core/model";
import { DOUBLE_CLICK_MS } from "../../core/timing";
import { dismissToast, showToast } from "../../core/toasts";
import { bookmarks, deletions, slotOf, unnamedLines } from "../../data/drafts";
import { PassingNote } from "../../parts/board/BoardNote";
import { ownSide } from "../../parts/games/words";
import { isMarked, type MarkedMove } from "../../parts/review/marks";
import { Engine } from "./engine";
import { Explorer } from "./explorer";
import { FairPlay } from "./fairPlay";
import { EditedGame } from "./game";
import type { Opened } from "./open";
import { follow, nodeOf, type Path, pathTo } from "./paths";
import { Sharing } from "./sharing";
import { Sketch } from "./sketch";
import { type Field, Typing } from "./typing";

/** A game on the analysis board, and the node of it that is shown. */
export class Study extends Model {
  readonly game: EditedGame;
  readonly view: ReadonlySignal<StudyView>;
  readonly typing: Typing;
  readonly fairPlay: FairPlay;
  readonly engine: Engine;
  readonly sharing: Sharing;
  readonly explorer: Explorer;
  readonly sketch: Sketch;
  readonly bottom: Signal<Side>;
  readonly note = new PassingNote();
  /** What the reader had to tell about the game's text. */
  readonly notices: Signal<readonly Message[]>;
  /** The edit that undoes the latest deletion. */
  readonly deletion: Signal<Edit | undefined>;

  private readonly usualBottom: Side;
  private readonly path: Signal<Path>;
  /** The index of the node on the board. */
  readonly at: ReadonlySignal<number> = computed(() => follow(this.view.value, this.path.value));
  readonly node: ReadonlySignal<NodeView> = computed(() => this.nodeAt(this.at.value));
  private readonly fen: ReadonlySignal<string> = computed(() => this.node.value.fen);
  readonly position: ReadonlySignal<PositionView> = computed(() => positionView({ fen: this.fen.value }));
  /** The PGN of a study that is only one line of moves, and is not in My games. */
  private readonly unnamedLine: ReadonlySignal<string | undefined> = computed(() => {
    const { entry, idle } = this.view.value;
    return idle && !this.game.stored.value ? entry.game.pgn : undefined;
  });
  private lastDelete = -DOUBLE_CLICK_MS;

  constructor(opened: Opened) {
    super();
    this.game = new EditedGame(opened.view, opened.stored);
    this.view = this.game.view;
    this.path = signal(opened.path);
    this.usualBottom = ownSide(opened.view.summary) ?? "blue";
    this.bottom = signal(opened.flipped ? otherSide[this.usualBottom] : this.usualBottom);
    this.notices = signal(opened.notices ?? []);
    this.deletion = signal(deletions.read(this.game.id.peek()));
    this.typing = new Typing(this.game);
    this.fairPlay = new FairPlay(this.game);
    this.engine = new Engine(() =>
      this.position.value.outcome || this.fairPlay.barred.value ? undefined : this.fen.value,
    );
    this.sharing = new Sharing(this.game);
    this.explorer = new Explorer(this.fen, this.bottom);
    this.sketch = new Sketch(this.node, this.bottom, (draw) =>
      // Storing the edit meets the same failure, and reports it.
      this.game.keep({ path: this.here(), draw }).catch(() => undefined),
    );
    this.keepBookmark(opened);
    this.keepUnnamedLine(opened);
  }

  override dispose(): void {
    this.typing.finish();
    // The toast's Undo needs this board. A player who comes back finds a button that does the same.
    dismissToast("moves-deleted");
    for (const part of [this.game, this.fairPlay, this.engine, this.sharing, this.explorer]) part.dispose();
    super.dispose();
  }

  nodeAt(index: number): NodeView {
    return nodeOf(this.view.value, index);
  }

  /** What the review says of a node's move, if that is a marked one of the game. */
  mistakeAt(index: number): MarkedMove["mistake"] | undefined {
    const move = this.view.value.review?.moves[index - 1];
    return move && isMarked(move) ? move.mistake : undefined;
  }

  goTo(index: number | undefined): void {
    if (index === undefined) return;
    this.typing.finish();
    this.path.value = pathTo(this.view.peek(), index);
    this.note.show(undefined);
  }

  /** Plays a move from the node on the board, as a variation if it is new. */
  play({ from, to }: Move): void {
    const known = this.node.peek().children.find((child) => this.nodeAt(child).name === from + to);
    if (known === undefined) this.edit({ path: this.here(), play: [{ from, to }] });
    else this.goTo(known);
  }

  promote(): void {
    this.edit({ path: this.here(), promote: true });
  }

  remove(): void {
    if (this.justDeleted()) return;
    this.lastDelete = performance.now();
    const path = this.here();
    this.edit({ path, remove: true }, (before) => {
      const undo = { path, putBack: { ...before.entry.game, review: undefined } };
      this.deletion.value = undo;
      deletions.write(this.game.id.peek(), undo);
      const action = { label: message("common.undo"), run: (): void => this.putBack(undo) };
      showToast({ topic: "moves-deleted", text: message("analysis.deleted"), action });
    });
  }

  undoDeletion(): void {
    const undo = this.deletion.peek();
    // The button appears where Delete was, so a double click would press it.
    if (undo && !this.justDeleted()) this.putBack(undo);
  }

  private justDeleted(): boolean {
    return performance.now() - this.lastDelete < DOUBLE_CLICK_MS;
  }

  private putBack(undo: Edit): void {
    this.edit(undo, () => {
      this.deletion.value = undefined;
      deletions.remove(this.game.id.peek());
      dismissToast("moves-deleted");
    });
  }

  /** The comment on the node that is shown. A comment that is being typed keeps its node, even if another tab deletes that move. */
  commentField(): Field {
    const path = this.typing.holds(this.path.value.join()) ? this.path.value : this.here();
    const editFor = (words: string, seen: readonly string[]): Edit => ({ path, comment: { words, seen } });
    return { key: path.join(), text: this.node.value.comment ?? "", editFor };
  }

  nameField(): Field {
    return {
      key: "name",
      text: this.view.value.entry.game.name ?? "",
      editFor: (name: string): Edit => ({ path: [], name }),
    };
  }

  private here(): Path {
    return pathTo(this.view.value, this.at.value);
  }

  private edit(edit: Edit, then?: (before: StudyView) => void): void {
    this.typing.finish();
    const arrive = (after: StudyView, before: StudyView): void => {
      this.goTo(after.current);
      then?.(before);
    };
    this.game.change(edit, arrive).catch((error: unknown) => this.note.show(reasonOf(error)));
  }

  /** Keeps what a reload needs, and gives a game that an edit has stored its own address. */
  private keepBookmark({ source, address, visit, outgrown }: Opened): void {
    const { game } = this;
    let slot = slotOf(game.owner, source);
    this.watch(() => {
      const id = game.id.value;
      const ownSlot = slotOf(game.owner, id);
      const needsAddress = game.stored.value && (outgrown || game.edited.value) && slot !== ownSlot;
      if (needsAddress && location.hash === address) {
        // The route is not told, since it would open the game afresh under the player's hands.
        history.replaceState(history.state, "", `#/analysis/${id}`);
        bookmarks.remove(slot);
        slot = ownSlot;
      }
      const flipped = this.bottom.value !== this.usualBottom;
      bookmarks.write(slot, { at: this.path.value, visit, id, pgn: this.unnamedLine.value, flipped });
    });
  }

  /** Keeps a line that is not in My games for the player's next visit, until it is deleted or becomes a study. */
  private keepUnnamedLine({ source, given }: Opened): void {
    const slot = slotOf(this.game.owner, source);
    let before = this.unnamedLine.peek();
    this.watch(() => {
      const line = this.unnamedLine.value;
      // Another tab may have left a later line, which only a change made here replaces.
      const left = unnamedLines.read(slot);
      if (line === before && left !== undefined) return;
      if (line !== undefined && line !== given) unnamedLines.write(slot, line);
      else if (left === before) unnamedLines.remove(slot);
      before = line;
    });
  }
}
