// Runs inline before anything is painted, and minds the page until main.tsx takes over.
import { compile } from "../core/bridge/compile";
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

async function wordsIn(tag: string): Promise<{ tag: string; first: Wordings }> {
  return { tag, first: (await import(`${new URL(`assets/${LANGUAGES[tag]?.first}`, location.href)}`)).default };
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

/** Holds frames back until the element that `href` names is parsed to its end. */
function paintOnceParsed(href: string): void {
  const link = Object.assign(document.createElement("link"), { rel: "expect", href, blocking: "render" });
  document.head.append(link);
}

function runMain(options: { blocking?: "render" } = {}): void {
  const src = `assets/${MAIN_SCRIPT}`;
  document.head.append(Object.assign(document.createElement("script"), { type: "module", src, ...options }));
}

// A first visit waits for the network. A stored site waits only for this thread, so that is spared what it can be.
const stored = Boolean(navigator.serviceWorker?.controller);
const program = compile(`assets/${PAGE_WASM}`);
// bridge/page.ts reports a failure when it comes for the result.
program.catch(() => {});
const looks = savedLooks();
const language = languageFor(looks.language);
// Offline, a language that was never fetched gives way to the one that is stored.
const words = wordsIn(language).catch(() => wordsIn(languageOfHtml()));
words.catch(() => {
  root.dataset.boot = "failed";
});
globalThis.headStart = { program, words, taps: [] };
keepTaps(globalThis.headStart.taps);

showLooks(looks);
if (language !== languageOfHtml()) Object.assign(root.dataset, { wordless: "", guideWordless: "" });
root.lang = language;
// index.html holds the round of a first visit, which must not be shown in place of another.
root.dataset.view = /^#(\/|lesson-)./.test(location.hash) ? "other" : "play";
root.dataset.boot = root.dataset.view === "play" && !hasSave() ? "drawn" : "blank";
root.classList.toggle("round-first", opensAtTop());
// A half-parsed round would shift. For a stored site, a frame costs more than parsing all the rest.
paintOnceParsed(stored ? "#footer" : "#app");

if (stored) {
  // No frame is spent on the page as it is before the script.
  runMain({ blocking: "render" });
} else {
  addEventListener("DOMContentLoaded", async (): Promise<void> => {
    // A first visit has the script long before the program, so the board need not wait while that runs.
    if (root.dataset.boot === "drawn" && !document.hidden) await nextPaint();
    runMain();
  });
}

addEventListener(
  "error",
  (event: Event): void => {
    const fromScript = event instanceof ErrorEvent || event.target instanceof HTMLScriptElement;
    if (fromScript && root.dataset.boot) root.dataset.boot = "failed";
  },
  true,
);
