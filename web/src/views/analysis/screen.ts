import { type ReadonlySignal, untracked } from "@preact/signals";
import type { Message } from "../../core/messages/say";
import { type Answer, Model } from "../../core/model";
import { navigate, route } from "../../core/route";
import { PositionEditor } from "./editor";
import { openGame } from "./open";
import { Study } from "./study";

/** Opens what the address names: a game, or a position to set up. */
export class AnalysisScreen extends Model {
  /** The reader's notices on a pasted text, for the game that it leads to. */
  private notices: readonly Message[] | undefined;

  readonly opened: ReadonlySignal<Answer<Study | PositionEditor>> = this.ask(async () => {
    const wanted = route.value;
    const notices = this.notices;
    // The route changes a moment before this view goes.
    if (wanted.view !== "analysis" && wanted.view !== "openings") return new Promise<never>(() => undefined);
    this.notices = undefined;
    const fen = wanted.query.get("setup")?.replaceAll("_", " ");
    if (fen !== undefined) return untracked(() => new PositionEditor(fen, this.openPasted.bind(this)));
    const opened = await untracked(() => openGame(wanted));
    return new Study({ ...opened, notices: notices ?? opened.notices });
  });

  private openPasted(address: string, notices: readonly Message[] | undefined): void {
    this.notices = notices;
    navigate(address, { replace: true });
  }
}
