import { type ReadonlySignal, signal } from "@preact/signals";
import { type Answer, Model } from "../../core/model";
import { changes } from "../../data/database";
import { dismissMarker, type Marker, otherImports } from "../../data/games/markers";

/** A tab that is closed says nothing, so one that is importing is looked at again. */
const WATCH_MS = 1000;

/** The imports of other tabs. The list of games reports any failure of storage. */
export class OtherImports extends Model {
  private readonly looks = signal(0);

  readonly markers: ReadonlySignal<Answer<ReadonlyArray<Marker & { alive: boolean }>>> = this.ask(() => {
    changes.value;
    this.looks.value;
    return otherImports();
  });

  constructor() {
    super();
    this.watch(() => {
      const { value, fresh } = this.markers.value;
      if (!fresh || !value?.some(({ alive }) => alive)) return undefined;
      const timer = setTimeout(() => this.looks.value++, WATCH_MS);
      return (): void => clearTimeout(timer);
    });
  }

  close({ key }: Marker): void {
    dismissMarker(key).catch(() => undefined);
  }
}
