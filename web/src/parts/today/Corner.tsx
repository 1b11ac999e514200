import fire from "art:fire";
import { CircleHelp } from "lucide-static";
import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import { route } from "../../core/route";
import { Art, Icon } from "../../ui/icons";
import { awaitsFirstWin, dayPlan, isNewcomer } from "./day";

/** The header's corner: the days in a row, or in Play the way to the rules until a first win. A run that has ended is not mentioned. */
export function Corner(): JSX.Element | null {
  const days = dayPlan()?.days;
  const needsRules = awaitsFirstWin.value && route.value.view === "";
  if (days && !needsRules) {
    const label = t("today.days", { days });
    return (
      <a class="pill toned-gold" href="#/progress" aria-label={label} title={label}>
        <Art src={fire} />
        {t("common.number", { count: days })}
      </a>
    );
  }
  if (!needsRules && !isNewcomer.value) return null;
  return (
    <a class="pill toned-blue how-to-play" href="#guide">
      <Icon svg={CircleHelp} />
      {t("app.how-to-play")}
    </a>
  );
}
