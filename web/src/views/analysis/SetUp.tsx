import { Eraser, RotateCcw } from "lucide-static";
import type { JSX, TargetedEvent } from "preact";
import type { Side, Square } from "../../core/bridge/go.gen";
import { type Message, message, type PlainId, sentence, t } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { playFrom } from "../../data/round/actions";
import { Board } from "../../parts/board/Board";
import { sideOptions } from "../../parts/board/Piece";
import { Speaker } from "../../parts/stage/Speaker";
import { Stage } from "../../parts/stage/Stage";
import { StageHeading } from "../../parts/stage/StageHeading";
import { Button, Segmented, Tool } from "../../ui/controls";
import type { PositionEditor } from "./editor";
import { positionLink } from "./open";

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

/** Places pieces by hand, and says what is wrong with a position that cannot be played. */
export function SetUp({ editor }: Props): JSX.Element {
  const { pieces, turn } = editor.layout.value;
  const { value: { fault } = {}, fresh } = editor.checked.value;
  const label = message("analysis.set-up.not-possible");

  function finish(name: PlainId, go: (fen: string) => void, kind?: "primary"): JSX.Element {
    return (
      <Button kind={kind} disabled={!!fault} onClick={(): void => editor.finish(go)}>
        {t(name)}
      </Button>
    );
  }

  function chooseBrush(side: Side): void {
    editor.brush.value = side;
  }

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
      status={
        <Segmented
          legend={t("analysis.set-up.brush")}
          hideLegend
          options={sideOptions()}
          value={editor.brush.value}
          onChange={chooseBrush}
        />
      }
      actions={
        <>
          <Tool icon={Eraser} onClick={(): void => editor.change({ pieces: {} })}>
            {t("analysis.set-up.clear")}
          </Tool>
          <Tool icon={RotateCcw} onClick={(): void => editor.toStartPosition()}>
            {t("analysis.set-up.start")}
          </Tool>
          {finish("analysis.set-up.analyse", (chosen) => navigate(positionLink(chosen), { replace: true }), "primary")}
        </>
      }
    >
      {editor.resumed.value && (
        <p class="card toned-gold row spread">
          {t("analysis.set-up.resumed")}
          <Button onClick={(): void => editor.startAfresh()}>{t("analysis.set-up.afresh")}</Button>
        </p>
      )}
      <div class="card stack">
        <Segmented
          legend={t("analysis.set-up.turn")}
          options={sideOptions()}
          value={turn}
          onChange={(side: Side): void => editor.change({ turn: side })}
        />
        <div class="button-row">
          {finish("analysis.play.computer", (chosen) => playFrom({ fen: chosen, computer: true }))}
          {finish("analysis.play.friend", (chosen) => playFrom({ fen: chosen, computer: false }))}
        </div>
      </div>
      <Paste editor={editor} />
    </Stage>
  );
}
