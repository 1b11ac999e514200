import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { BadgeID, ProgressBadgeStanding } from "../../core/bridge/go.gen";
import { message, t } from "../../core/messages/say";
import { BADGE_PICTURES } from "../../parts/badges/pictures";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";
import "../../parts/players/players.css";
import { Card } from "./Card";

const PER_ROW = 6;

function Explanation({ badge: { id: badge, earned } }: { badge: ProgressBadgeStanding }): JSX.Element {
  return (
    <p class={earned ? "card row toned-gold" : "card row toned-blue"} aria-live="polite">
      <Art src={BADGE_PICTURES[badge]} class={earned ? undefined : "unearned"} />
      <span class="grow">
        {!earned && <small class="soft me-next">{t("badge.next")} </small>}
        <b>{t("badge.name", { badge })}</b>
        <br />
        <span class="small">
          {t("badge.how", { badge })} {earned?.game && <a href={`#/analysis/${earned.game}`}>{t("badge.see-round")}</a>}
        </span>
      </span>
    </p>
  );
}

/** The badges that are earned, and then the next few. The chosen one, at first the next, says how to earn it. */
export function Badges({ badges }: { badges: readonly ProgressBadgeStanding[] }): JSX.Element {
  const group = useId();
  const [showsAll, setShowsAll] = useState(false);
  const [chosenId, choose] = useState<BadgeID>();
  const won = badges.filter(({ earned }) => earned);
  const open = badges.filter(({ earned }) => !earned);
  const few = PER_ROW * Math.ceil((won.length + 1) / PER_ROW);
  const shown = [...won, ...open].slice(0, showsAll ? badges.length : few);
  const chosen = shown.find(({ id }) => id === chosenId) ?? open[0] ?? won[0];
  const count = won.length > 0 && <b class="soft">{t("me.count", { count: won.length, total: badges.length })}</b>;
  return (
    <Card title={t("badge.title")} aside={count}>
      <div class="pictures me-badges" role="radiogroup" aria-label={t("badge.title")}>
        {shown.map(({ id, earned }) => (
          <label key={id} class={earned && "toned-gold"}>
            <input
              type="radio"
              name={group}
              aria-label={t(earned ? "badge.earned" : "badge.unearned", { name: message("badge.name", { badge: id }) })}
              checked={id === chosen?.id}
              onChange={(): void => choose(id)}
            />
            <Art src={BADGE_PICTURES[id]} class={earned ? undefined : "unearned"} />
          </label>
        ))}
      </div>
      {chosen && <Explanation badge={chosen} />}
      {shown.length === badges.length && <p class="small soft">{t("badge.even-terms")}</p>}
      {few < badges.length && (
        <Button kind="quiet" onClick={(): void => setShowsAll(!showsAll)}>
          {t(showsAll ? "badge.show-fewer" : "badge.show-all")}
        </Button>
      )}
    </Card>
  );
}
