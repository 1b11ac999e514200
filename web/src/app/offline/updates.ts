import { pageReady } from "../../core/bridge/page";
import { language } from "../../core/messages/catalogue";
import { DEFAULT_LANGUAGE } from "../../core/messages/language";
import { message } from "../../core/messages/say";
import { justStored, updateWaits } from "../../core/offline";
import { showToast } from "../../core/toasts";

/** The service worker's downloads wait this long, so that the engine's come first. */
const HEAD_START_MS = 1000;

function offerUpdate(): void {
  updateWaits.value = true;
  showToast({
    text: message("app.new-version"),
    action: { label: message("app.update"), run: (): void => location.reload() },
  });
}

/** The version of this page. */
function pageVersion(): string | undefined {
  return document.querySelector<HTMLMetaElement>("meta[name=version]")?.content;
}

/** Sends the service worker this page's version. It answers with its own. */
function compareVersions(workers: ServiceWorkerContainer): void {
  workers.controller?.postMessage(pageVersion());
}

async function lookForUpdate(workers: ServiceWorkerContainer): Promise<void> {
  const known = await workers.getRegistration();
  // Chromium leaves a new version waiting if anything wakes the old one just as it stops.
  if (known?.waiting) known.waiting.postMessage("take over");
  else if (!known?.installing) compareVersions(workers);
  // A new address makes a new service worker, which stores this language.
  const address = language.peek() === DEFAULT_LANGUAGE ? "sw.js" : `sw.js?${language.peek()}`;
  const registration = await workers.register(address);
  if (registration.active) await registration.update();
}

/**
 * Has the site stored for offline use once the board is playable, and offers a newer version when one
 * is stored. It never reloads by itself, and runs no timer: it looks when the player or the network returns.
 */
export async function keepOffline(): Promise<void> {
  // Plain HTTP has no service workers.
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) return;
  // A page that a service worker gave out must be able to update even if it cannot start.
  if (!workers.controller) await pageReady;
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));

  workers.onmessage = ({ data: storedVersion }: MessageEvent<string>): void => {
    if (storedVersion !== pageVersion()) offerUpdate();
  };
  const wasStored = workers.controller !== null;
  // A service worker takes over only once it has stored every file.
  workers.oncontrollerchange = (): void => {
    if (!wasStored) justStored.value = true;
    compareVersions(workers);
  };

  // Being offline or refused only means that this visit stores nothing new.
  const look = (): void => void lookForUpdate(workers).catch(() => {});
  addEventListener("online", look);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) look();
  });
  language.subscribe(look);
}
