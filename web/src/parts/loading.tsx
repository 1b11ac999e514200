// Components that load on first use, and what stands in for a view while it loads or when it cannot.
import thinking from "art:coach-thinking";
import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { loadWords } from "../core/messages/catalogue";
import { type Message, message, sentence, t } from "../core/messages/say";
import { reloadIfReachable } from "../core/offline";
import { showToast } from "../core/toasts";
import { Art } from "../ui/icons";

export interface Lazy<Props> {
  (props: Props): JSX.Element | null;
  /** Fetches it ahead of need, and says nothing if that fails. */
  preload(): void;
}

/**
 * A component whose code and words are fetched when it is first drawn, which until then draws nothing.
 * If they can't be fetched the page says so, unless it is `quiet`, and calls the component's `onClose` if it has one.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { quiet = false } = {},
): Lazy<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  async function fetchIt(): Promise<void> {
    if (loaded.value) return;
    const [component] = await Promise.all([load(), loadWords()]);
    loaded.value = component;
  }
  function Part(props: Props & { onClose?: () => void }): JSX.Element | null {
    useEffect(() => {
      fetchIt().catch(() => {
        const action = { label: message("common.reload"), run: reloadIfReachable };
        if (!quiet) showToast({ text: message("app.part-not-loaded"), problem: true, action });
        props.onClose?.();
      });
    }, []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  }
  return Object.assign(Part, { preload: (): void => void fetchIt().catch(() => {}) });
}

export function Loading(): JSX.Element {
  return <p class="view soft view-loading">{t("common.loading")}</p>;
}

/** Says why a game could not be opened, over buttons that lead on. */
export function OpenFailure(props: { reason: Message | undefined; children: ComponentChildren }): JSX.Element {
  return (
    <div class="card page-notice open-failure">
      <Art src={thinking} />
      <p role="alert">{props.reason && sentence(props.reason)}</p>
      <div class="button-row">
        {props.reason?.id === "library.in-bin" && (
          <a class="button primary" href="#/games/bin">
            {t("library.open-bin")}
          </a>
        )}
        {props.children}
      </div>
    </div>
  );
}
