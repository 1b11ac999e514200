import type { JSX } from "preact";
import type { RoundLooks } from "../../core/bridge/go.gen";
import { type PlainId, t } from "../../core/messages/say";
import { chooseLooks } from "../../data/round/actions";
import { snapshot } from "../../data/round/store";
import { Segmented, Switch } from "../../ui/controls";
import "./looks.css";

/** Each kind's first is the usual one. */
type Choices = ReadonlyArray<readonly [value: string, name: PlainId]>;

const BOARDS: Choices = [
  ["sand", "looks.board.sand"],
  ["walnut", "looks.board.walnut"],
  ["meadow", "looks.board.meadow"],
  ["frost", "looks.board.frost"],
  ["lilac", "looks.board.lilac"],
];
const SETS: Choices = [
  ["counters", "looks.pieces.counters"],
  ["castle", "looks.pieces.castle"],
  ["animals", "looks.pieces.animals"],
];
const THEMES: Choices = [
  ["system", "looks.theme.system"],
  ["light", "looks.theme.light"],
  ["dark", "looks.theme.dark"],
];

interface GroupProps {
  kind: keyof RoundLooks;
  legend: string;
  choices: Choices;
  sample?: (value: string) => JSX.Element;
}

function Group({ kind, legend, choices, sample }: GroupProps): JSX.Element {
  const usual = choices[0]?.[0] ?? "";
  const chosen = snapshot.value.settings.looks?.[kind];
  const options = choices.map(([value, name]) => ({
    value,
    label: (
      <>
        {sample?.(value)}
        {t(name)}
      </>
    ),
  }));
  return (
    <Segmented
      legend={legend}
      options={options}
      value={choices.find(([value]) => value === chosen)?.[0] ?? usual}
      onChange={(value: string): void => chooseLooks({ [kind]: value === usual ? "" : value })}
    />
  );
}

function boardSample(board: string): JSX.Element {
  return <span class="board-sample" data-board={board} />;
}

function setSample(set: string): JSX.Element {
  return (
    <span class="set-sample">
      <span class="piece blue" data-set={set} />
      <span class="piece red" data-set={set} />
    </span>
  );
}

/** The board, the pieces, the coordinates and the theme, for every view. */
export function LooksChoice(): JSX.Element {
  return (
    <>
      <div class="stack looks-samples">
        <Group kind="board" legend={t("looks.board")} choices={BOARDS} sample={boardSample} />
        <Group kind="pieces" legend={t("looks.pieces")} choices={SETS} sample={setSample} />
      </div>
      <Group kind="theme" legend={t("looks.theme")} choices={THEMES} />
      <Switch
        label={t("looks.coordinates")}
        detail={t("looks.coordinates-detail")}
        checked={snapshot.value.settings.looks?.coordinates !== "off"}
        onChange={(shown: boolean): void => chooseLooks({ coordinates: shown ? "" : "off" })}
      />
    </>
  );
}
