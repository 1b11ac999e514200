import "./design/tokens.css";
import "./design/base.css";
import "./design/controls.css";
import "./shell/shell.css";
import { loadPage, pageReady, rehearse } from "./bridge/page";
import { keepRounds } from "./games/keepRounds";
import { watchGuide } from "./guide/wake";
import { keepOffline } from "./offline/updates";
import { startComputer } from "./play/computer";
import { openSession } from "./play/store";
import { mount } from "./shell/mount";
import { nextPaint } from "./shell/paint";

// First, while every state is still as the build drew it.
mount();
void loadPage()
  .then(nextPaint)
  .then(() => document.documentElement.classList.remove("round-first"));
void pageReady.then(() => {
  openSession();
  startComputer();
  keepRounds();
  void nextPaint().then(rehearse);
});
void watchGuide();
void keepOffline();
