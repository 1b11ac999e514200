import { GraduationCap, List, Target } from "lucide-static";
import type { JSX } from "preact";
import type { GalleryView } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { MomentCard } from "../../parts/games/BoardCard";
import { gamesLink } from "../../parts/games/links";
import { StudyScreen, useKeptScroll } from "../../parts/games/StudyScreen";
import { Loading, OpenFailure } from "../../parts/loading";
import { Speaker } from "../../parts/stage/Speaker";
import { StageHeading } from "../../parts/stage/StageHeading";
import { Button } from "../../ui/controls";
import { HabitBoards } from "./insights";

function Gallery({ model, gallery }: { model: HabitBoards; gallery: GalleryView }): JSX.Element {
  const { habit, figure, games, stage, boards } = gallery;
  return (
    <>
      <Speaker>
        <b>{say(gallery.says)}</b> {say(gallery.advice)}
      </Speaker>
      <div class="button-row">
        <Button kind="primary" icon={Target} href={`#/drills?${new URLSearchParams({ habit, figure })}`}>
          {t("insights.finding.drill")}
        </Button>
        {stage && (
          <Button icon={GraduationCap} href={`#/learn/${stage.id}`}>
            {t("insights.finding.lesson")}
          </Button>
        )}
      </div>
      <ul class="gallery" aria-label={say(gallery.name)}>
        {boards.map((moment) => (
          <MomentCard key={`${moment.game.id} ${moment.ply}`} moment={moment} />
        ))}
      </ul>
      {boards.length < gallery.mistakes && <Button onClick={model.showMore}>{t("games.show-more")}</Button>}
      <Button kind="quiet" icon={List} href={gamesLink({ figure })}>
        {t("insights.finding.games", { games })}
      </Button>
    </>
  );
}

/** One habit, as the boards on which it showed. */
export function HabitScreen({ habit }: { habit: string }): JSX.Element {
  const model = useModel(() => new HabitBoards(habit));
  const { value: gallery, problem, fresh } = model.gallery.value;
  useKeptScroll(gallery !== undefined);
  const back = { href: "#/insights", label: t("insights.back") };
  const header = gallery && <StageHeading title={say(gallery.name)} back={back} />;
  return (
    <StudyScreen tab="insights" name="insights" busy={!fresh} header={header}>
      {problem && (
        <OpenFailure reason={problem}>
          <Button href="#/insights">{t("insights.back")}</Button>
        </OpenFailure>
      )}
      {!problem && !gallery && <Loading />}
      {gallery && <Gallery model={model} gallery={gallery} />}
    </StudyScreen>
  );
}
