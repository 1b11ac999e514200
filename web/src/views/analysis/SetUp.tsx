import type { JSX, TargetedEvent } from "preact";
import type { Side, Square } from "../../core/bridge/go.gen";
import { type Message, message, type PlainId, sentence, t } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { playFrom } from "../../data/round/actions";
import { Board } from "../../parts/board/Board";
import { sideOptions } from "../../parts/board/Piece";
import { Button, Segmented } from "../../ui/controls";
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
    <div class="card set-up-panel">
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

function describeCheck(editor: PositionEditor): Message | undefined {
  const { value, problem } = editor.checked.value;
  if (value?.fault) return message("analysis.set-up.problem", { why: value.fault.reason });
  return value ? message("analysis.set-up.playable") : problem;
}

/** Places pieces by hand, and says what is wrong with a position that cannot be played. */
export function SetUp({ editor }: Props): JSX.Element {
  const { pieces, turn } = editor.layout.value;
  const { value: { fen, fault } = {}, fresh } = editor.checked.value;
  const status = describeCheck(editor);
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
    <div class="analysis set-up">
      <div class="analysis-board">
        <h2>{t("analysis.set-up.title")}</h2>
        <Board
          name={t("analysis.set-up.board")}
          pieces={pieces}
          marks={fault?.squares.map((square) => ({ square, tone: "bad", label })) ?? []}
          onSquareTap={(square: Square): void => editor.tap(square)}
        />
      </div>
      <div class="analysis-main">
        <div class="card set-up-panel" aria-busy={!fresh}>
          <Segmented
            legend={t("analysis.set-up.brush")}
            options={sideOptions()}
            value={editor.brush.value}
            onChange={chooseBrush}
          />
          <p class={fen ? "soft" : "analysis-problem"} role="status" aria-label={t("analysis.set-up.status")}>
            {status && sentence(status)}
          </p>
          {editor.resumed.value && (
            <p class="set-up-resumed soft">
              {t("analysis.set-up.resumed")}
              <Button kind="quiet" onClick={(): void => editor.startAfresh()}>
                {t("analysis.set-up.afresh")}
              </Button>
            </p>
          )}
          <div class="button-row">
            <Button onClick={(): void => editor.change({ pieces: {} })}>{t("analysis.set-up.clear")}</Button>
            <Button onClick={(): void => editor.toStartPosition()}>{t("analysis.set-up.start")}</Button>
          </div>
          <Segmented
            legend={t("analysis.set-up.turn")}
            options={sideOptions()}
            value={turn}
            onChange={(side: Side): void => editor.change({ turn: side })}
          />
          {finish("analysis.set-up.analyse", (chosen) => navigate(positionLink(chosen), { replace: true }), "primary")}
          <div class="button-row">
            {finish("analysis.play.computer", (chosen) => playFrom({ fen: chosen, computer: true }))}
            {finish("analysis.play.friend", (chosen) => playFrom({ fen: chosen, computer: false }))}
          </div>
        </div>
        <Paste editor={editor} />
      </div>
    </div>
  );
}
