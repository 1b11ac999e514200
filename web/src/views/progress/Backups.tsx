import { Download, Upload, X } from "lucide-static";
import type { JSX, TargetedEvent } from "preact";
import { useRef } from "preact/hooks";
import { type Message, message, say, t } from "../../core/messages/say";
import { Model, useModel } from "../../core/model";
import { changes } from "../../data/database";
import { currentAdvice } from "../../data/safekeeping/advice";
import { closeTopic, noteChanges, withdrawOffer } from "../../data/safekeeping/notes";
import { exportAll } from "../../parts/transfer/exporting";
import { importFiles } from "../../parts/transfer/importing";
import { JobStatus } from "../../parts/transfer/JobStatus";
import { job } from "../../parts/transfer/job";
import { Button } from "../../ui/controls";
import { Card } from "./Card";

type Advice = Awaited<ReturnType<typeof currentAdvice>>;

/** What the player should do to keep their progress safe. */
class Safekeeping extends Model {
  readonly advice = this.ask(() => {
    changes.value;
    noteChanges.value;
    return currentAdvice();
  });

  constructor() {
    super();
    // The notice says the same as the toast.
    withdrawOffer();
  }
}

function wordsOf({ topic, games, persistent }: Advice): Message {
  if (topic === "lost") return message("safekeeping.lost");
  if (topic === "empty-app") return message("safekeeping.empty-app");
  if (topic === "eviction") return message("games.storage.safari");
  if (games === 0) return message("safekeeping.progress");
  return message(persistent ? "games.storage.unsaved-persistent" : "games.storage.unsaved", { count: games });
}

function restoreChosen({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
  if (input.files?.length) void importFiles(input.files);
  // The same file can now be chosen again.
  input.value = "";
}

export function Backups(): JSX.Element {
  const advice = useModel(() => new Safekeeping()).advice.value.value;
  const topic = advice?.topic;
  const picker = useRef<HTMLInputElement>(null);
  const busy = job.value !== undefined;
  return (
    <Card title={t("backup.title")}>
      {!topic && <p class="small soft">{t("backup.about")}</p>}
      <div class="job-report" role="status" aria-label={t("games.storage")}>
        {topic && (
          <p class={topic === "lost" ? "card row small toned-red" : "card row small toned-gold"}>
            <span class="grow">{say(wordsOf(advice))}</span>
            {topic !== "backup" && (
              <Button kind="quiet" icon={X} label={t("common.close")} onClick={(): void => closeTopic(topic)} />
            )}
          </p>
        )}
      </div>
      <div class="button-row">
        <Button icon={Download} disabled={busy} onClick={exportAll}>
          {t("games.export")}
        </Button>
        <Button icon={Upload} disabled={busy} onClick={(): void => picker.current?.click()}>
          {t("safekeeping.restore")}
        </Button>
      </div>
      <input ref={picker} type="file" hidden onChange={restoreChosen} />
      <JobStatus />
    </Card>
  );
}
