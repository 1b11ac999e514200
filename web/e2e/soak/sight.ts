// What the soak sees of the page, and what it expects of that.

import { isDeepStrictEqual } from "node:util";
import { roundIn } from "../support/round";
import { type Position, replay } from "./replay";

export type Sight = ReturnType<typeof see>;

/**
 * Runs in the page. To save a round trip it also finds the next step's target: one of the elements that match
 * `aim`, chosen by `luck`, which is from 0 to 1.
 */
export function see({ aim, luck, saveKey }: { aim: string; luck: number; saveKey: string }) {
  const all = (selector: string, within: ParentNode = document) => [...within.querySelectorAll<HTMLElement>(selector)];
  const moveOf = (button: Element) => /[a-h]\d[-x][a-h]\d/.exec(button.textContent)[0];

  /** The moves that lead to one in the analysis tree. A variation replaces the move that is written before it. */
  function pathTo(button: Element): string[] {
    const variation = button.closest(".tree-variation");
    const line = variation ? all(":scope > .tree-move", variation) : all(".tree-row > .tree-move");
    const own = line.slice(0, line.indexOf(button as HTMLElement) + 1).map(moveOf);
    if (!variation) return own;
    const outer = variation.parentElement.closest(".tree-variation");
    const replaced = (outer ? all(":scope > .tree-move", outer) : all(".tree-row > .tree-move")).findLast(
      (each) => each.compareDocumentPosition(variation) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    return [...pathTo(replaced).slice(0, -1), ...own];
  }

  const grid = document.querySelector("#app [role=grid]");
  const cells = grid ? all("[role=gridcell]", grid) : [];
  const buttons = all("#app .moves button.move");
  const shown = buttons.findIndex((button) => button.ariaCurrent) + 1;
  const inTree = document.querySelector(".tree-move[aria-current]");
  const targets = all(aim).filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const target = targets[Math.floor(luck * targets.length)];
  target?.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x = 0, y = 0, width = 0, height = 0 } = target?.getBoundingClientRect() ?? {};
  return {
    hash: location.hash,
    language: document.documentElement.lang,
    board: grid?.ariaLabel,
    names: cells.map((cell) => cell.ariaLabel),
    drawn: cells.map((cell) =>
      all(".piece", cell)
        .map((piece) => (piece.style.transform ? "adrift" : piece.classList.contains("blue") ? "Blue" : "Red"))
        .join(),
    ),
    listed: buttons.map(moveOf),
    played: inTree ? pathTo(inTree) : buttons.slice(0, shown).map(moveOf),
    save: localStorage.getItem(saveKey),
    problems: all(".toast.problem").map((toast) => toast.textContent),
    target: target && { x, y, width, height, text: target.ariaLabel ?? target.textContent.trim().slice(0, 30) },
  };
}

/** The boards that stand beside a list of their moves. */
const LISTED_BOARDS = ["Board", "Analysis board"];

/** Checks sights. It remembers where each game began, since a stored game's start is not on the screen. */
export class Referee {
  private readonly starts: Set<string>;

  constructor(private readonly usualStart: string) {
    this.starts = new Set([usualStart]);
  }

  /** Returns the position on the board, if it has a move list, or throws what is wrong. */
  check(sight: Sight): Position | undefined {
    const round = sight.save ? roundIn(sight.save) : { start: this.usualStart, moves: "" };
    const setUp = new URLSearchParams(sight.hash.split("?")[1]).get("fen")?.replaceAll("_", " ");
    this.starts.add(round.start).add(setUp ?? round.start);

    const named = sight.names.map((name) => /(Blue|Red) piece/.exec(name)?.[1] ?? "");
    if (!isDeepStrictEqual(sight.drawn, named)) throw new Error(`drawn as ${sight.drawn} but named ${named}`);
    if (!LISTED_BOARDS.includes(sight.board)) return undefined;

    const pieces = Object.fromEntries(
      sight.names.map((name, index) => [name.slice(0, 2), named[index]]).filter(([, side]) => side),
    );
    const starts = sight.board === "Board" ? [round.start] : [...this.starts];
    const position = starts
      .map((start) => replay(start, sight.played))
      .find((each) => isDeepStrictEqual(each?.pieces, pieces));
    if (!position) throw new Error(`${sight.board} shows ${JSON.stringify(pieces)} after "${sight.played}"`);

    const listed = sight.listed.map((move) => move.replace(/[-x]/, "")).join(" ");
    if (sight.board === "Board" && listed !== round.moves) throw new Error(`listed ${listed}, saved ${round.moves}`);
    return position;
  }
}
