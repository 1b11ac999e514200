import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ExerciseView, MapView, StageStanding, StageView } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { Icon, icons } from "../../ui/icons";
import { addressOf, END, MAP } from "./course";
import { IdeaScene } from "./IdeaScene";
import { StageEnd } from "./Milestones";
import { MoveScene } from "./MoveScene";
import { RaceScene } from "./RaceScene";
import { TapScene } from "./TapScene";
import "./stage.css";

const BULB = "M9 18h6M10 21h4M12 3a6 6 0 0 0-3.5 10.9V15h7v-1.1A6 6 0 0 0 12 3";

interface StageLinksProps {
  stage: StageView;
  standing: StageStanding | undefined;
  part: string | undefined;
}

/** Leads to the idea and to every exercise, since nothing is locked. */
function StageLinks({ stage, standing, part }: StageLinksProps): JSX.Element {
  return (
    <nav class="stage-steps" aria-label={t("course.exercises")}>
      <a href={addressOf(stage.id)} aria-label={t("course.idea")} aria-current={part ? undefined : "step"}>
        <Icon path={BULB} />
      </a>
      {stage.exercises.map(({ id }, index) => {
        const stars = standing?.exercises[index] ?? 0;
        return (
          <a
            key={id}
            href={addressOf(stage.id, id)}
            aria-label={t("course.exercise", { number: index + 1, stars })}
            aria-current={id === part ? "step" : undefined}
          >
            <i data-stars={stars} />
          </a>
        );
      })}
    </nav>
  );
}

function Exercise({ exercise, next }: { exercise: ExerciseView; next: string }): JSX.Element {
  // A new key makes the scene start afresh.
  const [restarts, setRestarts] = useState(0);
  const props = { exercise, onward: { again: (): void => setRestarts(restarts + 1), next } };
  if (exercise.task === "tap") return <TapScene key={restarts} {...props} />;
  if (exercise.task === "race") return <RaceScene key={restarts} {...props} />;
  return <MoveScene key={restarts} {...props} />;
}

interface Props {
  stage: StageView;
  map: MapView | undefined;
  /** The last part of the address. One that names nothing shows the idea. */
  part: string | undefined;
}

export function StageScreen({ stage, map, part }: Props): JSX.Element {
  const standing = map?.chapters.flatMap(({ stages }) => stages).find(({ id }) => id === stage.id);
  const index = stage.exercises.findIndex(({ id }) => id === part);
  const exercise = stage.exercises[index];
  const next = addressOf(stage.id, stage.exercises[index + 1]?.id ?? END);
  return (
    <div class={part === END ? "stage ended" : "stage"}>
      <header>
        <a class="button quiet" href={MAP} aria-label={t("course.to-map")}>
          <Icon path={icons.back} />
        </a>
        <h2>{say(stage.title)}</h2>
        <StageLinks stage={stage} standing={standing} part={exercise || part === END ? part : undefined} />
      </header>
      {exercise && <Exercise key={exercise.id} exercise={exercise} next={next} />}
      {!exercise && part !== END && <IdeaScene key={stage.id} idea={stage.idea} next={next} />}
      {part === END && map && standing && <StageEnd stage={stage} standing={standing} map={map} />}
    </div>
  );
}
