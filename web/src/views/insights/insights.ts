import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { gamesInsights, gamesPeople, type InsightReport } from "../../core/bridge/go.gen";
import { message } from "../../core/messages/say";
import { type Answer, Model } from "../../core/model";
import { dismissToast, showToast } from "../../core/toasts";
import { askGames } from "../../data/games/gameIndex";
import { noteEvent } from "../../data/log";

/** The current player's report, which follows their games, reviews and names. */
export class Insights extends Model {
  private readonly retries = signal(0);
  readonly report: ReadonlySignal<Answer<InsightReport>> = this.ask(() => {
    this.retries.value;
    return askGames(gamesInsights);
  });
  private readonly people = this.ask(() => askGames(gamesPeople));
  /** The names of imported games that the player could take, the commonest first. */
  readonly names = computed(() => this.people.value.value?.filter(({ name }) => name) ?? []);

  override dispose(): void {
    // Its Undo would give the name to whoever is playing by then.
    dismissToast("alias");
    super.dispose();
  }

  retry(): void {
    this.retries.value++;
  }

  take(name: string): void {
    if (name) noteEvent({ alias: { name } });
  }

  drop(name: string): void {
    noteEvent({ alias: { name, dropped: true } });
    const action = { label: message("common.undo"), run: (): void => this.take(name) };
    showToast({ topic: "alias", text: message("insights.names.dropped", { name }), action });
  }
}
