import { computed, type ReadonlySignal, untracked } from "@preact/signals";
import { type ChapterView, courseMap, courseStage, type MapView, type StageView } from "../../core/bridge/go.gen";
import { type Answer, Model } from "../../core/model";
import { route } from "../../core/route";
import { askProgress, askProgressOf } from "../../data/log";
import { playerOf } from "../../data/players";

export const MAP = "#/learn";

/** The last part of the address of a stage's closing screen. */
export const END = "end";

/** The address of a stage's idea, or of a part of it: an exercise, by its ID, or its end. */
export function addressOf(stage: string, part?: string): string {
  return part ? `${MAP}/${stage}/${part}` : `${MAP}/${stage}`;
}

/** The first part of the address of a chapter's certificate. */
export const CERTIFICATE = "certificate";

export function certificateOf(chapter: ChapterView): string {
  return addressOf(CERTIFICATE, chapter.round.id);
}

/** The address of a certificate may name its player, so that a teacher can print it without switching. */
export const pupilId = computed((): string | undefined => {
  const { path, query } = route.value;
  return path[0] === CERTIFICATE ? (query.get("player") ?? undefined) : undefined;
});

/** The course as the current player stands in it, and the stage that the address names. */
export class Course extends Model {
  readonly map: ReadonlySignal<Answer<MapView>>;
  readonly stage: ReadonlySignal<Answer<StageView | undefined>>;

  constructor() {
    super();
    this.map = this.ask(async (abort) => {
      const request = (): Promise<MapView> => courseMap(undefined, { signal: abort });
      if (!pupilId.value) return askProgress(request);
      const { id, ids = [id] } = untracked(() => playerOf(pupilId.value));
      return askProgressOf(ids, request);
    });
    const named = computed(() => route.value.path[0]);
    this.stage = this.ask(async (abort) => {
      return named.value ? courseStage(named.value, { signal: abort }) : undefined;
    });
  }
}
