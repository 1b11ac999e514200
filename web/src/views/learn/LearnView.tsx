import { Map as MapIcon } from "lucide-static";
import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { route } from "../../core/route";
import { Loading, OpenFailure } from "../../parts/loading";
import { Pointing } from "../../parts/stage/Said";
import { Button } from "../../ui/controls";
import { Certificate } from "./Certificate";
import { ChapterRound } from "./ChapterRound";
import { CERTIFICATE, Course, MAP } from "./course";
import { StageScreen } from "./StageScreen";
import { Trail } from "./Trail";

export function LearnView(): JSX.Element {
  const course = useModel(() => new Course());
  const [named, part] = route.value.path;
  const { value: map, problem } = course.map.value;
  const stage = course.stage.value;
  const chapter = map?.chapters.find(({ round }) => round.id === (named === CERTIFICATE ? part : named));
  if (map && !named) return <Trail map={map} />;
  if (map && chapter?.finished && named === CERTIFICATE) return <Certificate chapter={chapter} map={map} />;
  if (map && chapter) return <ChapterRound key={chapter.round.id} chapter={chapter} map={map} />;
  if (stage.value && stage.value.id === named) {
    return (
      <Pointing.Provider value={stage.value.forBeginners}>
        <StageScreen stage={stage.value} map={map} part={part} />
      </Pointing.Provider>
    );
  }
  const reason = problem ?? (map && stage.problem);
  if (!reason) return <Loading />;
  return (
    <OpenFailure reason={reason}>
      {reason.id === "course.unknown" ? (
        <Button kind="primary" icon={MapIcon} href={MAP}>
          {t("course.to-map")}
        </Button>
      ) : (
        <Button kind="primary" onClick={(): void => course.retry()}>
          {t("common.try-again")}
        </Button>
      )}
    </OpenFailure>
  );
}
