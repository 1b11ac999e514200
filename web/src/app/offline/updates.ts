import { pageReady } from "../../core/bridge/page";
import { language } from "../../core/messages/catalogue";
import { DEFAULT_LANGUAGE } from "../../core/messages/language";
import { message } from "../../core/messages/say";
import { justStored, updateWaits } from "../../core/offline";
import { showToast } from "../../core/toasts";

// Long enough for the engine to start loading first.
const HEAD_START_MS = 1000;

function offerUpdate(): void {
  updateWaits.value = true;
  showToast({
    text: message("app.new-version"),
    action: { label: message("app.update"), run: (): void => location.reload() },
  });
}

/**
 * Has the site stored for offline use once the board is playable, and offers a newer version when one
 * is stored. It never reloads by itself, and runs no timer: it looks when the player or the network returns.
 */
export async function keepOffline(): Promise<void> {
  // Plain HTTP has no service workers.
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) return;
  const version = document.querySelector<HTMLMetaElement>("meta[name=version]")?.content;
  const compareVersions = (): void => workers.controller?.postMessage(version);
  const askAndUpdate = async (): Promise<void> => {
    const known = await workers.getRegistration();
    // Chromium leaves a new version waiting if anything wakes the old one just as it stops.
    if (known?.waiting) known.waiting.postMessage("take over");
    else if (!known?.installing) compareVersions();
    // A new address makes a new service worker, which stores this language.
    const address = language.peek() === DEFAULT_LANGUAGE ? "sw.js" : `sw.js?${language.peek()}`;
    const registration = await workers.register(address);
    if (registration.active) await registration.update();
  };
  // Being offline or refused only means that this visit stores nothing new.
  const look = (): void => void askAndUpdate().catch(() => {});

  // A page that a service worker gave out must be able to update even if it cannot start.
  if (!workers.controller) await pageReady;
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  workers.onmessage = ({ data }: MessageEvent<string>): void => {
    if (data !== version) offerUpdate();
  };
  let stored = workers.controller !== null;
  // A service worker takes over only once it has stored every file.
  workers.oncontrollerchange = (): void => {
    if (!stored) justStored.value = true;
    stored = true;
    compareVersions();
  };
  addEventListener("online", look);
  document.addEventListener("visibilitychange", () => document.hidden || look());
  language.subscribe(look);
}
