// The end of a round's review: "Play again", with the face of whoever is next.
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { type LibraryStored, type ProgressNext, progressNext, roundRematch } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { type Answer, Model, useModel } from "../../core/model";
import { navigate } from "../../core/route";
import { askProgress } from "../../data/log";
import { configure, playAgainst } from "../../data/round/actions";
import { apply, snapshot } from "../../data/round/store";
import { faceNamed } from "../../parts/faces";
import { animalOf, MATCHED, opponentOf } from "../../parts/opponents/opponents";
import { StepButton } from "../../parts/today/StepButton";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";

/** What follows a reviewed round. */
class Sequel extends Model {
  private readonly asked: ReadonlySignal<Answer<ProgressNext>>;

  constructor(private readonly game: LibraryStored) {
    super();
    const endsChapter = this.isOnTheTable() && snapshot.peek().round.endsChapter === true;
    this.asked = this.ask((abort) => askProgress(() => progressNext(endsChapter, { signal: abort })));
  }

  /** The player's next step, if it follows from this round and not from a later one. */
  get next(): ProgressNext | undefined {
    const next = this.asked.value.value;
    return next?.after && next.after === this.game.round ? next : undefined;
  }

  /** The next step's round, or else the reviewed one over again. Two players have none. */
  get round(): { opponent: number; handicap?: number | undefined } | undefined {
    const { seats, terms } = this.game;
    const side = seats.findIndex(({ who }) => who === "computer");
    const computer = seats[side];
    if (!computer) return undefined;
    const again = { opponent: computer.matched ? MATCHED : (computer.level ?? 1), handicap: terms?.handicap?.[side] };
    return [this.next?.step, this.next?.other].find((step) => step?.kind === "round") ?? again;
  }

  /** Whom the button leads to. */
  get opponent(): number | undefined {
    const { settings } = snapshot.value;
    return this.round && settings.computer && isUnderWay() ? opponentOf(settings) : this.round?.opponent;
  }

  /** A round that is under way goes on, since a new one would count as giving it up. */
  play(): void {
    const { round } = this;
    configure({ computer: round !== undefined });
    // A rematch keeps what a step leaves out: a pair's change of colours, and a round's place in the course.
    const isRematch = round ? this.isOnTheTable() && this.next?.rematch : snapshot.peek().round.outcome;
    if (isRematch) apply(() => roundRematch());
    else if (round && !isUnderWay()) playAgainst(round.opponent, round.handicap);
    navigate("#/");
  }

  private isOnTheTable(): boolean {
    return snapshot.peek().round.id === this.game.round;
  }
}

function isUnderWay(): boolean {
  const { outcome, moves, players } = snapshot.peek().round;
  return !outcome && moves.some(({ side }) => side === players.human);
}

/** A chapter's round that was won offers its certificate in place of the button `beside`. */
export function PlayAgain({ game, beside }: { game: LibraryStored; beside: JSX.Element }): JSX.Element {
  const sequel = useModel(() => new Sequel(game));
  const { next, opponent } = sequel;
  return (
    <>
      {next?.step.kind === "certificate" ? <StepButton step={next.step} /> : beside}
      <Button kind="primary" onClick={(): void => sequel.play()}>
        {opponent !== undefined && <Art src={faceNamed(animalOf(opponent))} />}
        {t("next.again")}
      </Button>
    </>
  );
}
