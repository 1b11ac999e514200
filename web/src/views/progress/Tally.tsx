import handshake from "art:handshake";
import type { ComponentChildren, JSX } from "preact";
import { reasonOf } from "../../core/bridge/errors";
import { playersRivalries, roundResetTally, roundRestoreTally } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { message, t } from "../../core/messages/say";
import { showToast } from "../../core/toasts";
import { apply, snapshot } from "../../data/round/store";
import { faceNamed } from "../../parts/faces";
import { animalOf, opponentName } from "../../parts/opponents/opponents";
import { nameOf } from "../../parts/players/names";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";
import { Card } from "./Card";

const TAGS = { soft: <span class="soft" /> };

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

function Score(props: { picture: string; helped?: number | undefined; children: ComponentChildren }): JSX.Element {
  return (
    <li class="row">
      <Art src={props.picture} />
      <span class="grow">{props.children}</span>{" "}
      {props.helped ? <span class="small soft">{t("play.tally.helped", { count: props.helped })}</span> : null}
    </li>
  );
}

export function Tally(): JSX.Element | null {
  const { computer, blue, red, helped } = snapshot.value.tally;
  if (computer.length + blue + red === 0) return null;
  const reset = (
    <Button kind="quiet" onClick={resetTally}>
      {t("play.tally.reset")}
    </Button>
  );
  return (
    <Card title={t("play.tally")} aside={reset}>
      <ul class="stack">
        {computer.map(({ level, wins, losses, helped }) => (
          <Score key={level} picture={faceNamed(animalOf(level))} helped={helped}>
            <Rich of={message("play.tally.against", { wins, losses, name: opponentName(level) })} tags={TAGS} />
          </Score>
        ))}
        {blue + red > 0 && (
          <Score picture={handshake} helped={helped}>
            <Rich of={message("play.tally.two-players", { blue, red })} tags={TAGS} />
          </Score>
        )}
      </ul>
    </Card>
  );
}

/** The scores against the device's other players. */
export function HeadToHead(): JSX.Element | null {
  // Reading the snapshot has the scores drawn again when the session changes.
  snapshot.value;
  const rivalries = playersRivalries();
  if (rivalries.length === 0) return null;
  return (
    <Card title={t("players.head-to-head")}>
      <ul class="stack">
        {rivalries.map(({ rival, wins, losses }) => (
          <Score key={rival.id} picture={faceNamed(rival.face)}>
            <Rich of={message("play.tally.against", { wins, losses, name: nameOf(rival) })} tags={TAGS} />
          </Score>
        ))}
      </ul>
    </Card>
  );
}
