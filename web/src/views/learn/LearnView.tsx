import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { route } from "../../core/route";
import { Loading, OpenFailure } from "../../parts/loading";
import { Button } from "../../ui/controls";
import { CourseMap } from "./CourseMap";
import { Course, MAP } from "./course";
import { ChapterRound } from "./Milestones";
import { StageScreen } from "./StageScreen";
import "./map.css";

export function LearnView(): JSX.Element {
  const course = useModel(() => new Course());
  const [named, part] = route.value.path;
  const { value: map, problem } = course.map.value;
  const stage = course.stage.value;
  const chapter = map?.chapters.find(({ round }) => round.id === named);
  if (map && !named) return <CourseMap map={map} />;
  if (map && chapter) return <ChapterRound key={named} chapter={chapter} map={map} />;
  if (stage.value && stage.value.id === named) return <StageScreen stage={stage.value} map={map} part={part} />;
  const reason = problem ?? (map && stage.problem);
  if (!reason) return <Loading />;
  return (
    <OpenFailure reason={reason}>
      {reason.id === "course.unknown" ? (
        <a class="button primary" href={MAP}>
          {t("course.to-map")}
        </a>
      ) : (
        <Button kind="primary" onClick={(): void => course.retry()}>
          {t("common.try-again")}
        </Button>
      )}
    </OpenFailure>
  );
}
