import "../ui/tokens.css";
import "../ui/font.css";
import "../ui/base.css";
import "../ui/controls.css";
import "../ui/print.css";
import "./shell.css";
import { computed, effect } from "@preact/signals";
import { loadPage, pageReady } from "../core/bridge/page";
import { showWords } from "../core/messages/catalogue";
import { nextPaint } from "../core/timing";
import { keepInStore } from "../data/keep";
import { showLooks } from "../data/looks";
import { openSession, snapshot } from "../data/round/store";
import { unlockSoundByTouch } from "../parts/sounds";
import { watchGuide } from "../views/guide/wake";
import { timekeeper } from "../views/play/clock/timekeeper";
import { computer } from "../views/play/computer";
import { followLanguage } from "./language";
import { mount } from "./mount";
import { keepOffline } from "./offline/updates";

/** Starts all that needs the page's Go program. */
function startPlaying(): void {
  openSession();
  // As text, the looks count as changed only when one of them has.
  const looks = computed(() => JSON.stringify(snapshot.value.settings.looks ?? {}));
  effect(() => showLooks(JSON.parse(looks.value)));
  timekeeper.start();
  computer.start();
  unlockSoundByTouch();
  keepInStore();
}

/** Changes to the page's own font in one step. If that cannot be fetched, the stand-in stays. */
async function showFont(): Promise<void> {
  await document.fonts.load("1em Nunito").catch(() => {});
  document.documentElement.classList.remove("font-waits");
}

async function start(): Promise<void> {
  // If the words fail to arrive, boot.ts tells the player.
  const words = await headStart.words.catch(() => undefined);
  if (!words) return;
  showWords(words);
  // Mounting comes first, while every model is still in the state that the build drew.
  mount();
  const loaded = loadPage();
  void pageReady.then(startPlaying);
  computer.prepare();
  void loaded.then(showFont);
  followLanguage();
  void keepOffline();
  // A stored site has the Go program at hand, and laying out the guide would hold it up.
  if (navigator.serviceWorker?.controller) await loaded;
  await nextPaint();
  document.documentElement.classList.remove("round-first");
  void watchGuide();
}

// A stored script may arrive before the document's end.
if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else void start();
