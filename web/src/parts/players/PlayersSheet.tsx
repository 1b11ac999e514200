import type { JSX } from "preact";
import type { RoundPlayer } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { route } from "../../core/route";
import { playerId, playerOf, presentPlayers } from "../../data/players";
import { snapshot } from "../../data/round/store";
import { Button } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { PlayerFace } from "./Face";
import { nameOf } from "./names";
import { PlayerForm } from "./PlayerForm";
import { Roster } from "./roster";
import { SamePerson } from "./SamePerson";
import "./choices.css";
import "./players.css";

interface Props {
  roster: Roster;
  onClose: () => void;
}

function PlayerRow({ roster, player, onClose }: Props & { player: RoundPlayer }): JSX.Element {
  const current = player.id === playerId.value;
  const name = nameOf(player);
  function choose(): void {
    if (roster.choose(player.id)) onClose();
  }
  return (
    <li>
      <button type="button" class="choice" aria-pressed={current} onClick={choose}>
        <PlayerFace face={player.face} />
        <span>
          <strong>
            <bdi>{name}</bdi>
          </strong>{" "}
          {current && <small>{t("players.playing-now")}</small>}
        </span>
      </button>
      <button
        type="button"
        class="button quiet"
        aria-label={player.name && t("players.edit-named", { name })}
        onClick={(): void => roster.edit(player)}
      >
        {t(player.name ? "players.edit" : "players.add-name")}
      </button>
    </li>
  );
}

function Removed({ roster }: { roster: Roster }): JSX.Element | null {
  const removed = snapshot.value.players.filter((player) => player.removed);
  if (removed.length === 0) return null;
  return (
    <details class="removed-players">
      <summary>{t("players.removed", { count: removed.length })}</summary>
      <ul class="choices">
        {removed.map((player) => (
          <li key={player.id}>
            <PlayerFace face={player.face} />
            <bdi>{nameOf(player)}</bdi>
            <button
              type="button"
              class="button quiet"
              aria-label={t("players.bring-back-named", { name: nameOf(player) })}
              onClick={(): void => roster.restore(player.id)}
            >
              {t("players.bring-back")}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

function PlayerList({ roster, onClose }: Props): JSX.Element {
  return (
    <>
      <ul class="choices" aria-label={t("players.title")}>
        {presentPlayers().map((player) => (
          <PlayerRow key={player.id} roster={roster} player={player} onClose={onClose} />
        ))}
      </ul>
      <div class="button-row">
        <Button onClick={roster.add}>{t("players.add")}</Button>
        {route.value.view !== "progress" && (
          <a class="button" href="#/progress">
            {t("players.progress")}
          </a>
        )}
      </div>
      <p class="sheet-note soft">{t("players.about")}</p>
      <Removed roster={roster} />
    </>
  );
}

export function PlayersSheet({ onClose }: { onClose: () => void }): JSX.Element {
  // Whoever has just typed their name expects to be the one who plays.
  const roster: Roster = useModel(() => new Roster((id, added) => added && roster.choose(id)));
  const draft = roster.draft.value;
  const edited = draft?.id;
  return (
    <Sheet
      title={t(draft && edited === undefined ? "players.add" : "players.title")}
      closeLabel={t("players.close")}
      onClose={onClose}
    >
      {draft ? (
        <PlayerForm roster={roster} draft={draft}>
          {edited && <SamePerson roster={roster} id={edited} />}
          {edited && presentPlayers().length > 1 && (
            <Button kind="danger" onClick={(): void => roster.remove(playerOf(edited))}>
              {t("players.remove")}
            </Button>
          )}
        </PlayerForm>
      ) : (
        <PlayerList roster={roster} onClose={onClose} />
      )}
    </Sheet>
  );
}
