// A review is a walk through pages, and its address names the page, so that a reload keeps the reader's place.
import type { DebriefPoint, DebriefView, Review, Side } from "../../core/bridge/go.gen";
import { navigate, route } from "../../core/route";
import { isMarked, type MarkedMove } from "../../parts/review/marks";

/** `query` is the page's part of the address. */
export type Page = { query: string } & (
  | { kind: "story" | "proof" | "end" }
  | { kind: "sequel" | "praise"; point: DebriefPoint }
  | { kind: "moment"; move: MarkedMove; place: number; count: number }
);

function momentsOf(moves: readonly MarkedMove[], queryOf: (move: MarkedMove, place: number) => string): Page[] {
  return moves.map((move, index) => {
    const place = index + 1;
    return { kind: "moment", query: queryOf(move, place), move, place, count: moves.length };
  });
}

/** The pages in order. With the ply of a mistake to practise, the moments are all of that side's exercises. */
export function pagesOf(review: Review, debrief: DebriefView, practised: number): Page[] {
  const exercises = review.moves.filter(isMarked).filter(({ mistake }) => mistake.exercise);
  const side = exercises.find(({ ply }) => ply === practised)?.side;
  const pages: Page[] = [{ kind: "story", query: "" }];
  // A proof tells for certain where the game was lost, and so takes the sequel's place.
  if (debrief.sequel && !review.deep) pages.push({ kind: "sequel", query: "sequel", point: debrief.sequel });
  if (debrief.proved.length > 0) pages.push({ kind: "proof", query: "proof" });
  if (debrief.good) pages.push({ kind: "praise", query: "praise", point: debrief.good });
  if (side) {
    const own = exercises.filter((move) => move.side === side);
    pages.push(...momentsOf(own, ({ ply }) => `practise=${ply}`));
  } else {
    const chosen = exercises.filter(({ ply }) => debrief.moments.includes(ply));
    pages.push(...momentsOf(chosen, (_, place) => `moment=${place}`));
  }
  return [...pages, { kind: "end", query: "end" }];
}

/** The page that the address names, without its choice of a side. */
export function pageQuery(query: URLSearchParams): string {
  const [name, value] = [...query].find(([key]) => key !== "side") ?? ["", ""];
  return value ? `${name}=${value}` : name;
}

/** Turns the page in place, so that the browser's Back leaves the review. */
export function turnTo(query: string, side: Side | string | null = route.peek().query.get("side")): void {
  const whole = [side && `side=${side}`, query].filter(Boolean).join("&");
  navigate(`${location.hash.split("?")[0]}${whole && "?"}${whole}`, { replace: true });
}
