// The screens between the stages.
import type { JSX } from "preact";
import type { ChapterView, MapView, StageStanding, StageView } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { playChapter } from "../../data/round/actions";
import { animalOf, opponentName } from "../../parts/opponents/opponents";
import { Face } from "../../parts/players/Face";
import { Button } from "../../ui/controls";
import { addressOf, MAP } from "./course";
import { Stars, useArrival } from "./Scene";

/** The one tap that leads to where the player left off. */
export function Continue({ map: { next, begun } }: { map: MapView }): JSX.Element {
  if (!next) return <p class="course-complete">{t("course.complete")}</p>;
  return (
    <a class="button primary continue" href={next.address}>
      {begun ? t("course.continue", { title: next.title }) : t("course.start", { title: next.title })}
    </a>
  );
}

function ToMap(): JSX.Element {
  return (
    <a class="button quiet" href={MAP}>
      {t("course.to-map")}
    </a>
  );
}

interface EndProps {
  stage: StageView;
  standing: StageStanding;
  map: MapView;
}

export function StageEnd({ stage, standing: { stars, done, exercises }, map }: EndProps): JSX.Element {
  const open = stage.exercises[exercises.indexOf(0)];
  return (
    <div class="card milestone">
      {stars > 0 && <Stars count={stars} />}
      <h3 ref={useArrival<HTMLHeadingElement>()} tabIndex={-1}>
        {open ? t("course.done-of", { done, total: exercises.length }) : t("course.stage-done")}
      </h3>
      {!open && stars < 3 && <p class="soft">{t("course.three-stars")}</p>}
      {open ? (
        <a class="button primary" href={addressOf(stage.id, open.id)}>
          {t("course.do-the-rest")}
        </a>
      ) : (
        <Continue map={map} />
      )}
      <ToMap />
    </div>
  );
}

/** Leads to the round that ends a chapter. It is an ordinary one, so it is saved and can be reviewed. */
export function ChapterRound({ chapter, map }: { chapter: ChapterView; map: MapView }): JSX.Element {
  const { level, stars } = chapter;
  const following = map.chapters[map.chapters.indexOf(chapter) + 1]?.stages[0];
  return (
    <div class="card milestone">
      <Face name={animalOf(level)} />
      <h2 ref={useArrival<HTMLHeadingElement>()} tabIndex={-1}>
        {say(chapter.round.title)}
      </h2>
      <Stars count={stars} />
      <p>{stars > 0 ? t("course.round-won") : t("course.round-about", { name: opponentName(level) })}</p>
      <Button kind={stars > 0 ? undefined : "primary"} onClick={(): void => playChapter(level)}>
        {t("course.play-round")}
      </Button>
      {stars > 0 && <Continue map={map} />}
      {stars === 0 && following && (
        <a class="button" href={addressOf(following.id)}>
          {t("course.next-chapter")}
        </a>
      )}
      <ToMap />
    </div>
  );
}
