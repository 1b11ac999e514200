import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { playersJoins } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { playerOf, presentPlayers } from "../../data/players";
import { Button } from "../../ui/controls";
import { nameOf } from "./names";
import type { Roster } from "./roster";

interface Props {
  roster: Roster;
  id: string;
}

function JoinChoice({ roster, id }: Props): JSX.Element {
  const field = useId();
  const [chosen, setChosen] = useState("");
  const others = presentPlayers().filter((player) => player.id !== id);
  return (
    <div class="join-choice">
      <label class="field-label" for={field}>
        {t("players.same.choose", { name: nameOf(playerOf(id)) })}
      </label>
      <select id={field} class="field" value={chosen} onChange={(event): void => setChosen(event.currentTarget.value)}>
        <option value="">{t("players.same.nobody")}</option>
        {others.map((player) => (
          <option key={player.id} value={player.id}>
            {nameOf(player)}
          </option>
        ))}
      </select>
      <Button disabled={!chosen} onClick={(): void => roster.join(playerOf(id), chosen)}>
        {t("players.same.join")}
      </Button>
    </div>
  );
}

/** Puts right who is who: it joins a player to another, or parts them from someone who was joined to them. */
export function SamePerson({ roster, id }: Props): JSX.Element | null {
  const hasOthers = presentPlayers().length > 1;
  const joins = playersJoins(id);
  if (!hasOthers && joins.length === 0) return null;
  return (
    <details class="same-person" open={joins.length > 0}>
      <summary>{t("players.same")}</summary>
      {joins.map((link) => (
        <div class="joined" key={link.from}>
          <span>{t("players.same.includes", { name: link.name || t("players.unnamed") })}</span>
          <Button onClick={(): void => roster.part(link)}>{t("players.same.part")}</Button>
        </div>
      ))}
      {hasOthers && <JoinChoice roster={roster} id={id} />}
    </details>
  );
}
