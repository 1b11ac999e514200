import { signal } from "@preact/signals";
import { reasonOf } from "../../core/bridge/errors";
import * as go from "../../core/bridge/go.gen";
import { type Message, message } from "../../core/messages/say";
import { Model } from "../../core/model";
import { dismissToast, showToast } from "../../core/toasts";
import { presentPlayers } from "../../data/players";
import { apply, snapshot } from "../../data/round/store";
import { nameOf } from "./names";

const TOPIC = "players";

/** A player has this face until they choose one. */
const FIRST_FACE = "cat";

/** The faces that a player can choose. */
export const PLAYER_FACES = [
  "cat",
  "monkey",
  "koala",
  "unicorn",
  "penguin",
  "lion",
  "octopus",
  "ladybird",
  "robot",
  "ghost",
  "sunflower",
  "rocket",
];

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
  const taken = presentPlayers().map(({ face = FIRST_FACE }) => face);
  return PLAYER_FACES.find((face) => !taken.includes(face)) ?? FIRST_FACE;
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

  edit({ id, name = "", face = FIRST_FACE }: go.RoundPlayer): void {
    this.setDraft({ id, name, face });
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
    const newest = snapshot.peek().players.at(-1);
    this.saved(id ?? newest?.id ?? "", id === undefined);
  }

  choose(id: string): boolean {
    return attempt(() => go.playersSwitch(id));
  }

  remove(player: go.RoundPlayer): void {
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

  /** Says that a player is the same person as another, whose name they then have. */
  join(player: go.RoundPlayer, to: string): void {
    if (attempt(() => go.playersJoin({ ...player, is: to }))) this.cancel();
  }

  part(link: go.LogLink): void {
    if (attempt(() => go.playersPart(link))) this.cancel();
  }

  restore(id: string): void {
    if (attempt(() => go.playersRestore(id))) dismissToast(TOPIC);
  }
}
