// What the page needs to know and do when its server is out of reach.
import { signal } from "@preact/signals";
import { message } from "./messages/say";
import { showToast } from "./toasts";

/** Set during the visit in which the whole site is first stored for offline use. */
export const justStored = signal(false);

/** Set once a newer version is stored. The host has then dropped this version's files, and a reload brings the new one. */
export const updateWaits = signal(false);

/**
 * Loads the page again, which is the only way to retry an import: browsers remember a failed one.
 * With the server out of reach, that would swap a page that still plays for the browser's error page.
 */
export async function reloadIfReachable(): Promise<void> {
  const response = await fetch(location.pathname, { cache: "no-store" }).catch(() => undefined);
  if (response?.ok) location.reload();
  else showToast({ text: message("app.out-of-reach") });
}
