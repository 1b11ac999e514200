import thinking from "art:coach-thinking";
import { computed, type ReadonlySignal, useSignalEffect } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pageReady } from "../core/bridge/page";
import { loadWords } from "../core/messages/catalogue";
import { message, t } from "../core/messages/say";
import { type Answer, Model, useModel } from "../core/model";
import { reloadIfReachable } from "../core/offline";
import { route } from "../core/route";
import { playerId } from "../data/players";
import { ready, snapshot } from "../data/round/store";
import { BadgeWatch } from "../parts/badges/BadgeWatch";
import { Loading } from "../parts/loading";
import { Button } from "../ui/controls";
import { Art } from "../ui/icons";
import { PlayView } from "../views/play/PlayView";
import { type View, views } from "./views";

/** Gets a view's code, and what every view needs: the page's Go program and the whole catalogue. */
class ViewLoad extends Model {
  readonly loaded: ReadonlySignal<Answer<ComponentType>>;

  constructor(view: View) {
    super();
    this.loaded = this.ask(async () => {
      const [component] = await Promise.all([view.load(), pageReady, loadWords()]);
      return component;
    });
  }
}

function LazyView({ view }: { view: View }): JSX.Element {
  const { value: Loaded, problem } = useModel(() => new ViewLoad(view)).loaded.value;
  if (Loaded) return <Loaded />;
  if (!problem) return <Loading />;
  return (
    <div class="card page-notice" role="alert">
      <Art src={thinking} />
      <div>
        <h2>{t("app.view-not-loaded")}</h2>
        <p class="soft">{t("app.are-you-online")}</p>
      </div>
      <Button kind="primary" onClick={reloadIfReachable}>
        {t("common.try-again")}
      </Button>
    </div>
  );
}

/** Does for a change of view what a browser does for a new page. */
function arrive(view: View | undefined, first: boolean): void {
  document.documentElement.dataset.view = view?.name ?? "play";
  // The guide was hidden when the browser looked for the anchor.
  const anchor = document.getElementById(location.hash.slice(1));
  if (anchor) anchor.scrollIntoView();
  else if (!first) scrollTo(0, 0);
}

const roundIsOver = computed((): boolean => ready.value && snapshot.value.round.outcome !== undefined);

/** Fetches the review's code as a round ends, so that the board stays in place on the way there. */
function preloadReview(): void {
  const review = views.find(({ name }) => name === "review");
  if (roundIsOver.value) review?.load().catch(() => {});
}

export function App(): JSX.Element {
  useSignalEffect(preloadReview);
  const view = views.find(({ name }) => name === route.value.view);
  const first = useRef(true);
  useLayoutEffect(() => {
    arrive(view, first.current);
    first.current = false;
  }, [view]);
  const title = view ? t("app.title", { view: message(view.title) }) : t("app.name");
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  // A view starts afresh for another player, so that nothing begun by one is finished for the next.
  return (
    <>
      {view ? <LazyView key={`${view.tabOf ?? view.name} ${playerId.value}`} view={view} /> : <PlayView />}
      <BadgeWatch />
    </>
  );
}
