import { Bot, Eraser, Play, RotateCcw, Users } from "lucide-static";
import type { JSX, TargetedEvent } from "preact";
import type { Side, Square } from "../../core/bridge/go.gen";
import { type Message, message, sentence, t } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { playFrom } from "../../data/round/actions";
import { Board } from "../../parts/board/Board";
import { Piece } from "../../parts/board/Piece";
import { Speaker } from "../../parts/stage/Speaker";
import { Stage } from "../../parts/stage/Stage";
import { StageHeading } from "../../parts/stage/StageHeading";
import { Button, Segmented, Select } from "../../ui/controls";
import { Menu, type MenuItem } from "../../ui/Menu";
import type { PositionEditor } from "./editor";
import { positionLink } from "./open";

const SIDES: readonly Side[] = ["blue", "red"];

interface Props {
  editor: PositionEditor;
}

function Paste({ editor }: Props): JSX.Element {
  const problem = editor.pasteProblem.value;
  function take({ currentTarget }: TargetedEvent<HTMLTextAreaElement>): void {
    editor.pasted.value = currentTarget.value;
  }
  return (
    <div class="card stack">
      <label>
        <span class="field-label">{t("analysis.set-up.paste")}</span>
        <textarea
          class="field"
          rows={3}
          spellcheck={false}
          placeholder={t("analysis.set-up.paste-kinds")}
          onInput={take}
        />
      </label>
      {problem && (
        <p class="analysis-problem" role="alert">
          {sentence(problem)}
        </p>
      )}
      <Button onClick={(): void => void editor.openPasted()}>{t("analysis.set-up.open")}</Button>
    </div>
  );
}

function describeCheck(editor: PositionEditor): Message {
  const { value, problem } = editor.checked.value;
  if (value?.fault) return message("analysis.set-up.problem", { why: value.fault.reason });
  return problem ?? message("analysis.set-up.how");
}

/** The piece that a tap places, and the two ways to begin anew. */
function Brushes({ editor }: Props): JSX.Element {
  function choose(side: Side): void {
    editor.brush.value = side;
  }
  const options = SIDES.map((side) => ({
    value: side,
    label: (
      <>
        <Piece side={side} />
        <span class="visually-hidden">{t("common.side", { side })}</span>
      </>
    ),
  }));
  const legend = t("analysis.set-up.brush");
  return (
    <>
      <b aria-hidden="true">{legend}</b>
      <Segmented legend={legend} hideLegend options={options} value={editor.brush.value} onChange={choose} />
      <Button icon={Eraser} label={t("analysis.set-up.clear")} onClick={(): void => editor.change({ pieces: {} })} />
      <Button icon={RotateCcw} label={t("analysis.set-up.start")} onClick={(): void => editor.toStartPosition()} />
    </>
  );
}

function WaysOn({ editor }: Props): JSX.Element {
  const isPossible = !editor.checked.value.value?.fault;
  const analyse = (): void => editor.finish((fen) => navigate(positionLink(fen), { replace: true }));
  const play = (computer: boolean): void => editor.finish((fen) => playFrom({ fen, computer }));
  const waysToPlay = (): MenuItem[] => [
    { icon: Bot, label: t("analysis.play.computer"), onClick: () => play(true) },
    { icon: Users, label: t("analysis.play.friend"), onClick: () => play(false) },
  ];
  return (
    <>
      <Button kind="primary" disabled={!isPossible} onClick={analyse}>
        {t("analysis.set-up.analyse")}
      </Button>
      {isPossible && (
        <Menu look="button" icon={Play} label={t("analysis.play")} closeLabel={t("common.close")} items={waysToPlay} />
      )}
    </>
  );
}

/** Places pieces by hand, and says what is wrong with a position that cannot be played. */
export function SetUp({ editor }: Props): JSX.Element {
  const { pieces, turn } = editor.layout.value;
  const { value: { fault } = {}, fresh } = editor.checked.value;
  const label = message("analysis.set-up.not-possible");

  return (
    <Stage
      class="set-up"
      heading={
        <StageHeading title={t("analysis.set-up.title")} back={{ href: "#/analysis", label: t("analysis.board") }} />
      }
      speaker={
        <Speaker live={false} tone={fault ? "red" : "green"}>
          <p role="status" aria-label={t("analysis.set-up.status")} aria-busy={!fresh}>
            {sentence(describeCheck(editor))}
          </p>
        </Speaker>
      }
      board={
        <Board
          name={t("analysis.set-up.board")}
          pieces={pieces}
          marks={fault?.squares.map((square) => ({ square, tone: "bad", label })) ?? []}
          onSquareTap={(square: Square): void => editor.tap(square)}
        />
      }
      status={<Brushes editor={editor} />}
      actions={<WaysOn editor={editor} />}
    >
      {editor.resumed.value && (
        <p class="card toned-gold row spread">
          {t("analysis.set-up.resumed")}
          <Button onClick={(): void => editor.startAfresh()}>{t("analysis.defence.restart")}</Button>
        </p>
      )}
      <Select
        label={t("analysis.set-up.turn")}
        options={SIDES.map((side) => [side, t("common.side", { side })])}
        value={turn}
        onChange={(side: Side): void => editor.change({ turn: side })}
      />
      <Paste editor={editor} />
    </Stage>
  );
}
