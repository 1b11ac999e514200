// Drawing on the board: by the right mouse button at any time, and by any pointer once an ink is chosen.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { DrawEdit, NodeView, RecordInk, ShapeView, Side, Square } from "../../core/bridge/go.gen";
import { squareUnder } from "../../parts/board/geometry";

const RIGHT_BUTTON = 2;

/** The keys choose the same inks as on lichess. */
function inkOf({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent): RecordInk | undefined {
  const red = shiftKey || ctrlKey;
  const blue = altKey || metaKey;
  if (red) return blue ? "Y" : "R";
  return blue ? "B" : undefined;
}

function sameSquares(one: ShapeView, other: ShapeView): boolean {
  return one.from === other.from && one.to === other.to;
}

export class Sketch {
  /** Set while the board draws and does not move. */
  readonly ink = signal<RecordInk | undefined>(undefined);
  /** The shape under the pointer, until the game has it. */
  private readonly draft = signal<ShapeView | undefined>(undefined);
  readonly shapes: ReadonlySignal<readonly ShapeView[]> = computed(() => {
    const drawn = this.node.value.shapes ?? [];
    const draft = this.draft.value;
    return draft ? [...drawn.filter((shape) => !sameSquares(shape, draft)), draft] : drawn;
  });
  private pointerId: number | undefined;

  constructor(
    private readonly node: ReadonlySignal<NodeView>,
    private readonly bottom: ReadonlySignal<Side>,
    private readonly edit: (draw: DrawEdit) => Promise<void>,
  ) {}

  readonly down = (event: PointerEvent): void => {
    const ink = this.ink.peek();
    const from = this.squareOf(event);
    if (!from || !event.isPrimary || (!ink && event.button !== RIGHT_BUTTON)) return;
    this.pointerId = event.pointerId;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    this.draft.value = { ink: inkOf(event) ?? ink ?? "G", from, to: from };
  };

  readonly move = (event: PointerEvent): void => {
    const draft = this.draft.peek();
    const to = event.pointerId === this.pointerId && this.squareOf(event);
    if (draft && to && to !== draft.to) this.draft.value = { ...draft, to };
  };

  /** Letting go beside the board draws nothing. */
  readonly up = (event: PointerEvent): void => {
    if (event.pointerId !== this.pointerId) return;
    this.pointerId = undefined;
    const draft = this.draft.peek();
    if (draft && event.type === "pointerup" && this.squareOf(event)) this.toggle(draft);
    else this.draft.value = undefined;
  };

  /** Marks a square that was chosen with the keyboard. */
  readonly mark = (square: Square): void => {
    const ink = this.ink.peek();
    if (ink) this.toggle({ ink, from: square, to: square });
  };

  readonly clear = (): void => {
    void this.edit({ erase: this.node.peek().shapes ?? [], add: [] });
  };

  /** Drawing a shape again rubs it out. */
  private toggle(shape: ShapeView): void {
    const again = this.node.peek().shapes?.some((each) => sameSquares(each, shape) && each.ink === shape.ink);
    void this.edit(again ? { erase: [shape], add: [] } : { erase: [], add: [shape] }).then(() => {
      if (this.draft.peek() === shape) this.draft.value = undefined;
    });
  }

  private squareOf(event: PointerEvent): Square | undefined {
    return squareUnder(event, event.currentTarget as HTMLElement, this.bottom.peek());
  }
}
