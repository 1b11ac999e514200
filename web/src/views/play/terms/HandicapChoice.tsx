import type { JSX } from "preact";
import type { Side } from "../../../core/bridge/go.gen";
import { t } from "../../../core/messages/say";
import { sideOptions } from "../../../parts/board/Piece";
import { Segmented, Select } from "../../../ui/controls";
import type { TermsDraft } from "./draft";

/** The pieces given up at each of Go's steps. */
const STEPS = [0, 2, 4, 6, 8, 10];

function handicapOf(draft: TermsDraft): { giver: Side; pieces: number } {
  const [blue, red] = draft.terms.value.handicap ?? [0, 0];
  const { computer, human } = draft.settings.value;
  // Until a side is chosen, the computer is the likelier one to be too strong.
  const isRed = blue + red > 0 ? red > 0 : computer && human === "blue";
  return { giver: isRed ? "red" : "blue", pieces: blue + red };
}

function give(draft: TermsDraft, giver: Side, pieces: number): void {
  draft.chooseTerms({ handicap: giver === "blue" ? [pieces, 0] : [0, pieces] });
}

export function HandicapChoice({ draft }: { draft: TermsDraft }): JSX.Element {
  const { giver, pieces } = handicapOf(draft);
  return (
    <Select
      label={t("handicap.choice")}
      options={STEPS.map((count) => [String(count), t("handicap.step", { count })] as const)}
      value={String(pieces)}
      onChange={(count: string): void => give(draft, giver, Number(count))}
    />
  );
}

/** Which side gives up the pieces, once there is a handicap. */
export function HandicapGiver({ draft }: { draft: TermsDraft }): JSX.Element | null {
  const { giver, pieces } = handicapOf(draft);
  if (pieces === 0) return null;
  const options = sideOptions((side) => draft.nameOn(side));
  return (
    <>
      <Segmented
        legend={t("handicap.giver")}
        options={options}
        value={giver}
        onChange={(side: Side): void => give(draft, side, pieces)}
      />
      <p class="small soft">{t("handicap.meaning")}</p>
    </>
  );
}
