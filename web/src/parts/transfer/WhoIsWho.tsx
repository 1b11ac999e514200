// A backup may have players whom this device doesn't know. This asks who each one is, and words the outcome.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Refusal } from "../../core/bridge/errors";
import type { RoundNewcomer, RoundPlayer } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { type Message, message, t } from "../../core/messages/say";
import { playerOf, presentPlayers } from "../../data/players";
import type { Arrivals } from "../../data/restore";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";
import { Sheet } from "../../ui/Sheet";
import { faceNamed } from "../faces";
import { isToldApart, nameOf } from "../players/names";

interface Question {
  /** Each has the answer so far. */
  newcomers: readonly RoundNewcomer[];
  answer(newcomers: readonly RoundNewcomer[]): void;
  cancel(): void;
}

const question = signal<Question | undefined>(undefined);

/** Resolves to the newcomers with their answers. It rejects if the player cancels. */
export function askWhoIsWho(
  newcomers: readonly RoundNewcomer[],
  abort: AbortSignal,
): Promise<readonly RoundNewcomer[]> {
  return new Promise<readonly RoundNewcomer[]>((answer, reject) => {
    const cancel = (): void => reject(new Refusal(message("error.cancelled")));
    abort.addEventListener("abort", cancel);
    question.value = { newcomers, answer, cancel };
  }).finally(() => {
    question.value = undefined;
  });
}

function nameInBackup({ name }: RoundPlayer): string {
  return name || t("players.unnamed");
}

/** Says who got what. Someone who is alone on a device and has no name needs no telling. */
export function describeArrivals({ known, newcomers }: Arrivals): Message[] {
  const joined = newcomers.filter(({ is }) => is);
  const added = newcomers.filter(({ is }) => !is);
  if (!isToldApart()) return [];
  const namesHere = (players: readonly RoundPlayer[]): string[] => players.map(({ id }) => nameOf(playerOf(id)));
  return [
    known.length > 0 && message("backup.players-known", { names: namesHere(known) }),
    added.length > 0 && message("backup.players-added", { names: namesHere(added), count: added.length }),
    ...joined.map((player) =>
      message("backup.went-to", { from: nameInBackup(player), to: nameOf(playerOf(player.is)) }),
    ),
    newcomers.length > 0 && message("backup.put-right"),
  ].filter((said) => said !== false);
}

function Choice({ newcomer, asked }: { newcomer: RoundNewcomer; asked: Question }): JSX.Element {
  function choose(is: string): void {
    const newcomers = asked.newcomers.map((each) => (each === newcomer ? { ...each, is } : each));
    question.value = { ...asked, newcomers };
  }
  const id = useId();
  return (
    <div class="row who-is">
      <Art src={faceNamed(newcomer.face)} />
      <label class="grow" for={id}>
        <Rich of={message("backup.who.is", { name: nameInBackup(newcomer) })} />
      </label>
      <select
        id={id}
        class="field"
        value={newcomer.is ?? ""}
        onChange={(event): void => choose(event.currentTarget.value)}
      >
        {presentPlayers().map((player) => (
          <option key={player.id} value={player.id}>
            {nameOf(player)}
          </option>
        ))}
        <option value="">{t("backup.who.new-player")}</option>
      </select>
    </div>
  );
}

export function WhoIsWho(): JSX.Element | null {
  const asked = question.value;
  if (!asked) return null;
  const buttons = (
    <>
      <Button onClick={asked.cancel}>{t("common.cancel")}</Button>
      <Button kind="primary" onClick={(): void => asked.answer(asked.newcomers)}>
        {t("backup.who.restore")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("backup.who.title")} closeLabel={t("common.close")} onClose={asked.cancel} footer={buttons}>
      <p class="soft">{t("backup.who.about")}</p>
      {asked.newcomers.map((newcomer) => (
        <Choice key={newcomer.id} newcomer={newcomer} asked={asked} />
      ))}
    </Sheet>
  );
}
