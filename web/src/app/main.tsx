import "../ui/tokens.css";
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

function open(): void {
  openSession();
  const looks = computed(() => JSON.stringify(snapshot.value.settings.looks ?? {}));
  effect(() => showLooks(JSON.parse(looks.value)));
  timekeeper.start();
  computer.start();
  unlockSoundByTouch();
  keepInStore();
}

async function start(): Promise<void> {
  const root = document.documentElement;
  // boot.ts shows its failure.
  const words = await headStart.words.catch(() => undefined);
  if (!words) return;
  showWords(words);
  // First, while every state is still as the build drew it.
  mount();
  const loaded = loadPage();
  void pageReady.then(open);
  followLanguage();
  void keepOffline();
  // The guide's layout would hold up a program that is already at hand.
  if (navigator.serviceWorker?.controller) await loaded;
  await nextPaint();
  root.classList.remove("round-first");
  void watchGuide();
}

// A stored script may arrive before the document's end.
if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else void start();
