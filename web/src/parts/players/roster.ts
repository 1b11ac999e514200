import { signal } from "@preact/signals";
import { reasonOf } from "../../core/bridge/errors";
import * as go from "../../core/bridge/go.gen";
import { type Message, message } from "../../core/messages/say";
import { Model } from "../../core/model";
import { dismissToast, showToast } from "../../core/toasts";
import { idOf } from "../../data/players";
import { apply, snapshot } from "../../data/round/store";
import { PLAYER_FACES } from "./Face";
import { nameOf } from "./names";

const TOPIC = "players";

/** What a form holds. A player who is being added has no ID yet. */
export interface Draft {
  id?: string;
  name: string;
  face: string;
}

function attempt(request: () => go.Update): boolean {
  try {
    apply(request);
    return true;
  } catch (error) {
    showToast({ topic: TOPIC, text: reasonOf(error) });
    return false;
  }
}

function unusedFace(): string {
  const { profiles = [] } = snapshot.peek();
  return PLAYER_FACES.find((face) => !profiles.some((player) => player.face === face && !player.removed)) ?? "cat";
}

/** Changes to the players of this device. */
export class Roster extends Model {
  readonly draft = signal<Draft | undefined>(undefined);
  /** Why the draft was refused. */
  readonly problem = signal<Message | undefined>(undefined);

  /** `saved` hears of a player whose form has been saved. */
  constructor(private readonly saved: (id: string, added: boolean) => void) {
    super();
  }

  private setDraft(draft: Draft | undefined): void {
    this.draft.value = draft;
    this.problem.value = undefined;
  }

  readonly add = (): void => this.setDraft({ name: "", face: unusedFace() });
  readonly cancel = (): void => this.setDraft(undefined);

  edit({ id, name = "", face }: go.LogProfile): void {
    this.setDraft({ id, name, face: face ?? unusedFace() });
  }

  revise(changes: Partial<Draft>): void {
    const draft = this.draft.peek();
    this.setDraft(draft && { ...draft, ...changes });
  }

  save(): void {
    const draft = this.draft.peek();
    if (!draft) return;
    const { id, name, face } = draft;
    try {
      apply(() => (id === undefined ? go.playersAdd({ id: "", name, face }) : go.playersEdit({ id, name, face })));
    } catch (error) {
      this.problem.value = reasonOf(error);
      return;
    }
    this.cancel();
    this.saved(id === undefined ? (snapshot.peek().profiles?.at(-1)?.id ?? "") : idOf(id), id === undefined);
  }

  choose(id: string): boolean {
    return attempt(() => go.playersSwitch(id));
  }

  remove(player: go.LogProfile): void {
    const { players, moves, outcome } = snapshot.peek().round;
    const interrupted = !players.computer && players.pair?.includes(player.id) && moves.length > 0 && !outcome;
    const removed = message("players.was-removed", { name: nameOf(player) });
    const text = interrupted ? [removed, message("players.round-waits")] : removed;
    if (!attempt(() => go.playersRemove(player.id))) return;
    this.cancel();
    showToast({
      topic: TOPIC,
      text,
      action: { label: message("players.bring-back"), run: (): void => this.restore(player.id) },
    });
  }

  restore(id: string): void {
    if (attempt(() => go.playersRestore(id))) dismissToast(TOPIC);
  }
}
