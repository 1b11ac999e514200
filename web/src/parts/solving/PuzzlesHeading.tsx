import type { ComponentChildren, JSX } from "preact";
import { t } from "../../core/messages/say";
import { StageHeading } from "../stage/StageHeading";

export const PUZZLES_HOME = "#/puzzles/home";

/** The heading of a screen of the Puzzles place, with the way back to its home. */
export function PuzzlesHeading({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <StageHeading title={title} back={{ href: PUZZLES_HOME, label: t("puzzle.home.back") }}>
      {children}
    </StageHeading>
  );
}
