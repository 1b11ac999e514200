import star from "art:star";
import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import { playAgainst } from "../../data/round/actions";
import { snapshot } from "../../data/round/store";
import { faceNamed } from "../../parts/faces";
import { animalOf, LEVEL_COUNT, opponentName } from "../../parts/opponents/opponents";
import { Art } from "../../ui/icons";
import { Card } from "./Card";

/** The names of Go's rungs, in their order. */
const RUNGS = ["unbeaten", "helped", "alone"];

function Opponent({ level, rung }: { level: number; rung: string }): JSX.Element {
  const label = t("me.beaten.opponent", { rung, name: opponentName(level) });
  return (
    <button type="button" aria-label={label} title={label} onClick={(): void => playAgainst(level)}>
      <Art src={faceNamed(animalOf(level))} class={rung === "unbeaten" ? "unearned" : undefined} />
      {rung === "alone" && <Art src={star} />}
    </button>
  );
}

/** The animals, in colour once they are beaten, and with a star if that took no help. */
export function Beaten(): JSX.Element {
  const ladder = snapshot.value.standing.ladder ?? new Array<number>(LEVEL_COUNT).fill(0);
  const count = ladder.filter((rung) => rung > 0).length;
  return (
    <Card
      title={t(count > 0 ? "me.beaten" : "me.beaten.none")}
      aside={count > 0 && <b class="soft">{t("me.count", { count, total: ladder.length })}</b>}
    >
      <div class="pictures me-beaten">
        {ladder.map((rung, index) => (
          <Opponent key={index} level={index + 1} rung={RUNGS[rung] ?? ""} />
        ))}
      </div>
    </Card>
  );
}
