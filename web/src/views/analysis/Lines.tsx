import { BadgeCheck } from "lucide-static";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { MoveView } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { numberText } from "../../parts/moves/text";
import { Icon } from "../../ui/icons";
import type { Candidate } from "./deepening";
import type { RankedMove } from "./ranking";
import type { Study } from "./study";
import { gradeOf, worthOf } from "./words";

const PEOPLES_CHOICES = 3;
const TONES = { good: "green", fair: "gold", poor: "red" } as const;

interface MoveProps {
  study: Study;
  /** The moves up to and including this one. */
  line: readonly MoveView[];
  onPress: ((line: readonly MoveView[]) => void) | undefined;
  tabIndex?: number;
  children: ComponentChildren;
}

/** Pointing at a move, by mouse or keyboard, shows the position after it. */
function LineMove({ study, line, onPress, tabIndex, children }: MoveProps): JSX.Element {
  return (
    <button
      type="button"
      class="ply"
      tabIndex={tabIndex}
      // A line that changes under a resting mouse sends no pointermove, and so starts no preview.
      onPointerMove={({ pointerType }): void => void (pointerType === "mouse" && study.showPreview(line))}
      onFocus={({ currentTarget }): void => void (currentTarget.matches(":focus-visible") && study.showPreview(line))}
      onBlur={(): void => study.showPreview(undefined)}
      onClick={(): void => onPress?.(line)}
    >
      {children}
    </button>
  );
}

/** Tab leads from line to line, and the arrow keys along one. */
function stepAlong(event: KeyboardEvent): void {
  const { previousElementSibling, nextElementSibling } = event.target as Element;
  const neighbour = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
  if (neighbour === undefined) return;
  event.preventDefault();
  (neighbour as HTMLElement | null)?.focus();
}

function Line({ study, line, number, onPress }: Omit<MoveProps, "children"> & { number: number }): JSX.Element {
  const skipped = line[0]?.side === "red" ? 1 : 0;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the buttons within.
    <span class="grow" onKeyDown={stepAlong}>
      {line.map((move, ply) => (
        <LineMove key={ply} study={study} line={line.slice(0, ply + 1)} onPress={onPress} tabIndex={ply === 0 ? 0 : -1}>
          {(ply === 0 || move.side === "blue") && (
            <span class="soft">{numberText(number + Math.floor((ply + skipped) / 2), move)} </span>
          )}
          {move.text}
        </LineMove>
      ))}
    </span>
  );
}

interface Listing {
  fen: string;
  number: number;
  ranked: readonly RankedMove[];
  candidates: readonly Candidate[];
}

/** Holds the lines still while one is previewed, and keeps the last position's until the next one's arrive. */
function useListing(study: Study): Listing | undefined {
  const listing = useRef<Listing | undefined>(undefined);
  const { fen, nextNumber: number } = study.node.value;
  const { candidates } = study.engine.search.value;
  const ranked = study.ranked.value;
  if (candidates && !study.previewing.value) listing.current = { fen, number, ranked, candidates };
  return listing.current;
}

/** The engine's best lines, the threat, and the moves that people like. A tap on a move plays up to it. */
export function Lines({ study }: { study: Study }): JSX.Element | null {
  const listing = useListing(study);
  if (!listing) return null;
  const { fen, number, ranked, candidates } = listing;
  const stale = fen !== study.node.value.fen;
  const play = stale ? undefined : (line: readonly MoveView[]): void => study.play(line);
  const threat = study.engine.threat.value;
  const liked = [...candidates].sort((one, other) => other.people - one.people).slice(0, PEOPLES_CHOICES);
  return (
    <div class="lines" aria-busy={stale} onPointerLeave={(): void => study.showPreview(undefined)}>
      <ol aria-label={t("analysis.engine.lines")}>
        {ranked.slice(0, study.engine.lines.value).map((each, rank) => (
          // The rank is the key, so that the focus stays put while the lines change.
          <li key={rank} class="line">
            <b class={`pill toned-${TONES[gradeOf(each)]}`}>
              {each.proven && <Icon svg={BadgeCheck} />}
              {each.proven && <span class="visually-hidden">{t("analysis.proof.move")} </span>}
              {say(worthOf(each))}
            </b>
            <Line study={study} line={each.line} number={number} onPress={play} />
          </li>
        ))}
      </ol>
      {threat && (
        <p class="line">
          <b class="pill toned-red">{t("analysis.engine.threat")}</b>
          {/* A threat starts out of turn, so it can be shown and not played. */}
          <Line study={study} line={threat.line} number={number} onPress={(line): void => study.showPreview(line)} />
        </p>
      )}
      <p class="people">
        <span class="soft">{t("analysis.engine.people")} </span>
        {liked.map(({ move, people }, rank) => (
          <LineMove key={rank} study={study} line={[move]} onPress={play}>
            {move.text} <small class="soft">{t("analysis.openings.percent", { percent: people })}</small>
          </LineMove>
        ))}
      </p>
    </div>
  );
}
