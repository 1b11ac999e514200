import type { JSX } from "preact";
import { loadPage, pageState } from "../core/bridge/page";
import { Rich } from "../core/messages/Rich";
import { message, t } from "../core/messages/say";
import { reloadIfReachable } from "../core/offline";
import { focusBoard } from "../parts/board/keyboard";
import { Button } from "../ui/controls";

function retry(): void {
  if (pageState.peek() === "slow") {
    // A browser would let a second request for the file wait behind the first, so only a reload helps.
    void reloadIfReachable();
    return;
  }
  focusBoard();
  void loadPage();
}

/** Says so when the page's Go program cannot be had, over whichever view is waiting for it. */
export function LoadFailure(): JSX.Element | null {
  const state = pageState.value;
  if (state === "loading" || state === "ready") return null;
  if (state === "unsupported") {
    return (
      <p class="card page-notice unsupported" role="alert">
        <span>
          {/* biome-ignore lint/a11y/useAnchorContent: the message fills it. */}
          <Rich of={message("app.needs-webassembly")} tags={{ a: <a href="#guide" /> }} />
        </span>
      </p>
    );
  }
  return (
    <div class="card page-notice load-failure" role="alert">
      {t(state === "slow" ? "app.slow" : "app.not-loaded")}
      <Button kind="primary" onClick={retry}>
        {t("common.try-again")}
      </Button>
    </div>
  );
}
