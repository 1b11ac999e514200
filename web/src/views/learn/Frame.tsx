// What all the scenes of a stage share: its heading, and the links to its other scenes.
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { StageStanding, StageView } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { type MessageId, say, t } from "../../core/messages/say";
import { Stage } from "../../parts/stage/Stage";
import { StageHeading } from "../../parts/stage/StageHeading";
import { Art } from "../../ui/icons";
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
        <Art src={stagePicture(stage.id)} class="on-white" />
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
            <i class={stars > 0 ? "done" : undefined} />
          </a>
        );
      })}
    </nav>
  );
}

/** These lines of an idea speak of the position that they are shown with, and would mislead beside another. */
const OF_ONE_POSITION: ReadonlySet<MessageId> = new Set([
  "course.deflection.idea-2",
  "course.deflection.idea-3",
  "course.exchange.idea-3",
  "course.home-guards.idea-1",
  "course.home-guards.idea-2",
  "course.stop-runner.idea-1",
  "course.stop-runner.idea-3",
]);

/** Recalls the idea beside an exercise. While the coach is still telling it, there is only its picture. */
function Idea({ stage: { id, idea, title }, part }: Place): JSX.Element {
  const lines = part ? idea.filter(({ says }) => !OF_ONE_POSITION.has(says.id)) : [];
  return (
    <section class={`card stack grow lesson-idea ${part ? "" : "centred"}`}>
      <Art src={stagePicture(id)} class="on-white" />
      <h3>{part ? t("course.idea") : say(title)}</h3>
      {lines.map(({ says }) => (
        <p key={says.id}>
          <Rich of={says} />
        </p>
      ))}
    </section>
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
  const { title } = place.stage;
  return (
    <Stage
      class="lesson"
      heading={<StageHeading title={say(title)} back={{ href: MAP, label: t("course.to-map") }} />}
      speaker={speaker}
      board={children}
      status={<SceneLinks {...place} />}
      actions={actions}
    >
      <Idea {...place} />
    </Stage>
  );
}
