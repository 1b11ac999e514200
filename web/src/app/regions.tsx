// The parts of index.html that Preact draws: the navigation, the view, the toasts and the footer.
import type { JSX } from "preact";
import { t } from "../core/messages/say";
import { route } from "../core/route";
import { conversion } from "../data/conversion";
import { LanguageChoice } from "../parts/looks/LanguageChoice";
import { PlayerButton } from "../parts/players/PlayerButton";
import { Icon, icons } from "../ui/icons";
import { RoundBar } from "../views/guide/RoundBar";
import { App } from "./App";
import { LoadFailure } from "./LoadFailure";
import { Toasts } from "./Toasts";
import { views } from "./views";

const PLAY = { name: "", title: "app.view.play", icon: icons.play } as const;

function Nav(): JSX.Element {
  const { view } = route.value;
  const within = views.find(({ name }) => name === view)?.within;
  function currentness(name: string): "page" | "true" | undefined {
    if (name === view) return "page";
    return name === within ? "true" : undefined;
  }
  return (
    <>
      {[PLAY, ...views].map(
        ({ name, title, icon }) =>
          icon && (
            <a key={name} href={`#/${name}`} aria-current={currentness(name)}>
              <Icon path={icon} />
              <span>{t(title)}</span>
            </a>
          ),
      )}
      <a href="#guide">
        <Icon path={icons.guide} />
        <span>{t("app.view.guide")}</span>
      </a>
      <PlayerButton />
    </>
  );
}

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
  nav: <Nav />,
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
