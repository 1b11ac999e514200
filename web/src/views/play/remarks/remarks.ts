// Asks Go what the opponent says. It loads on first use, with the moods' pictures.
import clapping from "art:clapping-hands";
import star from "art:glowing-star";
import exclamation from "art:red-exclamation-mark";
import sparkles from "art:sparkles";
import waving from "art:waving-hand";
import heart from "art:yellow-heart";
import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type Remark, type RemarkMemory, type RemarkMood, remarkChoose } from "../../../core/bridge/go.gen";
import { sharedWorker } from "../../../core/bridge/worker";
import { Model } from "../../../core/model";
import { followDate } from "../../../core/today";
import { askProgress } from "../../../data/log";
import { snapshot } from "../../../data/round/store";
import { opponentOf } from "../../../parts/opponents/opponents";
import "./remarks.css";

/** A screen reader is given this long to announce a move, before it is given the remark on it. */
const ANNOUNCEMENT_MS = 2500;

const PICTURES: Readonly<Record<RemarkMood, string>> = {
  greeting: waving,
  pleased: sparkles,
  startled: exclamation,
  impressed: star,
  cheering: clapping,
  kind: heart,
};

/** Names the round and its opponent. A round that was set up keeps its ID while the opponent is chosen. */
const meeting = computed((): string => {
  const { id, players, outcome } = snapshot.value.round;
  return `${id} ${opponentOf(players)} ${outcome?.by}`;
});
const plies = computed((): number => snapshot.value.round.moves.length);

/** What a remark is made about. */
interface Moment {
  meeting: string;
  plies: number;
  resumed: boolean;
}

// These outlast the view, so that a player who comes back from another tab is not greeted again.
const latest = signal<(Moment & { remark: Remark }) | undefined>(undefined);
let memory: RemarkMemory = {};

/** The latest remark, for as long as it is true of the board. */
const current = computed((): Remark | undefined => {
  const said = latest.value;
  const stands = said?.meeting === meeting.value && said.plies <= plies.value && plies.value < said.remark.until;
  return stands ? said.remark : undefined;
});

export class Remarks extends Model {
  private readonly announcing = signal<Remark | undefined>(undefined);

  /** The opponent is asked only while it is `wanted`. `returned` is set while a player who is back has yet to move. */
  constructor(
    private readonly wanted: ReadonlySignal<boolean>,
    returned: ReadonlySignal<boolean>,
  ) {
    super();
    sharedWorker.start();
    // A remark is not worth a wait or a complaint, so without a running worker there is none.
    this.ask(async (abort): Promise<void> => {
      const moment = { meeting: meeting.value, plies: plies.value, resumed: returned.value && plies.value > 1 };
      if (wanted.value && sharedWorker.running.value) await untracked(() => this.choose(moment, abort));
    });
    this.watch(() => {
      const remark = this.shown;
      // Each move puts the announcement off again, or cuts it out.
      plies.value;
      if (remark === this.announcing.peek()) return undefined;
      const timer = setTimeout(() => {
        this.announcing.value = remark;
      }, ANNOUNCEMENT_MS);
      return (): void => clearTimeout(timer);
    });
  }

  /** There is none while the board shows an earlier position. */
  get shown(): Remark | undefined {
    return this.wanted.value && snapshot.value.shown === plies.value ? current.value : undefined;
  }

  /** The remark that is shown, once a screen reader may be told of it. */
  get announced(): Remark | undefined {
    return this.announcing.value === this.shown ? this.shown : undefined;
  }

  get mood(): { name: string; picture: string } | undefined {
    const name = this.shown?.mood;
    return name && { name, picture: PICTURES[name] };
  }

  private async choose(moment: Moment, abort: AbortSignal): Promise<void> {
    if (!current.value) latest.value = undefined;
    const said = latest.value;
    const isAnswered = said?.plies === moment.plies && (said.resumed || !moment.resumed);
    // The computer's first move leaves its greeting as it is.
    const isGreeted = said !== undefined && moment.plies <= 1;
    if (isAnswered || isGreeted || snapshot.value.thinking) return;
    const { players, start, moves, outcome } = snapshot.value.round;
    const round = { opponent: opponentOf(players), human: players.human, start, moves, ending: outcome };
    const args = { ...round, resumed: moment.resumed, date: followDate().value, memory };
    const { remark } = await askProgress(() => remarkChoose(args, { signal: abort }));
    if (!remark) return;
    memory = remark.memory;
    latest.value = { ...moment, remark };
  }
}
