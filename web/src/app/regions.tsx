// The parts of index.html that Preact draws: the navigation, the view, the toasts and the footer.
import type { JSX } from "preact";
import { t } from "../core/messages/say";
import { conversion } from "../data/conversion";
import { LanguageChoice } from "../parts/looks/LanguageChoice";
import { Corner } from "../parts/today/Corner";
import { RoundBar } from "../views/guide/RoundBar";
import { App } from "./App";
import { LoadFailure } from "./LoadFailure";
import { Places } from "./Places";
import { Toasts } from "./Toasts";

/** shell.css shows this only in an old browser, also in one that cannot run the page's scripts. */
function OldBrowser(): JSX.Element {
  return (
    <p class="card page-notice" role="alert">
      {t("app.old-browser", OLDEST_BROWSERS)}
    </p>
  );
}

function Footer(): JSX.Element {
  return (
    <>
      <LanguageChoice />
      {t("app.free-software")} <a href="notices.txt">{t("app.licences")}</a>
    </>
  );
}

/** Shows, in every view, how far the stored games are on their way to a new version. */
function Conversion(): JSX.Element | null {
  const progress = conversion.value;
  if (!progress) return null;
  return (
    <label class="conversion">
      {t("store.converting", progress)}
      <progress value={progress.done} max={progress.total} />
    </label>
  );
}

/** What fills the elements of index.html with these ids. The build draws them too, as for a first visit. */
export const regions: Readonly<Record<string, JSX.Element>> = {
  nav: <Places />,
  corner: <Corner />,
  "old-browser": <OldBrowser />,
  footer: <Footer />,
  toasts: <Toasts />,
  app: (
    <>
      <LoadFailure />
      <App />
      <Conversion />
      <RoundBar />
    </>
  ),
};
