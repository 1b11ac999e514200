import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Eraser } from "lucide-static";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RecordInk, Side } from "../../core/bridge/go.gen";
import { type PlainId, t } from "../../core/messages/say";
import { INKS } from "../../parts/board/Picture";
import { Button } from "../../ui/controls";
import type { Sketch } from "./sketch";
import type { Study } from "./study";
import { leaderOf } from "./words";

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
  const inControl = (event.target as Element).closest(
    "input:not([type=checkbox]), textarea, select, dialog, [role=grid]",
  );
  if (inControl || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const target = KEYS[event.key]?.(study);
  if (target === undefined) return;
  event.preventDefault();
  study.goTo(target);
}

/** Blue's and Red's shares of the chances, and the leader's in words. */
function Chances({ study }: { study: Study }): JSX.Element | null {
  const winner = study.position.value.outcome?.winner ?? study.prover.attempt.value.winner;
  const [best] = study.ranked.value;
  // Holding the last value until the engine answers keeps the bar from jumping to the middle.
  const shown = useRef<{ side: Side; percent: number } | undefined>(undefined);
  if (winner) shown.current = { side: winner, percent: 100 };
  else if (best) shown.current = leaderOf(best);
  else if (!study.engine.thinking.value) shown.current = undefined;
  if (!study.engine.on.value && !winner) return null;
  if (!shown.current) return <div class="chances" />;
  const { side, percent } = shown.current;
  const blue = side === "blue" ? percent : 100 - percent;
  const text = percent === 100 ? t("analysis.proof.over", { side }) : t("analysis.chances.side", { side, percent });
  return (
    // biome-ignore lint/a11y/useSemanticElements: a native meter cannot be drawn in two colours with a label.
    <div class="chances" role="meter" aria-label={t("analysis.chances")} aria-valuenow={blue} aria-valuetext={text}>
      {text}
      <span class="shares">
        <span style={{ width: `${blue}%` }} />
        <span style={{ width: `${100 - blue}%` }} />
      </span>
    </div>
  );
}

/** The steps through the game, on both sides of the engine's verdict. */
export function StepButtons({ study }: { study: Study }): JSX.Element {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => stepByKey(study, event);
    addEventListener("keydown", listener);
    return (): void => removeEventListener("keydown", listener);
  }, [study]);

  function step(label: PlainId, icon: string, key: string): JSX.Element {
    const disabled = KEYS[key]?.(study) === study.at.value;
    return (
      <Button icon={icon} label={t(label)} disabled={disabled} onClick={(): void => study.goTo(KEYS[key]?.(study))} />
    );
  }

  if (study.sketch.ink.value) return <Inks sketch={study.sketch} />;
  return (
    <>
      {step("moves.start", ChevronsLeft, "Home")}
      {step("moves.back", ChevronLeft, "ArrowLeft")}
      <Chances study={study} />
      {step("moves.next", ChevronRight, "ArrowRight")}
      {step("moves.end", ChevronsRight, "End")}
    </>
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
      <Button
        icon={Eraser}
        label={t("analysis.draw.clear")}
        disabled={sketch.shapes.value.length === 0}
        onClick={sketch.clear}
      />
    </>
  );
}
