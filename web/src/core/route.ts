import { signal } from "@preact/signals";

/** `#/games/12?ply=3` has the view "games", the path ["12"] and the query ply=3. */
export interface Route {
  /** The name is empty for the round, which also owns plain anchors such as `#guide`. */
  view: string;
  path: readonly string[];
  query: URLSearchParams;
}

function currentRoute(): Route {
  // The released address of a lesson, such as #lesson-pair, opens it in the course.
  const hash = location.hash.replace(/^#(lesson-(.+))/, "#/learn/$2/$1");
  const [, path = "", query = ""] = /^#\/([^?]*)\??(.*)$/.exec(hash) ?? [];
  const [view = "", ...rest] = path.split("/");
  return { view, path: rest, query: new URLSearchParams(query) };
}

export const route = signal<Route>(currentRoute());

addEventListener("hashchange", () => {
  route.value = currentRoute();
});

/** Goes to a hash such as "#/games". With `replace`, Back skips the place that is left. */
export function navigate(hash: string, options: { replace?: boolean } = {}): void {
  if (options.replace) history.replaceState(null, "", hash);
  else history.pushState(null, "", hash);
  route.value = currentRoute();
}
