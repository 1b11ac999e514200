import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { RecordInk } from "../../core/bridge/go.gen";
import { otherSide } from "../../core/bridge/types";
import { message, type PlainId, t } from "../../core/messages/say";
import { dismissToast, showToast } from "../../core/toasts";
import { INKS } from "../../parts/board/Picture";
import { Button } from "../../ui/controls";
import { Icon, icons } from "../../ui/icons";
import type { Sketch } from "./sketch";
import type { Study } from "./study";

function endOfLine(study: Study): number {
  let index = study.at.value;
  for (let next: number | undefined = index; next !== undefined; next = study.nodeAt(index).children[0]) index = next;
  return index;
}

/** Another move from the same position as the current one. */
function alternative(study: Study, offset: number): number | undefined {
  const { children } = study.nodeAt(study.node.value.parent);
  if (study.at.value === 0 || children.length < 2) return undefined;
  return children.at((children.indexOf(study.at.value) + offset) % children.length);
}

const KEYS: Readonly<Record<string, (study: Study) => number | undefined>> = {
  ArrowLeft: (study: Study): number => study.node.value.parent,
  ArrowRight: (study: Study): number => study.node.value.children[0] ?? study.at.value,
  ArrowUp: (study: Study): number | undefined => alternative(study, -1),
  ArrowDown: (study: Study): number | undefined => alternative(study, 1),
  Home: (): number => 0,
  End: endOfLine,
};

function stepByKey(study: Study, event: KeyboardEvent): void {
  const inControl = (event.target as Element).closest("input:not([type=checkbox]), textarea, select, [role=grid]");
  if (inControl || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const target = KEYS[event.key]?.(study);
  if (target === undefined) return;
  event.preventDefault();
  study.goTo(target);
}

export function StepButtons({ study }: { study: Study }): JSX.Element {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => stepByKey(study, event);
    addEventListener("keydown", listener);
    return (): void => removeEventListener("keydown", listener);
  }, [study]);

  function step(label: PlainId, path: string, key: string): JSX.Element {
    const target = KEYS[key]?.(study);
    return (
      <Button disabled={target === study.at.value} onClick={(): void => study.goTo(KEYS[key]?.(study))}>
        <Icon path={path} />
        {t(label)}
      </Button>
    );
  }

  function flip(): void {
    study.bottom.value = otherSide[study.bottom.peek()];
  }

  const drawing = study.sketch.ink.value !== undefined;
  function toggleDrawing(): void {
    study.sketch.ink.value = drawing ? undefined : "G";
    if (drawing) dismissToast("drawing");
    else showToast({ topic: "drawing", text: message("analysis.draw.how") });
  }

  return (
    <div class="analysis-steps">
      {drawing ? (
        <Inks sketch={study.sketch} />
      ) : (
        <>
          {step("moves.start", icons.start, "Home")}
          {step("moves.back", icons.back, "ArrowLeft")}
          {step("moves.next", icons.next, "ArrowRight")}
          {step("moves.end", icons.end, "End")}
          <Button onClick={flip}>
            <Icon path={icons.flip} />
            {t("analysis.flip")}
          </Button>
        </>
      )}
      <Button kind={drawing ? "primary" : undefined} onClick={toggleDrawing}>
        <Icon path="M4 20l1-4L16 5l3 3L8 19zM14 7l3 3" />
        {t(drawing ? "players.done" : "analysis.draw")}
      </Button>
    </div>
  );
}

/** What stands in place of the step buttons while the player draws. */
function Inks({ sketch }: { sketch: Sketch }): JSX.Element {
  return (
    <>
      {(Object.keys(INKS) as RecordInk[]).map((ink) => (
        <button
          key={ink}
          type="button"
          class="button"
          aria-label={t("analysis.draw.ink", { ink })}
          aria-pressed={ink === sketch.ink.value}
          onClick={(): void => {
            sketch.ink.value = ink;
          }}
        >
          <span class="ink" style={{ background: INKS[ink] }} />
        </button>
      ))}
      <Button disabled={sketch.shapes.value.length === 0} onClick={sketch.clear}>
        {t("analysis.draw.clear")}
      </Button>
    </>
  );
}
