import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { reasonOf } from "../../core/bridge/errors";
import {
  type Edit,
  type Move,
  type MoveView,
  type NodeView,
  type PositionView,
  positionView,
  type Side,
  type Square,
  type StudyView,
} from "../../core/bridge/go.gen";
import { otherSide } from "../../core/bridge/types";
import { type Message, message } from "../../core/messages/say";
import { Model } from "../../core/model";
import { route } from "../../core/route";
import { DOUBLE_CLICK_MS } from "../../core/timing";
import { dismissToast, showToast } from "../../core/toasts";
import { bookmarks, deletions, slotOf, unnamedLines } from "../../data/drafts";
import { PassingNote } from "../../parts/board/passingNote";
import { ownSide } from "../../parts/games/words";
import { type Comment, commentOn, firstMove } from "../../parts/review/comment";
import { isMarked, type MarkedMove } from "../../parts/review/marks";
import { Defence } from "./defence";
import { Engine } from "./engine";
import { Explorer } from "./explorer";
import { FairPlay } from "./fairPlay";
import { EditedGame } from "./game";
import type { Opened } from "./open";
import { follow, nodeOf, type Path, pathTo } from "./paths";
import { Prover } from "./prover";
import { type RankedMove, rankMoves } from "./ranking";
import { Sharing } from "./sharing";
import { Sketch } from "./sketch";
import { type Field, Typing } from "./typing";

/** What the buttons under the board are about. */
type Subject = "drawing" | "openings" | "mistake" | "proof";

