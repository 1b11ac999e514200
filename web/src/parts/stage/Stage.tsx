import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "./stage.css";

interface Props {
  class?: string | undefined;
  /** One slim line that names the screen, or a place's tabs. On a phone it stands in for the game's name. */
  heading?: ComponentChildren;
  /** Usually a `Speaker`. */
  speaker: ComponentChildren;
  board: ComponentChildren;
  /** One line under the board, such as whose turn it is. */
  status?: ComponentChildren;
  /** One row of tools or buttons. */
  actions: ComponentChildren;
  /** The rest. It lies under the actions on a phone, and beside the board on a wide screen. */
  children?: ComponentChildren;
}

/** Marks the top of the stage while long words take the heading's room, so that no half-covered heading shows. */
function useCrowding(top: RefObject<HTMLDivElement | null>): void {
  useEffect(() => {
    const element = top.current;
    const speaker = element?.lastElementChild;
    const heading = element?.firstElementChild;
    if (!element || !speaker || !heading) return;
    const observer = new ResizeObserver(() => {
      const overlap = heading.getBoundingClientRect().bottom - speaker.getBoundingClientRect().top;
      element.toggleAttribute("data-crowded", overlap > 6);
    });
    observer.observe(speaker);
    return (): void => observer.disconnect();
  }, []);
}

/** The frame of every screen with a board. The board has the same size and place on all of them. */
export function Stage({ class: extra, heading, speaker, board, status, actions, children }: Props): JSX.Element {
  const top = useRef<HTMLDivElement>(null);
  useCrowding(top);
  return (
    <div class={extra ? `stage ${extra}` : "stage"}>
      <div class="stage-top" ref={top}>
        <div class="stage-heading">{heading}</div>
        <div class="stage-speaker">{speaker}</div>
      </div>
      <div class="stage-board">{board}</div>
      <div class="stage-controls">
        <div class="stage-status">{status}</div>
        <div class="stage-actions">{actions}</div>
      </div>
      <div class="stage-panel">{children}</div>
    </div>
  );
}
