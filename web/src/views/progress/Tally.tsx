import type { JSX } from "preact";
import { reasonOf } from "../../core/bridge/errors";
import { playersRivalries, roundResetTally, roundRestoreTally } from "../../core/bridge/go.gen";
import { message, say, t } from "../../core/messages/say";
import { showToast } from "../../core/toasts";
import { playerId, playerOf } from "../../data/players";
import { apply, snapshot } from "../../data/round/store";
import { Piece } from "../../parts/board/Piece";
import { faceNamed } from "../../parts/faces";
import { animalOf, opponentName } from "../../parts/opponents/opponents";
import { nameOf } from "../../parts/players/names";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";
import { Card } from "./Card";

function putTallyBack(): void {
  try {
    apply(() => roundRestoreTally());
  } catch (error) {
    showToast({ text: reasonOf(error) });
  }
}

function resetTally(): void {
  apply(() => roundResetTally());
  const action = { label: message("play.tally.put-back"), run: putTallyBack };
  showToast({ text: message("play.tally.was-reset"), action });
}

interface ScoreProps {
  sides: readonly [JSX.Element, JSX.Element];
  names: readonly [string, string];
  wins: number;
  losses: number;
  helped?: number | undefined;
}

function Score({ sides: [left, right], names, wins, losses, helped }: ScoreProps): JSX.Element {
  return (
    <li class="row me-score">
      {left}
      <bdi>{names[0]}</bdi> <b>{`${t("common.number", { count: wins })} – ${t("common.number", { count: losses })}`}</b>{" "}
      <bdi>{names[1]}</bdi>
      {right} {helped ? <small class="soft centred">{t("play.tally.helped", { count: helped })}</small> : null}
    </li>
  );
}

function facing(face: string | undefined): ScoreProps["sides"] {
  return [<Art key="own" src={faceNamed(playerOf(playerId.value).face)} />, <Art key="other" src={faceNamed(face)} />];
}

function Counted(): JSX.Element {
  const { computer, blue, red, helped } = snapshot.value.tally;
  return (
    <>
      <ul class="stack" aria-label={t("play.tally")}>
        {computer.map(({ level, wins, losses, helped }) => (
          <Score
            key={level}
            sides={facing(animalOf(level))}
            names={[t("play.you"), say(opponentName(level))]}
            wins={wins}
            losses={losses}
            helped={helped}
          />
        ))}
        {blue + red > 0 && (
          <Score
            sides={[<Piece key="blue" side="blue" />, <Piece key="red" side="red" />]}
            names={[t("common.side", { side: "blue" }), t("common.side", { side: "red" })]}
            wins={blue}
            losses={red}
            helped={helped}
          />
        )}
      </ul>
      <Button kind="quiet" onClick={resetTally}>
        {t("play.tally.reset")}
      </Button>
    </>
  );
}

/** The scores against the device's other players, and then the tally, which can be started again. */
export function Tally(): JSX.Element | null {
  const { computer, blue, red } = snapshot.value.tally;
  const hasTally = computer.length + blue + red > 0;
  const rivalries = playersRivalries();
  if (!hasTally && rivalries.length === 0) return null;
  return (
    <Card title={t("play.tally")}>
      {rivalries.length > 0 && (
        <ul class="stack" aria-label={t("players.head-to-head")}>
          {rivalries.map(({ rival, wins, losses }) => (
            <Score
              key={rival.id}
              sides={facing(rival.face)}
              names={[t("play.you"), nameOf(rival)]}
              wins={wins}
              losses={losses}
            />
          ))}
        </ul>
      )}
      {hasTally && <Counted />}
    </Card>
  );
}
