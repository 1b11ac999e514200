import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Art } from "../../ui/icons";
import { StudyTabs } from "../StudyTabs";
import "../stage/stage.css";
import "./games.css";

interface Props {
  tab: "games" | "insights";
  /** The screen's own class. */
  name: string;
  busy?: boolean;
  /** One line, which stands under the tabs on a phone and beside them on a wide screen. */
  header?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of Study's screens that have no board. It lies on the stage's grid, so that the tabs never move. */
export function StudyScreen({ tab, name, busy, header, children }: Props): JSX.Element {
  return (
    <div class={`stage study-screen ${name}`} aria-busy={busy}>
      <div class="stage-top">
        <div class="stage-heading">
          <StudyTabs current={tab} />
        </div>
      </div>
      <header class="row">{header}</header>
      <div class="study-body stack">{children}</div>
    </div>
  );
}

/** Stands where there is nothing to show yet. The children are the buttons that lead on. */
export function Invitation(props: { picture: string; title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="card stack centred invitation">
      <Art src={props.picture} />
      <h3 class="title">{props.title}</h3>
      {props.children}
    </div>
  );
}

/** Brings Back to where a link was followed. The browser cannot, since the screen is drawn after it has tried. */
export function useKeptScroll(drawn: boolean): void {
  useLayoutEffect(() => {
    if (!drawn) return undefined;
    scrollTo(0, history.state?.scrolled ?? 0);
    const note = (): void => history.replaceState({ ...history.state, scrolled: scrollY }, "");
    addEventListener("click", note, true);
    return (): void => removeEventListener("click", note, true);
  }, [drawn]);
}
