import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import { opponentName, opponentOf } from "../../parts/opponents/opponents";
import type { RoundProps } from "./model";

/** Lies over the speaker's face, and opens the round's terms. The chip in the byline is its label. */
export function OpponentButton({ play, snapshot: { round } }: RoundProps): JSX.Element {
  const label = round.players.computer
    ? t("play.opponent.computer", { name: opponentName(opponentOf(round.players)) })
    : t("play.opponent.two-players");
  return (
    <button
      type="button"
      id="opponent"
      aria-label={label}
      title={label}
      aria-haspopup="dialog"
      onClick={play.openTerms}
    />
  );
}
