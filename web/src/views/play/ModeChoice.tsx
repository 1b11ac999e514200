import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import { Segmented } from "../../ui/controls";

/** Chooses the table: the player's own against the computer, or the one for two. */
export function ModeChoice(props: { computer: boolean; onChange: (computer: boolean) => void }): JSX.Element {
  return (
    <Segmented
      legend={t("terms.title")}
      hideLegend
      options={[
        { value: "computer", label: t("play.computer") },
        { value: "friend", label: t("play.two-players") },
      ]}
      value={props.computer ? "computer" : "friend"}
      onChange={(mode: string): void => props.onChange(mode === "computer")}
    />
  );
}
