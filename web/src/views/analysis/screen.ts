import { type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Message } from "../../core/messages/say";
import { type Answer, Model } from "../../core/model";
import { navigate, route } from "../../core/route";
import { PositionEditor } from "./editor";
import { openGame } from "./open";
import { Study } from "./study";

function isTab(view: string): boolean {
  return view === "analysis" || view === "openings";
}

/** Opens what the address names: a game, or a position to set up. */
export class AnalysisScreen extends Model {
  /** The reader's notices on a pasted text, for the game that it leads to. */
  private notices: readonly Message[] | undefined;

  /** The latest route that asks for something other than what is open. */
  private readonly wanted = signal(route.peek());

  readonly opened: ReadonlySignal<Answer<Study | PositionEditor>> = this.ask(async () => {
    const wanted = this.wanted.value;
    const notices = this.notices;
    // The route changes a moment before this view goes.
    if (!isTab(wanted.view)) return new Promise<never>(() => undefined);
    this.notices = undefined;
    const fen = wanted.query.get("setup")?.replaceAll("_", " ");
    if (fen !== undefined) return untracked(() => new PositionEditor(fen, this.openPasted.bind(this)));
    const opened = await untracked(() => openGame(wanted));
    return new Study({ ...opened, notices: notices ?? opened.notices });
  });

  constructor() {
    super();
    let tab = route.peek().view;
    this.watch(() => {
      const next = route.value;
      const study = isTab(next.view) && next.view !== tab ? untracked(() => this.studyAt(next.view)) : undefined;
      tab = next.view;
      if (study) study.followTab();
      else this.wanted.value = next;
    });
  }

  /** Returns the open study, if the address is the one that it gives this tab. */
  private studyAt(tab: string): Study | undefined {
    const { value, fresh } = this.opened.value;
    const isOpen = fresh && value instanceof Study && !value.defence.value;
    return isOpen && location.hash === `#/${tab}${value.gameAddress()}` ? value : undefined;
  }

  private openPasted(address: string, notices: readonly Message[] | undefined): void {
    this.notices = notices;
    navigate(address, { replace: true });
  }
}
