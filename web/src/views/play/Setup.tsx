import type { JSX } from "preact";
import type { RecordTerms, Snapshot } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { Segmented, Switch } from "../../ui/controls";
import { ClockChoice } from "./clock/ClockChoice";
import type { Play } from "./model";
import { OpponentChoice } from "./OpponentChoice";

/** Says why pieces are missing, since the choice itself is out of sight in the settings. */
function HandicapNote({ terms }: { terms: RecordTerms | undefined }): JSX.Element | null {
  if (!terms?.handicap) return null;
  const [blue, red] = terms.handicap;
  return <p class="terms-note">{t("handicap.given", { side: blue > 0 ? "blue" : "red", count: blue + red })}</p>;
}

/** The choices that need no menu: whom to play, and the clock. The rest are in the sheet. */
export function Setup({ play, snapshot }: { play: Play; snapshot: Snapshot }): JSX.Element {
  const { settings } = snapshot;
  return (
    <div class="card setup">
      <Segmented
        legend={t("play.settings.opponent")}
        options={[
          { value: "computer", label: t("play.computer") },
          { value: "friend", label: t("play.two-players") },
        ]}
        value={settings.computer ? "computer" : "friend"}
        onChange={(opponent: string): void => play.configure({ computer: opponent === "computer" })}
      />
      <OpponentChoice play={play} snapshot={snapshot} />
      <ClockChoice play={play} snapshot={snapshot} />
      {!settings.computer && (
        <Switch
          label={t("play.settings.face-to-face")}
          detail={t("play.settings.face-to-face-detail")}
          checked={settings.faceToFace === true}
          onChange={(faceToFace: boolean): void => play.configure({ faceToFace })}
        />
      )}
      <HandicapNote terms={snapshot.round.terms} />
    </div>
  );
}
