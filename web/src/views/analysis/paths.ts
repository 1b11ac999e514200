// A node has an index, which an edit may change, and a path, which holds. On the main line its index is its ply.
import type { NodeView, StudyView } from "../../core/bridge/go.gen";

export type Path = readonly string[];

export function nodeOf(view: StudyView, index: number): NodeView {
  const node = view.nodes[index];
  if (!node) throw new RangeError(`the game has no node ${index}`);
  return node;
}

/** Returns the path of the start position for an index that the game lacks. */
export function pathTo(view: StudyView, index: number): Path {
  const node = view.nodes[index];
  return node?.name ? [...pathTo(view, node.parent), node.name] : [];
}

/** The index of the furthest node along a path that the game has. */
export function follow(view: StudyView, path: Path): number {
  let index = 0;
  for (const name of path) {
    const next = nodeOf(view, index).children.find((child) => nodeOf(view, child).name === name);
    if (next === undefined) break;
    index = next;
  }
  return index;
}
