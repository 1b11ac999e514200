// This script runs inline, before anything is painted. It starts the downloads, and looks after the page until main.tsx
// takes over. The root's `data-boot` tells shell.css how things stand: "drawn", "blank" or "failed".
import { compile } from "../core/bridge/fetching";
import type { RoundLooks } from "../core/bridge/go.gen";
import { languageFor, languageOfHtml } from "../core/messages/language";
import { nextPaint } from "../core/timing";
import { EARLY_KEY, OLD_SAVE_KEY, SAVE_KEY } from "../data/keys";
import { showLooks } from "../data/looks";

const root = document.documentElement;

function hasSave(): boolean {
  try {
    return [SAVE_KEY, OLD_SAVE_KEY, EARLY_KEY].some((key) => localStorage.getItem(key) !== null);
  } catch {
    return false;
  }
}

function savedLooks(): RoundLooks {
  try {
    return { ...JSON.parse(localStorage.getItem(SAVE_KEY) ?? "").settings.looks };
  } catch {
    // Without a save that can be read, the usual looks stand.
    return {};
  }
}

async function fetchFirstWords(tag: string): Promise<{ tag: string; first: Wordings }> {
  const url = new URL(`assets/${LANGUAGES[tag]?.first}`, location.href);
  const script = await import(url.href);
  return { tag, first: script.default };
}

function squareOf(element: EventTarget | null): HTMLElement | null {
  return element instanceof Element ? element.closest("#app [data-square]") : null;
}

/** Notes what is tapped or dragged on the prerendered round, which has no handlers yet. */
function keepTaps(taps: HTMLElement[]): void {
  let pressed: HTMLElement | null = null;
  addEventListener("pointerdown", (event: PointerEvent): void => {
    pressed = root.dataset.boot ? squareOf(event.target) : null;
  });
  addEventListener("pointerup", (event: PointerEvent): void => {
    const released = pressed && squareOf(document.elementFromPoint(event.clientX, event.clientY));
    if (!pressed || !released || released === pressed) return;
    taps.push(pressed, released);
    dispatchEvent(new Event("earlytaps"));
  });
  addEventListener("click", (event: MouseEvent): void => {
    const control = (event.target as Element).closest<HTMLElement>("#app :is([data-square], button, input)");
    if (!control || !root.dataset.boot) return;
    event.preventDefault();
    taps.push(control);
  });
}

/** Whether the page opens at its top, and not at an anchor or where the reader left it. */
function opensAtTop(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "navigate" && /^(#\/?)?$/.test(location.hash);
}

/** The guide is not laid out until the round is painted, and its long sections not until the reader heads for them. */
function putOffGuide(): void {
  root.classList.add("round-first", "unscrolled");
  for (const sign of ["scroll", "keydown", "beforeprint"]) {
    addEventListener(sign, () => root.classList.remove("unscrolled"), { once: true });
  }
}

/** Holds frames back until the element that `href` names is parsed to its end. */
function paintOnceParsed(href: string): void {
  const link = Object.assign(document.createElement("link"), { rel: "expect", href, blocking: "render" });
  document.head.append(link);
}

function runMain(options: { blocking?: "render" } = {}): void {
  const src = `assets/${MAIN_SCRIPT}`;
  document.head.append(Object.assign(document.createElement("script"), { type: "module", src, ...options }));
}

function showFailure(): void {
  root.dataset.boot = "failed";
}

function startDownloads(language: string): Pick<typeof headStart, "program" | "words"> {
  const program = compile(`assets/${PAGE_WASM}`);
  // bridge/page.ts reports a failure when it comes for the result.
  program.catch(() => {});
  // Offline, a language that was never fetched gives way to the one that is stored.
  const words = fetchFirstWords(language).catch(() => fetchFirstWords(languageOfHtml()));
  words.catch(showFailure);
  return { program, words };
}

/** The HTML holds the round of a first visit, in one language. This hides whatever of it is wrong for this visit. */
function hideWhatIsWrong(language: string): void {
  root.lang = language;
  if (language !== languageOfHtml()) {
    root.dataset.wordless = "";
    root.dataset.guideWordless = "";
  }
  const opensRound = !/^#(\/|lesson-)./.test(location.hash);
  root.dataset.view = opensRound ? "play" : "other";
  root.dataset.boot = opensRound && !hasSave() ? "drawn" : "blank";
}

/** A stored site has its script at hand, so no frame is spent on the page as it is before the script has run. */
function startFromCache(): void {
  paintOnceParsed("#footer");
  runMain({ blocking: "render" });
}

/** A visit over the network paints the board first, since the script arrives long before the Go program anyway. */
function startFromNetwork(): void {
  // The font waits too, or it would hold up the first move and the Go program.
  root.classList.add("font-waits");
  // A round that is only half parsed would shift as the rest arrives.
  paintOnceParsed("#app");
  addEventListener("DOMContentLoaded", async (): Promise<void> => {
    if (root.dataset.boot === "drawn" && !document.hidden) await nextPaint();
    runMain();
  });
}

/** Shows the failure of a script to load or to run, until main.tsx has taken over. */
function watchForFailure(): void {
  function onError(event: Event): void {
    const fromScript = event instanceof ErrorEvent || event.target instanceof HTMLScriptElement;
    if (fromScript && root.dataset.boot) showFailure();
  }
  addEventListener("error", onError, { capture: true });
}

const looks = savedLooks();
const language = languageFor(looks.language);
globalThis.headStart = { ...startDownloads(language), taps: [] };
keepTaps(globalThis.headStart.taps);
showLooks(looks);
hideWhatIsWrong(language);
if (opensAtTop()) putOffGuide();
watchForFailure();
if (navigator.serviceWorker?.controller) startFromCache();
else startFromNetwork();
