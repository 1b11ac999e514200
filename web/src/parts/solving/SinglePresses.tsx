import type { ComponentChildren, JSX } from "preact";

function dropRepeat(event: MouseEvent): void {
  const isAction = (event.target as Element).closest(".stage-actions");
  if (!isAction || event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Ignores the rest of a double click on a stage's actions, where the first click may have put another button under the finger. */
export function SinglePresses({ children }: { children: ComponentChildren }): JSX.Element {
  return <div onClickCapture={dropRepeat}>{children}</div>;
}
