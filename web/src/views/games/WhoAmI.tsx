import type { JSX } from "preact";
import type { LibraryPerson } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { message, t } from "../../core/messages/say";
import { navigate } from "../../core/route";
import { noteEvent } from "../../data/log";
import { aliases } from "../../data/players";
import { Button } from "../../ui/controls";
import { declineOwner } from "./job";
import { focusList } from "./parts";

function decline(): void {
  focusList();
  declineOwner();
}

/** Offers the name that is in most of an import's games as the player's own. */
export function WhoAmI({ owner: { name = "", games } }: { owner: LibraryPerson }): JSX.Element {
  const taken = aliases.value.includes(name);
  return (
    <section class="games-notice games-question games-owner" aria-label={t("insights.names")}>
      <p role="status">
        <Rich of={taken ? message("games.owner.taken", { name }) : message("games.owner.offer", { name, games })} />
      </p>
      <div>
        <Button onClick={taken ? (): void => noteEvent({ alias: { name, dropped: true } }) : decline}>
          {t(taken ? "common.undo" : "games.owner.no")}
        </Button>
        <Button kind="primary" onClick={(): void => (taken ? navigate("#/insights") : noteEvent({ alias: { name } }))}>
          {t(taken ? "games.owner.insights" : "games.owner.yes")}
        </Button>
      </div>
    </section>
  );
}
