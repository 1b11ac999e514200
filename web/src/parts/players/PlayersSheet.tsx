import { Pencil, Plus } from "lucide-static";
import type { JSX } from "preact";
import type { RoundPlayer } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { playerId, playerOf, presentPlayers } from "../../data/players";
import { snapshot } from "../../data/round/store";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";
import { Sheet } from "../../ui/Sheet";
import { faceNamed } from "../faces";
import { nameOf } from "./names";
import { PlayerForm } from "./PlayerForm";
import { Roster } from "./roster";
import { SamePerson } from "./SamePerson";
import "./players.css";

interface Props {
  roster: Roster;
  onClose: () => void;
}

function PlayerRow({ roster, player, onClose }: Props & { player: RoundPlayer }): JSX.Element {
  const current = player.id === playerId.value;
  const name = nameOf(player);
  function choose(): void {
    onClose();
    roster.choose(player.id);
  }
  return (
    <li class="row">
      <button type="button" class="card row grow player-choice" aria-pressed={current} onClick={choose}>
        <Art src={faceNamed(player.face)} />
        <span class="grow">
          <b>
            <bdi>{name}</bdi>
          </b>{" "}
          {current && <div class="small soft">{t("players.playing-now")}</div>}
        </span>
      </button>
      <Button
        icon={Pencil}
        label={player.name ? t("players.edit-named", { name }) : t("players.add-name")}
        onClick={(): void => roster.edit(player)}
      />
    </li>
  );
}

function Removed({ roster }: { roster: Roster }): JSX.Element | null {
  const removed = snapshot.value.players.filter((player) => player.removed);
  if (removed.length === 0) return null;
  return (
    <details class="player-extras">
      <summary>{t("players.removed", { count: removed.length })}</summary>
      <ul class="stack">
        {removed.map((player) => (
          <li key={player.id} class="row">
            <Art src={faceNamed(player.face)} />
            <bdi class="grow">{nameOf(player)}</bdi>
            <button
              type="button"
              class="pill toned-blue"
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
      <ul class="stack" aria-label={t("players.title")}>
        {presentPlayers().map((player) => (
          <PlayerRow key={player.id} roster={roster} player={player} onClose={onClose} />
        ))}
      </ul>
      <p class="small soft">{t("players.about")}</p>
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
      title={edited ? nameOf(playerOf(edited)) : t(draft ? "players.add" : "players.title")}
      closeLabel={t("players.close")}
      onClose={onClose}
      footer={
        !draft && (
          <Button kind="primary" icon={Plus} onClick={roster.add}>
            {t("players.add")}
          </Button>
        )
      }
    >
      {draft ? (
        <PlayerForm roster={roster} draft={draft}>
          {edited && <SamePerson roster={roster} id={edited} />}
          {edited && presentPlayers().length > 1 && (
            <div>
              <Button kind="quiet" onClick={(): void => roster.remove(playerOf(edited))}>
                {t("players.remove")}
              </Button>
            </div>
          )}
        </PlayerForm>
      ) : (
        <PlayerList roster={roster} onClose={onClose} />
      )}
    </Sheet>
  );
}
