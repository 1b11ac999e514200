import { signal } from "@preact/signals";
import { Model } from "../../core/model";
import { navigate, route } from "../../core/route";
import { reviewsRound } from "../../parts/review/place";
import { openSource } from "./open";
import { ReviewSession } from "./session";

/** Keeps the review that the address names open. */
export class ReviewScreen extends Model {
  /** Setting this to a new object opens the game afresh, even with the same ID. */
  private readonly wanted = signal({ id: route.peek().path[0] });
  readonly opened = this.ask(async (abort): Promise<ReviewSession> => {
    const { id } = this.wanted.value;
    const source = await openSource(id, abort);
    // The address comes to name the game, so that Back finds it after a new round has begun.
    if (!id && source.storedId && !abort.aborted) {
      history.replaceState(null, "", location.hash.replace(/^#\/review\/?/, `#/review/${source.storedId}`));
    }
    return new ReviewSession(source);
  });

  constructor() {
    super();
    this.watch(() => {
      const { view, path } = route.value;
      const [id] = path;
      const wantedId = this.wanted.peek().id;
      // A round that was opened with no ID is the same game under its stored one.
      const storedId = this.opened.peek().value?.source.storedId ?? wantedId;
      if (view === "review" && id !== wantedId && id !== storedId) this.wanted.value = { id };
    });
    this.watch(() => {
      const session = this.opened.value.value;
      reviewsRound.value = session && session.source.record.kind === "played";
    });
    // `?moves` names the analysis board with the review on it, so it leads there once the review is stored.
    this.watch(() => {
      const { value: session, fresh } = this.opened.value;
      const isReady = fresh && session?.work.value.state === "done";
      if (isReady && route.value.query.has("moves")) navigate(session.allMovesLink(), { replace: true });
    });
  }

  override dispose(): void {
    super.dispose();
    reviewsRound.value = undefined;
  }

  tryAgain(): void {
    this.wanted.value = { ...this.wanted.peek() };
  }
}