/** A game on the analysis board, and the node of it that is shown. */
export class Study extends Model {
  readonly game: EditedGame;
  readonly view: ReadonlySignal<StudyView>;
  readonly typing: Typing;
  readonly fairPlay: FairPlay;
  readonly engine: Engine;
  readonly prover: Prover;
  /** Every move of the position on the board, the best first, once the engine has scored them. */
  readonly ranked: ReadonlySignal<readonly RankedMove[]> = computed(() =>
    rankMoves(this.engine.search.value.candidates ?? [], this.prover.attempt.value),
  );
  /** Set while the player tries to stop a proven win. */
  readonly defence = signal<Defence | undefined>(undefined);
  readonly sheet = signal<"share" | "engine" | undefined>(undefined);
  readonly chosenPiece = signal<Square | undefined>(undefined);
  /** Whether a move is on its way to the board, which keeps any further taps until it has come. */
  readonly awaitsMove = signal(false);
  /** The moves that the board shows ahead of the game, while one of a line is pointed at. */
  readonly preview = signal<readonly MoveView[] | undefined>(undefined);
  readonly previewing: ReadonlySignal<boolean> = computed(() => this.preview.value !== undefined);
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
  /** What the review says of the move on the board, if that is one of the game's. */
  readonly comment: ReadonlySignal<Comment | undefined> = computed(() => {
    const { review, plies } = this.view.value;
    return review && this.at.value <= plies ? commentOn(review, this.at.value) : undefined;
  });
  readonly subject: ReadonlySignal<Subject> = computed(() => {
    if (this.sketch.ink.value) return "drawing";
    if (route.value.view === "openings") return "openings";
    const hasAsked = this.engine.showsThreat.value || this.prover.seeking.value;
    return this.comment.value?.lines && !hasAsked ? "mistake" : "proof";
  });
  private readonly gamePart: Signal<string>;
  private readonly visit: number;
  /** The address that the page had when it last led here. */
  private address: string;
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
    if (opened.side === "blue" || opened.side === "red") this.bottom.value = opened.side;
    this.gamePart = signal(opened.gamePart);
    this.visit = opened.visit;
    this.address = opened.address;
    this.notices = signal(opened.notices ?? []);
    this.deletion = signal(deletions.read(this.game.id.peek()));
    this.typing = new Typing(this.game);
    this.fairPlay = new FairPlay(this.game);
    const analysed = computed(() =>
      this.position.value.outcome || this.fairPlay.barred.value || this.defence.value ? undefined : this.fen.value,
    );
    this.engine = new Engine(analysed, () => this.lastMoves());
    this.prover = new Prover(analysed, this.engine);
    this.sharing = new Sharing(this.game);
    this.explorer = new Explorer(this.fen, this.bottom, opened.filter);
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
    const parts = [
      this.game,
      this.fairPlay,
      this.engine,
      this.prover,
      this.defence.peek(),
      this.sharing,
      this.explorer,
    ];
    for (const part of parts) part?.dispose();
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
    this.preview.value = undefined;
    this.note.show(undefined);
  }

  /** Plays moves from the node on the board, as a variation where they are new. */
  play(moves: readonly Move[]): void {
    const names = moves.map(({ from, to }) => from + to);
    const path = [...this.here(), ...names];
    const reached = follow(this.view.peek(), path);
    if (pathTo(this.view.peek(), reached).length === path.length) this.goTo(reached);
    else void this.addMoves(moves);
  }

  private async addMoves(moves: readonly Move[]): Promise<void> {
    this.awaitsMove.value = true;
    await this.edit({ path: this.here(), play: moves.map(({ from, to }) => ({ from, to })) });
    this.awaitsMove.value = false;
  }

  /** Shows a line on the board. One that was listed for an earlier position is ignored. */
  showPreview(line: readonly MoveView[] | undefined): void {
    if (line && !this.engine.search.peek().candidates) return;
    if (JSON.stringify(line) !== JSON.stringify(this.preview.peek())) this.preview.value = line;
  }

  /** Adds a review's line in place of the move on the board, and shows the position after so many of its plies. */
  branchOff(line: readonly string[], plies: number): void {
    const path = pathTo(this.view.peek(), this.node.peek().parent);
    void this.edit({ path, play: line.map((name) => firstMove([name])) }, () => {
      this.path.value = this.here().slice(0, path.length + plies);
    });
  }

  defendAgainst(winner: Side): void {
    this.typing.finish();
    this.defence.value = new Defence(this.position.peek(), winner);
  }

  stopDefending(): void {
    this.defence.peek()?.dispose();
    this.defence.value = undefined;
  }

  /** What follows `#/analysis` or `#/openings` in an address of this game and position. */
  gameAddress(): string {
    // Other games open at their bookmark, but the round opens where Play shows it.
    return this.gamePart.value === "/round" ? `/round?at=${this.at.value}` : this.gamePart.value;
  }

  /** Carries on under the other tab's address, so that the search and the proofs are kept. */
  followTab(): void {
    this.address = location.hash;
    history.replaceState({ visit: this.visit }, "");
    this.engine.showsThreat.value = false;
  }

  showSheet(sheet: "share" | "engine" | undefined): void {
    this.sheet.value = sheet;
  }

  promote(): void {
    void this.edit({ path: this.here(), promote: true });
  }

  remove(): void {
    if (this.justDeleted()) return;
    this.lastDelete = performance.now();
    const path = this.here();
    void this.edit({ path, remove: true }, (before) => {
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
    void this.edit(undo, () => {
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

  private lastMoves(): Move[] {
    const node = this.node.peek();
    return [this.nodeAt(node.parent), node].flatMap(({ move }) => move ?? []);
  }

  private here(): Path {
    return pathTo(this.view.value, this.at.value);
  }

  private async edit(edit: Edit, then?: (before: StudyView) => void): Promise<void> {
    this.typing.finish();
    const arrive = (after: StudyView, before: StudyView): void => {
      this.goTo(after.current);
      then?.(before);
    };
    await this.game.change(edit, arrive).catch((error: unknown) => this.note.show(reasonOf(error)));
  }

  /** Keeps what a reload needs, and gives a game that an edit has stored its own address. */
  private keepBookmark({ source, visit, outgrown }: Opened): void {
    const { game } = this;
    let slot = slotOf(game.owner, source);
    this.watch(() => {
      const id = game.id.value;
      const ownSlot = slotOf(game.owner, id);
      const needsAddress = game.stored.value && (outgrown || game.edited.value) && slot !== ownSlot;
      if (needsAddress && location.hash === this.address) {
        // The route is not told, since it would open the game afresh under the player's hands.
        history.replaceState(history.state, "", `#/${route.peek().view}/${id}`);
        this.gamePart.value = `/${id}`;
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
