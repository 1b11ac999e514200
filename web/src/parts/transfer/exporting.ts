// Makes a backup, and hands its file to the player.
import { download, share } from "../../core/download";
import { message } from "../../core/messages/say";
import { showToast } from "../../core/toasts";
import { type Backup, makeBackup } from "../../data/backup";
import { backupWasSaved, countProgress } from "../../data/safekeeping/advice";
import { type Report, runJob, showProgress, showReport } from "./job";

function reportOf({ games, missing }: Backup, name: string): Report {
  if (missing) return { summary: [message("games.export.partial", { name }), missing], failed: true };
  return { summary: [message("games.export.done", { count: games, name })], failed: false };
}

async function exportBackup(signal: AbortSignal): Promise<Report> {
  const backup = await makeBackup(signal, (done, total) => showProgress({ done, total }));
  // A backup that could not read the database protects nothing in it.
  const contents = backup.missing ? undefined : await countProgress().catch(() => undefined);
  const stem = `breakthrough-backup-${new Date(backup.saved).toLocaleDateString("sv")}`;

  function handedOver(name: string): Report {
    if (contents) backupWasSaved(contents);
    return reportOf(backup, name);
  }

  function downloadBackup(): Report {
    download(`${stem}.jsonl`, backup.file);
    return handedOver(`${stem}.jsonl`);
  }

  // Chrome shares only well-known kinds of file.
  const asText = new File([backup.file], `${stem}.txt`, { type: "text/plain" });
  const outcome = await share(asText);
  if (outcome === "shared") return handedOver(asText.name);
  if (outcome === "refused") return downloadBackup();

  // Some share sheets have no way to keep a file on the device.
  const downloadInstead = (): void => showReport(downloadBackup());
  const notSaved = message("safekeeping.not-saved");
  showToast({ text: notSaved, action: { label: message("store.download-it"), run: downloadInstead } });
  return { summary: [notSaved], failed: false };
}

/** Exports everything that is stored, or as much as can be read, as one file. */
export function exportAll(): Promise<void> {
  return runJob(message("games.job.exporting"), exportBackup);
}
