import { computed, type ReadonlySignal, signal } from "@preact/signals";
import {
  type GalleryView,
  gamesGallery,
  gamesInsights,
  gamesPeople,
  type LibraryOverview,
  progressLevel,
} from "../../core/bridge/go.gen";
import { message } from "../../core/messages/say";
import { type Answer, Model } from "../../core/model";
import { dismissToast, showToast } from "../../core/toasts";
import { askGames } from "../../data/games/gameIndex";
import { askProgress, noteEvent } from "../../data/log";

/** The current player's report, which follows their games, reviews and names. */
export class Insights extends Model {
  readonly report: ReadonlySignal<Answer<LibraryOverview>> = this.ask(() => askGames(gamesInsights));
  private readonly people = this.ask(() => askGames(gamesPeople));
  /** The names of imported games that the player could take, the commonest first. */
  readonly names = computed(() => this.people.value.value?.filter(({ name }) => name) ?? []);

  override dispose(): void {
    // Its Undo would give the name to whoever is playing by then.
    dismissToast("alias");
    super.dispose();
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

const FIRST_BOARDS = 12;

/** The boards on which one of the player's habits showed. */
export class HabitBoards extends Model {
  private readonly limit = signal<number>(history.state?.boards ?? FIRST_BOARDS);
  readonly gallery: ReadonlySignal<Answer<GalleryView>>;

  constructor(habit: string) {
    super();
    this.gallery = this.ask(() => {
      const limit = this.limit.value;
      const level = askProgress(() => progressLevel()).catch(() => 0);
      return askGames(async (args) => gamesGallery({ ...args, habit, limit, level: await level }));
    });
  }

  readonly showMore = (): void => {
    this.limit.value *= 2;
    history.replaceState({ ...history.state, boards: this.limit.peek() }, "");
  };
}
