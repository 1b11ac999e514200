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
const SHOWN_MS = 3500;

/** Names each player and badge that this visit has shown. */
const greeted = new Set<string>();

/** The badges that wait to be shown, one after another. */
class Arrivals extends Model {
  readonly waiting = signal<readonly BadgeID[]>([]);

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
    this.waiting.value = [...this.waiting.peek(), badge];
    if (this.waiting.peek().length > 1) return;
    playSound("star");
    this.showFirst();
  }

  private showFirst(): void {
    setTimeout(() => {
      this.waiting.value = this.waiting.peek().slice(1);
      if (this.waiting.peek().length > 0) this.showFirst();
    }, SHOWN_MS);
  }
}

/** Greets a badge on whichever screen it was earned. It lies over the page's header, and takes no taps. */
export function NewBadges(): JSX.Element {
  const [badge] = useModel(() => new Arrivals()).waiting.value;
  return (
    <div class="new-badge not-printed" aria-live="polite">
      {badge && (
        <p key={badge} class="pill toned-gold pop">
          <Art src={BADGE_PICTURES[badge]} class="pop" />
          <span>
            <small>{t("badge.new")}</small> {t("badge.name", { badge })}
          </span>
        </p>
      )}
    </div>
  );
}
