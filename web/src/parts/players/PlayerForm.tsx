import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { say, t } from "../../core/messages/say";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";
import { faceNamed } from "../faces";
import { type Draft, PLAYER_FACES, type Roster } from "./roster";
import "./players.css";

/** A name and a face. It takes the place of what a sheet showed, and hands the focus back to it. */
export function PlayerForm({
  roster,
  draft,
  children,
}: {
  roster: Roster;
  draft: Draft;
  children?: ComponentChildren;
}): JSX.Element {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const problem = roster.problem.value;
  useLayoutEffect(() => {
    const sheet = field.current?.closest("dialog");
    field.current?.focus();
    return (): void =>
      queueMicrotask(() => sheet?.querySelector<HTMLElement>(".sheet-body :is(button, select)")?.focus());
  }, []);
  function submit(event: Event): void {
    event.preventDefault();
    roster.save();
    if (roster.problem.peek()) field.current?.focus();
  }
  return (
    <form class="stack" onSubmit={submit}>
      <div class="stack">
        <label class="small soft" for={id}>
          {t("players.name")}
        </label>
        <input
          ref={field}
          id={id}
          class="field"
          type="text"
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          value={draft.name}
          aria-invalid={problem && true}
          aria-describedby={`${id}-problem`}
          onInput={(event): void => roster.revise({ name: event.currentTarget.value })}
        />
        <p id={`${id}-problem`} class="player-problem small" role="alert">
          {problem && say(problem)}
        </p>
      </div>
      <fieldset>
        <legend class="field-label">{t("players.face")}</legend>
        <div class="card pictures">
          {PLAYER_FACES.map((face) => (
            <label key={face}>
              <input
                type="radio"
                name={id}
                aria-label={t("players.face-name", { face })}
                checked={face === draft.face}
                onChange={(): void => roster.revise({ face })}
              />
              <Art src={faceNamed(face)} />
            </label>
          ))}
        </div>
      </fieldset>
      {children}
      <div class="button-row player-form-foot">
        <Button onClick={roster.cancel}>{t("players.cancel")}</Button>
        <button type="submit" class="button primary">
          {t(draft.id === undefined ? "players.add-them" : "players.done")}
        </button>
      </div>
    </form>
  );
}
