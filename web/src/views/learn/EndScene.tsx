import glad from "art:coach-glad";
import { ArrowRight, Play, RotateCcw } from "lucide-static";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { MapView, StageStanding, StageView } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { Board } from "../../parts/board/Board";
import { Picture } from "../../parts/board/Picture";
import { playSound } from "../../parts/sounds";
import { Speaker } from "../../parts/stage/Speaker";
import { dayPlan } from "../../parts/today/day";
import { Button } from "../../ui/controls";
import { Art, Icon } from "../../ui/icons";
import { Stars } from "../../ui/Stars";
import { CertificateButton } from "./Certificate";
import { addressOf, END } from "./course";
import { Frame, useArrival } from "./Frame";
import { stagePicture } from "./pictures";
import { Continue } from "./stops";

/** In the query of an exercise's address, this leads back to the stage's end afterwards. */
export const RETRY = "retry";

const ALL_STARS = 3;

interface Props {
  stage: StageView;
  standing: StageStanding;
  map: MapView;
}

/** The exercises that have a star left to collect. Each leads to another try. */
function Results({ stage, standing }: Omit<Props, "map">): JSX.Element {
  return (
    <ol class="results">
      {stage.exercises.map(({ id, position }, index) => {
        const stars = standing.exercises[index] ?? 0;
        if (stars === ALL_STARS) return null;
        const number = index + 1;
        const name = t("course.exercise", { number, stars });
        return (
          <li key={id}>
            <a
              href={`${addressOf(stage.id, id)}?${RETRY}`}
              aria-label={stars > 0 ? t("course.retry", { exercise: name }) : name}
            >
              <Picture pieces={position.pieces} orientation="blue" />
              <Icon svg={stars > 0 ? RotateCcw : Play} />
            </a>
          </li>
        );
      })}
    </ol>
  );
}

/** A stage can have all its stars while an exercise lacks one, since it has their average. */
function isFlawless({ exercises }: StageStanding): boolean {
  return exercises.every((stars) => stars === ALL_STARS);
}

function Verdict({ standing, endsPlan }: { standing: StageStanding; endsPlan: boolean }): JSX.Element {
  const { done, exercises } = standing;
  if (done < exercises.length) return <>{t("course.still-open", { count: exercises.length - done })}</>;
  const offer = standing.stars < ALL_STARS ? "course.more-stars" : "course.polish";
  const aboutStars = isFlawless(standing) ? "course.flawless" : offer;
  return (
    <>
      <strong>{t("course.stage-done")}</strong> {t(endsPlan ? "today.all-done" : aboutStars)}
    </>
  );
}

export function EndScene({ stage, standing, map }: Props): JSX.Element {
  const { stars } = standing;
  const open = stage.exercises[standing.exercises.indexOf(0)];
  const chapter = map.chapters.find(({ stages }) => stages.includes(standing));
  const plan = dayPlan();
  const endsPlan = !!plan?.returning && plan.done && plan.steps.some(({ title }) => title?.id === stage.title.id);
  useEffect(() => {
    if (stars > 0) playSound("win");
  }, [stars]);
  const speaker = (
    <Speaker tone="gold" picture={glad}>
      <p ref={useArrival<HTMLParagraphElement>()} tabIndex={-1}>
        <Verdict standing={standing} endsPlan={endsPlan} />
      </p>
    </Speaker>
  );
  const actions = open ? (
    <Button kind="primary" icon={ArrowRight} href={addressOf(stage.id, open.id)}>
      {t("course.do-the-rest")}
    </Button>
  ) : (
    <Continue map={map} />
  );
  return (
    <Frame place={{ stage, standing, part: END }} speaker={speaker} actions={actions}>
      <Board name={t("course.board")} pieces={{}} covered>
        <div class="stage-end">
          {stars > 0 && <Stars key={stars} earned={stars} label={t("course.stars", { count: stars })} fresh />}
          {isFlawless(standing) ? (
            <Art src={stagePicture(stage.id)} class="on-white pop" />
          ) : (
            <div class="stack centred">
              {!open && <strong>{t(stars === ALL_STARS ? "course.for-fun" : "run.missed")}</strong>}
              <Results stage={stage} standing={standing} />
            </div>
          )}
          {chapter && <CertificateButton chapter={chapter} />}
        </div>
      </Board>
    </Frame>
  );
}
