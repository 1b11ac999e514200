import { ChevronLeft } from "lucide-static";
import type { ComponentChildren, JSX } from "preact";
import { Button } from "../../ui/controls";

interface Props {
  title: string;
  /** Where the screen was opened from, and the name of that place. */
  back?: { href: string; label: string } | undefined;
  /** What stands at the end of the line, such as a score. */
  children?: ComponentChildren;
}

/** The usual heading of a stage: the way back, the screen's name and one figure. */
export function StageHeading({ title, back, children }: Props): JSX.Element {
  return (
    <>
      {back && <Button kind="quiet" icon={ChevronLeft} href={back.href} label={back.label} />}
      <h2 class="grow">{title}</h2>
      {children}
    </>
  );
}
