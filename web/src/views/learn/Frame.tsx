// What all the scenes of a stage share: its heading, and the links to its other scenes.
import star from "art:star";
import { MonitorPlay } from "lucide-static";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { StageStanding, StageView } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { Stage } from "../../parts/stage/Stage";
import { StageHeading } from "../../parts/stage/StageHeading";
import { Art, Icon } from "../../ui/icons";
import { addressOf, MAP } from "./course";
import { stagePicture } from "./pictures";

/** Where a scene is in the course. */
export interface Place {
  stage: StageView;
  standing: StageStanding | undefined;
  /** An exercise's ID or the end. The idea has none. */
  part: string | undefined;
}

/** Takes the reader to what a new screen says, as a browser does for a new page. */
export function useArrival<Element extends HTMLElement>(): RefObject<Element | null> {
  const start = useRef<Element>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    start.current?.focus({ preventScroll: true });
  }, []);
  return start;
}

/** Leads to the idea and to every exercise, since nothing is locked. */
function SceneLinks({ stage, standing, part }: Place): JSX.Element {
  return (
    <nav class="scene-links" aria-label={t("course.exercises")}>
      <a href={addressOf(stage.id)} aria-label={t("course.idea")} aria-current={part ? undefined : "step"}>
        <Icon svg={MonitorPlay} />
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
            {stars > 0 ? <Art src={star} /> : <i />}
          </a>
        );
      })}
    </nav>
  );
}

interface Props {
  place: Place;
  speaker: ComponentChildren;
  actions: ComponentChildren;
  /** The board. */
  children: ComponentChildren;
}

export function Frame({ place, speaker, actions, children }: Props): JSX.Element {
  const { id, title } = place.stage;
  return (
    <Stage
      class="lesson"
      heading={
        <StageHeading title={say(title)} back={{ href: MAP, label: t("course.to-map") }}>
          <Art src={stagePicture(id)} class="on-white" />
        </StageHeading>
      }
      speaker={speaker}
      board={children}
      status={<SceneLinks {...place} />}
      actions={actions}
    />
  );
}
