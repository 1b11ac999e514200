import { Map as MapIcon, Play, SkipForward, Star } from "lucide-static";
import type { JSX } from "preact";
import type { ChapterView, MapView } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { playChapter } from "../../data/round/actions";
import { faceNamed } from "../../parts/faces";
import { animalOf, opponentName } from "../../parts/opponents/opponents";
import { Speaker } from "../../parts/stage/Speaker";
import { Button } from "../../ui/controls";
import { Art, Icon } from "../../ui/icons";
import { Stars } from "../../ui/Stars";
import { CertificateButton } from "./Certificate";
import { addressOf, MAP } from "./course";
import { useArrival } from "./Frame";
import { Ground } from "./Landscape";
import { landOf } from "./pictures";
import { Continue } from "./stops";

function wordsFor({ stars, finished, level }: ChapterView): string {
  const name = opponentName(level);
  if (finished) return t("course.chapter-done");
  return stars > 0 ? t("course.round-won", { name }) : t("course.round-about", { name });
}

const PRIZES = [
  [2, "course.prize.win"],
  [3, "course.prize.unaided"],
] as const;

function Prizes(): JSX.Element {
  return (
    <ul class="row wrap">
      {PRIZES.map(([count, deed]) => (
        <li key={deed} class="pill">
          <span role="img" aria-label={t("course.stars", { count })}>
            {Array.from({ length: count }, (_, nth) => (
              <Icon key={nth} svg={Star} />
            ))}
          </span>{" "}
          {t(deed)}
        </li>
      ))}
    </ul>
  );
}

/** Leads to the round that ends a chapter. It is an ordinary one, so it is saved and can be reviewed. */
export function ChapterRound({ chapter, map }: { chapter: ChapterView; map: MapView }): JSX.Element {
  const { level, stars } = chapter;
  const index = map.chapters.indexOf(chapter);
  const land = landOf(index);
  const following = map.chapters[index + 1]?.stages[0];
  return (
    <div class="view chapter-round">
      <h2 class="title row wrap" ref={useArrival<HTMLHeadingElement>()} tabIndex={-1}>
        {stars > 0 ? t("play.status.you-beat", { name: opponentName(level) }) : say(chapter.round.title)}
        {stars > 0 && <Stars earned={stars} label={t("course.stars", { count: stars })} fresh />}
      </h2>
      <div class="card land">
        <Ground land={land} depth={1} />
        <Art src={faceNamed(animalOf(level))} class="pop" />
        {chapter.finished ? <CertificateButton chapter={chapter} /> : stars < 3 && <Prizes />}
      </div>
      <Speaker>{wordsFor(chapter)}</Speaker>
      {stars > 0 && <Continue map={map} />}
      <Button kind={stars > 0 ? undefined : "primary"} icon={Play} onClick={(): void => playChapter(level)}>
        {t("next.play", { name: opponentName(level) })}
      </Button>
      <div class="button-row">
        <Button kind="quiet" icon={MapIcon} href={MAP}>
          {t("course.to-map")}
        </Button>
        {stars === 0 && following && (
          <Button kind="quiet" icon={SkipForward} href={addressOf(following.id)}>
            {t("course.next-chapter")}
          </Button>
        )}
      </div>
    </div>
  );
}
