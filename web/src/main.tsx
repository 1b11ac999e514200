import "./design/tokens.css";
import "./design/base.css";
import "./design/controls.css";
import "./shell/shell.css";
import { type ComponentChild, render } from "preact";
import { loadPage, pageReady } from "./bridge/page";
import { keepRounds } from "./games/keepRounds";
import { RoundBar } from "./guide/RoundBar";
import { watchGuide } from "./guide/wake";
import { keepOffline } from "./offline/updates";
import { startComputer } from "./play/computer";
import { openSession } from "./play/store";
import { App } from "./shell/App";
import { LoadFailure } from "./shell/LoadFailure";
import { Nav } from "./shell/Nav";
import { Toasts } from "./shell/toasts";

function mount(id: string, content: ComponentChild): void {
  const parent = document.getElementById(id);
  if (!parent) throw new Error(`index.html has no #${id}`);
  render(content, parent);
}

void loadPage();
void pageReady.then(() => {
  openSession();
  startComputer();
  keepRounds();
});
delete document.documentElement.dataset.boot;
mount("nav", <Nav />);
mount("toasts", <Toasts />);
mount(
  "app",
  <>
    <LoadFailure />
    <App />
    <RoundBar />
  </>,
);
void watchGuide();
void keepOffline();
