import { ArrowRight, RotateCcw } from "lucide-static";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { MapView, StageStanding, StageView } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { Board } from "../../parts/board/Board";
import { Picture } from "../../parts/board/Picture";
import { playSound } from "../../parts/sounds";
import { Speaker } from "../../parts/stage/Speaker";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { Stars } from "../../ui/Stars";
import { CertificateButton } from "./Certificate";
import { addressOf, END } from "./course";
import { Frame, useArrival } from "./Frame";
import { Continue } from "./stops";

/** In the query of an exercise's address, this leads back to the stage's end afterwards. */
export const RETRY = "retry";

const ALL_STARS = 3;

interface Props {
  stage: StageView;
  standing: StageStanding;
  map: MapView;
}

/** Each exercise with its stars. Those that cost a star stand out, and lead to another try. */
function Results({ stage, standing }: Omit<Props, "map">): JSX.Element {
  return (
    <ol class="results">
      {stage.exercises.map(({ id, position }, index) => {
        const stars = standing.exercises[index] ?? 0;
        const number = index + 1;
        const cost = stars > 0 && stars < ALL_STARS;
        const name = t("course.exercise", { number, stars });
        return (
          <li key={id}>
            <a
              class={cost ? "cost" : undefined}
              href={`${addressOf(stage.id, id)}?${RETRY}`}
              aria-label={cost ? t("course.retry", { exercise: name }) : name}
            >
              <Picture pieces={position.pieces} orientation="blue" />
              <Stars earned={stars} label={t("course.stars", { count: stars })} />
              {cost && <Icon svg={RotateCcw} />}
            </a>
          </li>
        );
      })}
    </ol>
  );
}

function Verdict({ done, exercises }: StageStanding): JSX.Element {
  if (done < exercises.length) return <>{t("course.still-open", { count: exercises.length - done })}</>;
  const count = exercises.filter((stars) => stars < ALL_STARS).length;
  return (
    <>
      <strong>{t("course.stage-done")}</strong> {count > 0 ? t("course.cost-a-star", { count }) : t("course.flawless")}
    </>
  );
}

export function EndScene({ stage, standing, map }: Props): JSX.Element {
  const { stars } = standing;
  const open = stage.exercises[standing.exercises.indexOf(0)];
  const chapter = map.chapters.find(({ stages }) => stages.includes(standing));
  useEffect(() => {
    if (stars > 0) playSound("win");
  }, [stars]);
  const speaker = (
    <Speaker tone="gold">
      <p ref={useArrival<HTMLParagraphElement>()} tabIndex={-1}>
        <Verdict {...standing} />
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
          <Results stage={stage} standing={standing} />
          {chapter && <CertificateButton chapter={chapter} />}
        </div>
      </Board>
    </Frame>
  );
}
