import { ArrowUpDown, CircleHelp, Ellipsis, History, Microscope, Settings, Split, Users } from "lucide-static";
import type { JSX } from "preact";
import { otherSide } from "../../core/bridge/types";
import { t } from "../../core/messages/say";
import { Menu, type MenuItem } from "../../ui/Menu";
import type { RoundProps } from "./model";

function itemsOf({ play, snapshot }: RoundProps): Array<MenuItem | false> {
  const { round, settings, board, canBringBack } = snapshot;
  const hasMoves = round.moves.length > 0;
  const mayAnalyse = hasMoves && (round.outcome !== undefined || !settings.fairMatch);
  const flip = (): void => play.configure({ bottom: otherSide[settings.bottom] });
  return [
    { label: t("play.change-terms"), icon: Users, onClick: play.openTerms },
    // The day's plan may stand where this is usually offered.
    canBringBack && !!play.plan.value && { label: t("play.offer.bring-back"), icon: History, onClick: play.bringBack },
    { label: t("common.flip-board"), icon: ArrowUpDown, onClick: flip },
    mayAnalyse && { label: t("play.analyse"), icon: Microscope, href: "#/analysis/round" },
    hasMoves && !board.outcome && { label: t("play.play-on"), icon: Split, onClick: play.openPlayOn },
    { label: t("play.rules"), icon: CircleHelp, href: "#guide" },
    { label: t("play.settings"), icon: Settings, onClick: play.openSettings },
  ];
}

export function MoreMenu(props: RoundProps): JSX.Element {
  return (
    <Menu
      label={t("play.more")}
      icon={Ellipsis}
      closeLabel={t("common.close")}
      items={(): Array<MenuItem | false> => itemsOf(props)}
    />
  );
}
