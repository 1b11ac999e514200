import type { JSX } from "preact";
import { t } from "../core/messages/say";

type Tab = "games" | "analysis" | "openings" | "insights";

interface Props {
  current: Tab;
  /** Addresses that replace the usual ones, so that the board and the openings can keep their game. */
  addresses?: Partial<Record<Tab, string>>;
}

/** The four parts of Study. */
export function StudyTabs({ current, addresses }: Props): JSX.Element {
  const names: Record<Tab, string> = {
    games: t("app.study.games"),
    analysis: t("app.study.board"),
    openings: t("app.study.openings"),
    insights: t("app.view.insights"),
  };
  return (
    <nav class="segments grow" aria-label={t("app.place.study")}>
      {(Object.keys(names) as Tab[]).map((tab) => (
        <a key={tab} href={addresses?.[tab] ?? `#/${tab}`} aria-current={tab === current ? "page" : undefined}>
          {names[tab]}
        </a>
      ))}
    </nav>
  );
}
