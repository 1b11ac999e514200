import { X } from "lucide-static";
import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import { aliases } from "../../data/players";
import { Icon } from "../../ui/icons";
import type { Insights } from "./insights";

/** Which names in imported games are the player's own. */
export function Names({ insights }: { insights: Insights }): JSX.Element | null {
  const own = aliases.value;
  const others = insights.names.value;
  if (own.length + others.length === 0) return null;
  const prompt = t(own.length > 0 ? "insights.names.another" : "insights.names.choose");
  function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    insights.take(select.value);
    select.value = "";
  }
  return (
    <section class="card stack insight-names" aria-labelledby="insight-names">
      <h3 id="insight-names">{t("insights.names")}</h3>
      <div class="row wrap">
        {own.map((name) => (
          <button
            key={name}
            type="button"
            class="pill toned-blue"
            aria-label={t("insights.names.drop", { name })}
            onClick={(): void => insights.drop(name)}
          >
            <bdi class="own-text">{name}</bdi>
            <Icon svg={X} />
          </button>
        ))}
        <select class="field" aria-label={prompt} onChange={choose}>
          <option value="">{prompt}</option>
          {others.map(({ name = "", games }) => (
            <option key={name} value={name}>
              {t("common.name-with-games", { name, games })}
            </option>
          ))}
        </select>
      </div>
    </section>
  );
}
