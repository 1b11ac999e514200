import { type ReadonlySignal, signal } from "@preact/signals";
import { reasonOf, wasCancelled } from "../../core/bridge/errors";
import { type LibraryOpponent, opponentAnswers, opponentOpen, opponentStudy } from "../../core/bridge/go.gen";
import { type Message, say, t } from "../../core/messages/say";
import { type Answer, Model } from "../../core/model";
import { showToast } from "../../core/toasts";
import { askGames } from "../../data/games/gameIndex";
import { keepGame } from "../../data/games/store";
import { playerId } from "../../data/players";

/** One opponent's page, which follows the games and their reviews. */
export class Opponent extends Model {
  readonly page: ReadonlySignal<Answer<LibraryOpponent>>;
  /** How far the studies have come, from 0 to 1, while they are being made. */
  readonly progress = signal<number | undefined>(undefined);

  constructor(private readonly key: string) {
    super();
    this.page = this.ask(() => askGames((args) => opponentOpen({ ...args, key })));
  }

  /** Makes a study for each side. One that exists gains the new lines, and keeps what the player has added to it. */
  async prepare(name: Message): Promise<void> {
    if (this.progress.peek() !== undefined) return;
    this.progress.value = 0;
    try {
      await this.makeStudies(name);
    } catch (error) {
      if (!wasCancelled(error)) showToast({ problem: true, text: reasonOf(error) });
    } finally {
      this.progress.value = undefined;
    }
  }

  private async makeStudies(name: Message): Promise<void> {
    const owner = playerId.peek();
    const onProgress = (share: number): void => {
      this.progress.value = share;
    };
    const options = { signal: this.lifetime, onProgress };
    const plans = await askGames((args) => opponentAnswers({ ...args, key: this.key }, options));
    // The list has the newest first, so the study that is most needed is stored last.
    for (const { study, side, lines } of [...plans].reverse()) {
      const entry = await opponentStudy({
        id: study,
        name: t("prepare.study-name", { name, side }),
        lines: lines.map(({ moves, says }) => ({ moves, comment: say(says) })),
        now: Date.now(),
      });
      await keepGame(entry, owner);
    }
  }
}
