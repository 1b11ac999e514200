import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { order } from "../../data/games/reviewing";
import { ReviewManyCard } from "../../parts/reviewing/ReviewManyCard";
import { exportAll } from "../../parts/transfer/exporting";
import { job } from "../../parts/transfer/job";
import { Button } from "../../ui/controls";
import { inBin } from "./address";
import { BinScreen } from "./BinScreen";
import { Games } from "./games";
import { ImportPanel } from "./ImportPanel";
import { Intake } from "./intake";
import { StoredGames } from "./StoredGames";
import "./games.css";
import "./list.css";

function ListScreen(): JSX.Element {
  const games = useModel(() => new Games());
  const intake = useModel(() => new Intake());
  const open = intake.open.value || intake.dragging.value || games.list.value.value?.total === 0;
  return (
    <div
      class="view games"
      data-dragging={intake.dragging.value || undefined}
      data-settling={games.settling.value || undefined}
    >
      <header>
        <h2>{t("games.title")}</h2>
        <div class="games-tools">
          <a class="button" href="#/insights">
            {t("app.view.insights")}
          </a>
          <Button expanded={open} onClick={intake.toggleOpen}>
            {t("games.import")}
          </Button>
          <Button onClick={exportAll} disabled={job.value !== undefined}>
            {t("games.export")}
          </Button>
        </div>
      </header>
      <ImportPanel intake={intake} open={open} />
      {order.value && <ReviewManyCard />}
      <StoredGames games={games} />
    </div>
  );
}

export function GamesView(): JSX.Element {
  return inBin() ? <BinScreen /> : <ListScreen />;
}
