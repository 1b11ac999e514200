import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { type BadgeID, progressOverview } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { Model, useModel } from "../../core/model";
import { followDate } from "../../core/today";
import { askProgress } from "../../data/log";
import { playerId } from "../../data/players";
import { Art } from "../../ui/icons";
import { playSound } from "../sounds";
import { BADGE_PICTURES } from "./pictures";
import "./badges.css";

/** An older badge is no news: it was earned on an earlier visit, or came with a backup. */
const NEWS_MS = 30_000;
const SHOWN_MS = 4500;
const MOST_PICTURES = 3;

/** Names each player and badge that this visit has shown. */
const greeted = new Set<string>();

/** The badges that are being shown. Those that come close together are greeted as one. */
class Arrivals extends Model {
  readonly shown = signal<readonly BadgeID[]>([]);
  private hiding: number | undefined;

  constructor() {
    super();
    const overview = this.ask(() => askProgress(() => progressOverview(followDate().peek())));
    this.watch(() => {
      const { value, fresh } = overview.value;
      if (!value || !fresh) return;
      for (const { id, earned } of value.badges) {
        if (earned && Math.abs(Date.now() - earned.time) < NEWS_MS) this.greet(id);
      }
    });
  }

  private greet(badge: BadgeID): void {
    const key = `${playerId.peek()} ${badge}`;
    if (greeted.has(key)) return;
    greeted.add(key);
    // The badge was earned in another tab.
    if (document.hidden) return;
    if (this.shown.peek().length === 0) playSound("star");
    this.shown.value = [...this.shown.peek(), badge];
    clearTimeout(this.hiding);
    this.hiding = setTimeout(() => {
      this.shown.value = [];
    }, SHOWN_MS);
  }
}

function Greeting({ badges }: { badges: readonly BadgeID[] }): JSX.Element {
  const [badge] = badges;
  if (!badge || badges.length > 1) return <span>{t("badge.several", { count: badges.length })}</span>;
  return (
    <span>
      <small>{t("badge.new")}</small> {t("badge.name", { badge })}
    </span>
  );
}

/** Greets a badge on whichever screen it was earned. It lies over the page's header, and takes no taps. */
export function NewBadges(): JSX.Element {
  const badges = useModel(() => new Arrivals()).shown.value;
  return (
    <div class="new-badge not-printed" aria-live="polite">
      {badges.length > 0 && (
        <p class="pill toned-gold pop">
          {badges.slice(0, MOST_PICTURES).map((badge) => (
            <Art key={badge} src={BADGE_PICTURES[badge]} class="pop" />
          ))}
          <Greeting badges={badges} />
        </p>
      )}
    </div>
  );
}
