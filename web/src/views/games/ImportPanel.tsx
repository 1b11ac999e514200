import inbox from "art:inbox-tray";
import type { JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LibraryPerson } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { message, t } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { noteEvent } from "../../data/log";
import { aliases } from "../../data/players";
import { SeatFace } from "../../parts/games/SeatFace";
import { importFiles } from "../../parts/transfer/importing";
import { JobStatus } from "../../parts/transfer/JobStatus";
import { declineOwner, job, report } from "../../parts/transfer/job";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";
import type { Intake } from "./intake";
import { focusList } from "./parts";

function PasteBox({ intake }: { intake: Intake }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  return (
    <>
      <label class="stack">
        <span class="field-label">{t("games.import.text")}</span>
        <textarea ref={box} class="field" rows={6} spellcheck={false} placeholder={t("games.import.example")} />
      </label>
      <Button disabled={job.value !== undefined} onClick={(): void => void intake.submit(box.current?.value ?? "")}>
        {t("games.import.submit")}
      </Button>
    </>
  );
}

function pick({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
  if (input.files?.length) void importFiles(input.files);
  input.value = ""; // so that the same file can be chosen again
}

function Ways({ intake, choose }: { intake: Intake; choose(): void }): JSX.Element {
  const pasting = intake.pasting.value;
  return (
    <section class="card stack rise" aria-label={t("games.import")}>
      <div class="row">
        <Art src={inbox} />
        <p class="grow">
          <b>{t("games.import.private")}</b> <span class="games-drop">{t("games.import.drop")}</span>
        </p>
      </div>
      <p class="small soft">{t("games.import.formats")}</p>
      <div class="button-row">
        <Button kind="primary" disabled={job.value !== undefined} onClick={choose}>
          {t("games.import.choose")}
        </Button>
        <Button onClick={intake.togglePasting}>{t(pasting ? "games.import.hide" : "games.import.paste")}</Button>
      </div>
      {pasting && <PasteBox intake={intake} />}
    </section>
  );
}

/** The ways to import while `open`, and always how an import or export is going. */
export function ImportPanel({ intake, open }: { intake: Intake; open: boolean }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const shown = report.value;
  return (
    <>
      {open && <Ways intake={intake} choose={(): void => picker.current?.click()} />}
      <input ref={picker} type="file" multiple hidden onChange={pick} />
      <JobStatus />
      {shown?.owner && <WhoAmI owner={shown.owner} />}
    </>
  );
}

function decline(): void {
  focusList();
  declineOwner();
}

/** Offers the name that is in most of an import's games as the player's own. */
function WhoAmI({ owner: { name = "", games, seat } }: { owner: LibraryPerson }): JSX.Element {
  const taken = aliases.value.includes(name);
  return (
    <section class="games-notice card row wrap toned-blue rise" aria-label={t("insights.names")}>
      <SeatFace seat={seat} />
      <p role="status">
        <Rich of={taken ? message("games.owner.taken", { name }) : message("games.owner.offer", { name, games })} />
      </p>
      <div class="button-row">
        <Button onClick={taken ? (): void => noteEvent({ alias: { name, dropped: true } }) : decline}>
          {t(taken ? "common.undo" : "games.owner.no")}
        </Button>
        <Button kind="primary" onClick={(): void => (taken ? navigate("#/insights") : noteEvent({ alias: { name } }))}>
          {t(taken ? "games.owner.insights" : "games.owner.yes")}
        </Button>
      </div>
    </section>
  );
}
