import inbox from "art:inbox-tray";
import type { JSX, TargetedEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { LibraryPerson } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { message, t } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { noteEvent } from "../../data/log";
import { aliases } from "../../data/players";
import { SeatFace } from "../../parts/games/SeatFace";
import { JobStatus } from "../../parts/transfer/JobStatus";
import { declineOwner, job, report } from "../../parts/transfer/job";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";
import { Sheet } from "../../ui/Sheet";
import type { Intake } from "./intake";
import { focusList } from "./parts";

function PasteBox({ intake }: { intake: Intake }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  // The sheet takes the focus as it opens, so the box waits until it has.
  useEffect(() => box.current?.focus(), []);
  return (
    <label class="stack">
      <span class="field-label">{t("games.import.text")}</span>
      <textarea
        ref={box}
        class="field"
        rows={5}
        spellcheck={false}
        placeholder={t("games.import.example")}
        value={intake.draft.value}
        onInput={({ currentTarget }): void => {
          intake.draft.value = currentTarget.value;
        }}
      />
    </label>
  );
}

function ImportSheet({ intake, choose }: { intake: Intake; choose(): void }): JSX.Element {
  const pasting = intake.pasting.value;
  const busy = job.value !== undefined;
  const hasText = pasting && intake.draft.value.trim() !== "";
  const ways = (
    <>
      {pasting && (
        <Button kind={hasText ? "primary" : undefined} disabled={busy} onClick={intake.submit}>
          {t("games.import.submit")}
        </Button>
      )}
      <Button kind={hasText ? undefined : "primary"} disabled={busy} onClick={choose}>
        {t("games.import.choose")}
      </Button>
      {!pasting && <Button onClick={intake.startPasting}>{t("games.import.paste")}</Button>}
    </>
  );
  return (
    <Sheet title={t("games.import.title")} closeLabel={t("common.close")} onClose={intake.hide} footer={ways}>
      <p class="row">
        <Art src={inbox} />
        <span class="grow">
          {t("games.import.private")} <span class="games-drop">{t("games.import.drop")}</span>
        </span>
      </p>
      {pasting && <PasteBox intake={intake} />}
      <details class="small">
        <summary>{t("games.import.which")}</summary>
        <p class="soft">{t("games.import.formats")}</p>
      </details>
    </Sheet>
  );
}

/** The ways to import once they are asked for, and always how an import or export is going. */
export function ImportPanel({ intake }: { intake: Intake }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const shown = report.value;
  function pick({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    if (input.files?.length) intake.takeFiles(input.files);
    input.value = ""; // so that the same file can be chosen again
  }
  return (
    <>
      {intake.open.value && <ImportSheet intake={intake} choose={(): void => picker.current?.click()} />}
      {intake.dragging.value && <p class="card centred toned-blue">{t("games.import.drop")}</p>}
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
