import type { JSX } from "preact";
import type { Snapshot } from "../../../core/bridge/go.gen";
import { type Message, message, say, t } from "../../../core/messages/say";
import { opponentName } from "../../../parts/opponents/opponents";
import { headToHead } from "../words";
import "./end.css";

export { Celebration } from "./Celebration";

function ratingChange({ standing: { rating, change }, round }: Snapshot): Message | undefined {
  if (!round.players.computer) return undefined;
  if (!change?.rated) return message(round.helped ? "play.end.unrated-helped" : "play.end.unrated");
  if (!rating) return undefined;
  if (!change.from) return message("play.end.first-rating", { rating });
  const way = rating < change.from ? "down" : "up";
  return message("play.end.rating", { rating, way, points: Math.abs(rating - change.from) });
}

/** What the finished round changed: a few words to each item. */
function Changes({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const { standing, round } = snapshot;
  const beaten = standing.change?.reached
    ? message("play.end.beaten", { name: opponentName(round.players.level) })
    : undefined;
  return (
    <ul class="changes">
      {[beaten, ratingChange(snapshot), headToHead(snapshot)].map(
        (change) => change && <li key={change.id}>{say(change)}</li>,
      )}
    </ul>
  );
}

/** What the desk says of a finished round, beyond who won and how. */
export function Ending({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const { players, outcome, moves } = snapshot.round;
  const lost = players.computer && outcome?.winner !== players.human;
  return (
    <>
      <Changes snapshot={snapshot} />
      {lost && moves.length > 0 && <p class="comfort soft">{t("play.end.comfort")}</p>}
    </>
  );
}
