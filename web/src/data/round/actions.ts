// What views other than Play can do to the round.
import {
  type PlayFromArgs,
  type RoundLooks,
  type RoundSettings,
  roundConfigure,
  roundHelp,
  roundPlayAgainst,
  roundPlayFrom,
} from "../../core/bridge/go.gen";
import { navigate } from "../../core/route";
import { apply, change, snapshot, whenReady } from "./store";

/** Marks the round as helped. Call it whenever a hint or a warning is shown, which a fair match never does. */
export function noteHelp(help: "hint" | "warning" = "hint"): void {
  whenReady(() => change(() => roundHelp(help)));
}

/**
 * Starts a round from a position and goes to it; the round that it replaces can be brought back.
 * A position that is already won throws a Refusal.
 */
export function playFrom(start: PlayFromArgs): void {
  apply(() => roundPlayFrom(start));
  navigate("#/");
}

/** Goes to a round against a level or MATCHED, who gives up `handicap` pieces: the one under way, if it is such a round, or else a new one. */
export function playAgainst(opponent: number, handicap = 0): void {
  apply(() => roundPlayAgainst({ opponent, handicap }));
  navigate("#/");
}

/** Goes to the round that ends a chapter of the course. */
export function playChapter(level: number): void {
  apply(() => roundPlayAgainst({ opponent: level, endsChapter: true }));
  navigate("#/");
}

export function configure(changes: Partial<RoundSettings>): void {
  whenReady(() => apply(() => roundConfigure({ ...snapshot.peek().settings, ...changes })));
}

export function chooseLooks(changes: RoundLooks): void {
  whenReady(() =>
    apply(() => {
      const { settings } = snapshot.peek();
      return roundConfigure({ ...settings, looks: { ...settings.looks, ...changes } });
    }),
  );
}
