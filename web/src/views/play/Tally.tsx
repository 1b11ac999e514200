import type { JSX } from "preact";
import type { Snapshot } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { type Message, message, say, t } from "../../core/messages/say";
import { opponentLevel, opponentOf } from "../../parts/opponents/opponents";
import { Button } from "../../ui/controls";
import type { Play } from "./model";
import { headToHead } from "./words";

const TWO_PLAYERS = -1;

interface Line {
  level: number;
  opponent: Message;
  score: Message;
  rounds: number;
  helped: number;
}

/** A line for the current opponent, then one for each other that has been played. */
function linesOf({ tally, settings }: Snapshot): Line[] {
  const chosen = opponentOf(settings);
  const played = tally.computer.some(({ level }) => level === chosen);
  const unplayed = { level: chosen, wins: 0, helped: 0, losses: 0 };
  const lines = [...tally.computer, ...(played ? [] : [unplayed])].map(
    ({ level, wins, losses, helped }): Line => ({
      level,
      opponent: opponentLevel(level),
      score: message("play.tally.against-computer", { wins, losses }),
      rounds: wins + losses,
      helped,
    }),
  );
  lines.push({
    level: TWO_PLAYERS,
    opponent: message("play.two-players"),
    score: message("play.tally.two-players", { blue: tally.blue, red: tally.red }),
    rounds: tally.blue + tally.red,
    helped: tally.helped ?? 0,
  });
  const isCurrent = ({ level }: Line): boolean => level === (settings.computer ? chosen : TWO_PLAYERS);
  return [...lines.filter(isCurrent), ...lines.filter((line) => !isCurrent(line) && line.rounds > 0)];
}

export function Tally({ play, snapshot }: { play: Play; snapshot: Snapshot }): JSX.Element {
  const duel = headToHead(snapshot);
  const lines = linesOf(snapshot).filter(({ rounds }) => rounds > 0 || !duel);
  return (
    <section class="card tally" aria-labelledby="tally-title">
      <header>
        <h2 id="tally-title" class="field-label">
          {t("play.tally")}
        </h2>
        <Button kind="quiet" disabled={lines.every(({ rounds }) => rounds === 0)} onClick={play.resetTally}>
          {t("play.tally.reset")}
        </Button>
      </header>
      <ul>
        {duel && (
          <li class="current">
            <span class="soft">{t("players.head-to-head")}</span> <strong>{say(duel)}</strong>
          </li>
        )}
        {lines.map(({ level, opponent, score, helped }, index) => (
          <li key={level} class={index === 0 && !duel ? "current" : undefined}>
            <span class="soft">{say(opponent)}</span>{" "}
            <span>
              <Rich of={score} tags={{ soft: <span class="soft" /> }} />
            </span>{" "}
            {helped > 0 && <small class="soft">{t("play.tally.helped", { count: helped })}</small>}
          </li>
        ))}
      </ul>
      {snapshot.round.setUp && <p class="soft">{t("play.tally.set-up")}</p>}
    </section>
  );
}
