import "./design/tokens.css";
import "./design/base.css";
import "./design/controls.css";
import "./shell/shell.css";
import { loadPage, pageReady } from "./bridge/page";
import { keepRounds } from "./games/keepRounds";
import { watchGuide } from "./guide/wake";
import { keepOffline } from "./offline/updates";
import { startComputer } from "./play/computer";
import { openSession } from "./play/store";
import { mount } from "./shell/mount";

// First, while every state is still as the build drew it.
mount();
void loadPage();
void pageReady.then(() => {
  openSession();
  startComputer();
  keepRounds();
});
void watchGuide();
void keepOffline();
