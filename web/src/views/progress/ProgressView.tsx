import type { JSX } from "preact";
import { playersRivalries, type Rivalry } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { playerId, playerOf } from "../../data/players";
import { playAgainst } from "../../data/round/actions";
import { Ladder } from "../../parts/opponents/Ladder";
import { PlayerFace } from "../../parts/players/Face";
import { isToldApart, nameOf } from "../../parts/players/names";
import { Backups } from "./Backups";
import { RatingCard } from "./RatingCard";
import "./progress.css";

function Rivalries({ name, rivalries }: { name: string; rivalries: readonly Rivalry[] }): JSX.Element {
  return (
    <section class="card">
      <h3>{t("players.head-to-head")}</h3>
      <ul class="rivalries">
        {rivalries.map(({ rival, wins, losses }) => (
          <li key={rival.id}>
            <PlayerFace face={rival.face} />
            {t("players.score", { one: name, wins, other: nameOf(rival), losses })}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ProgressView(): JSX.Element {
  const player = playerOf(playerId.value);
  const rivalries = playersRivalries();
  return (
    <div class="view standing">
      <header>
        {player.face && <PlayerFace face={player.face} />}
        <h2>{isToldApart() ? t("progress.title-named", { name: nameOf(player) }) : t("progress.title")}</h2>
        <a class="button" href="#/insights">
          {t("app.view.insights")}
        </a>
      </header>
      <div>
        <RatingCard />
        <Backups />
        {rivalries.length > 0 && <Rivalries name={nameOf(player)} rivalries={rivalries} />}
      </div>
      <section class="card">
        <h3>{t("opponent.ladder")}</h3>
        <Ladder onChoose={playAgainst} />
      </section>
    </div>
  );
}
