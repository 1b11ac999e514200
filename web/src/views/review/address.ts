// A review's address names the screen within it, so that Back and a reload keep the reader's screen:
// the summary, `?moves`, `?moment=N` of the summary's, or `?practise=PLY`. `side` chooses whose summary it is.
import { navigate, route } from "../../core/route";

type ScreenQuery = Record<string, string>;

/** Marks an entry of the browser's history that was reached from another screen of the review. */
const DEEPER = "deeper in a review";

let leftFrom: unknown;

function addressOf(screen: ScreenQuery): string {
  const side = route.peek().query.get("side");
  const query = `${new URLSearchParams({ ...(side && { side }), ...screen })}`.replace(/=(?=&|$)/, "");
  return `${location.hash.split("?")[0]}${query && "?"}${query}`;
}

export function goDeeper(screen: ScreenQuery): void {
  navigate(addressOf(screen));
  history.replaceState(DEEPER, "");
}

/** Changes the screen, and leaves the way back as it is. */
export function goAcross(screen: ScreenQuery): void {
  const way: unknown = history.state;
  navigate(addressOf(screen), { replace: true });
  history.replaceState(way, "");
}

/** Returns to the screen before this one, which is `above` if the reader came by a link. */
export function goBack(above: ScreenQuery = {}): void {
  if (leftFrom === route.peek()) return; // a double click must not go back twice
  leftFrom = route.peek();
  if (history.state === DEEPER) history.back();
  else goAcross(above);
}
