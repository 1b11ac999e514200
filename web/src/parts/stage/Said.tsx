// How the coach speaks of the board. It points at whatever a sentence names, and to a beginner it only points.
import { computed } from "@preact/signals";
import { createContext, Fragment, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { hasWording } from "../../core/messages/catalogue";
import { Rich } from "../../core/messages/Rich";
import { type Message, type MessageId, t } from "../../core/messages/say";
import { snapshot } from "../../data/round/store";
import type { Arrow, Mark, Tone } from "../board/Board";

const SQUARE = /^[a-h][1-8]$/;
const MOVE = /^([a-h][1-8])[-x]([a-h][1-8])$/;

const beginner = computed((): boolean => snapshot.value.standing.beginner === true);

/** Says whether the coach below it only points, for a screen that knows its reader better than the log does. */
export const Pointing = createContext<boolean | undefined>(undefined);

/** A message's twin says "this piece" where the message names a square. */
function twinOf({ id, values }: Message): Message | undefined {
  const twin = `pointed.${id}`;
  return hasWording(twin) ? { id: twin as MessageId, values } : undefined;
}

function Sentence({ of }: { of: Message }): JSX.Element {
  const pointing = useContext(Pointing) ?? beginner.value;
  const twin = pointing ? twinOf(of) : undefined;
  if (!twin) return <Rich of={of} />;
  // Pointing is no use to a screen reader, which is still given the squares.
  return (
    <>
      <span class="visually-hidden">
        <Rich of={of} />
      </span>
      <span aria-hidden="true">
        <Rich of={twin} />
      </span>
    </>
  );
}

/** Draws whole sentences in a speaker's bubble. The board must show their `pointersOf`. */
export function Said({ of }: { of: Message | readonly Message[] }): JSX.Element {
  // Not every language puts a space between two sentences.
  const gap = t("common.sentences", { first: "", next: "" });
  return (
    <>
      {[of].flat().map((said, index) => (
        <Fragment key={`${index} ${said.id}`}>
          {index > 0 && gap}
          <Sentence of={said} />
        </Fragment>
      ))}
    </>
  );
}

export interface Pointers {
  marks: Mark[];
  arrows: Arrow[];
}

/** Gives a mark for each square that some sentences name, and an arrow for each move. */
export function pointersOf(sentences: readonly Message[], tone: Tone = "info"): Pointers {
  const pointers: Pointers = { marks: [], arrows: [] };
  const values: unknown[] = sentences.flatMap((said) => Object.values(said.values ?? {}).flat());
  for (const value of new Set(values.map(String))) {
    const [, from, to] = MOVE.exec(value) ?? [];
    if (from && to) pointers.arrows.push({ from, to, tone });
    else if (SQUARE.test(value)) pointers.marks.push({ square: value, tone });
  }
  return pointers;
}
