import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { playersJoins } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { playerOf, presentPlayers } from "../../data/players";
import { Button, Select } from "../../ui/controls";
import { nameOf } from "./names";
import type { Roster } from "./roster";

interface Props {
  roster: Roster;
  id: string;
}

function JoinChoice({ roster, id }: Props): JSX.Element {
  const [chosen, setChosen] = useState("");
  const others = presentPlayers().filter((player) => player.id !== id);
  return (
    <div class="stack">
      <Select
        label={t("players.same.choose", { name: nameOf(playerOf(id)) })}
        options={[["", t("players.same.nobody")], ...others.map((player) => [player.id, nameOf(player)] as const)]}
        value={chosen}
        onChange={setChosen}
      />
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
    <details class="player-extras" open={joins.length > 0}>
      <summary>{t("players.same")}</summary>
      <div class="stack">
        {joins.map((link) => (
          <div class="row" key={link.from}>
            <span class="grow small">{t("players.same.includes", { name: link.name || t("players.unnamed") })}</span>
            <Button onClick={(): void => roster.part(link)}>{t("players.same.part")}</Button>
          </div>
        ))}
        {hasOthers && <JoinChoice roster={roster} id={id} />}
      </div>
    </details>
  );
}
