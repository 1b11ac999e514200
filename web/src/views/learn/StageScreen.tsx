import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ExerciseView, MapView, StageView } from "../../core/bridge/go.gen";
import { route } from "../../core/route";
import { addressOf, END } from "./course";
import { EndScene, RETRY } from "./EndScene";
import type { Place } from "./Frame";
import { IdeaScene } from "./IdeaScene";
import { MoveScene } from "./MoveScene";
import { RaceScene } from "./RaceScene";
import { TapScene } from "./TapScene";
import "./scenes.css";

function Exercise({ exercise, place, next }: { exercise: ExerciseView; place: Place; next: string }): JSX.Element {
  // A new key makes the scene start afresh.
  const [restarts, setRestarts] = useState(0);
  // The address is read only once, since playing a position out rewrites it.
  const [retrying] = useState(route.peek().query.has(RETRY));
  const onward = {
    again: (): void => setRestarts(restarts + 1),
    next: retrying ? addressOf(place.stage.id, END) : next,
  };
  const props = { exercise, place, onward };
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

export function StageScreen({ stage, map, part }: Props): JSX.Element | null {
  const standing = map?.chapters.flatMap(({ stages }) => stages).find(({ id }) => id === stage.id);
  const index = stage.exercises.findIndex(({ id }) => id === part);
  const exercise = stage.exercises[index];
  const next = addressOf(stage.id, stage.exercises[index + 1]?.id ?? END);
  if (exercise) return <Exercise key={exercise.id} exercise={exercise} place={{ stage, standing, part }} next={next} />;
  if (part !== END) return <IdeaScene key={stage.id} place={{ stage, standing, part: undefined }} next={next} />;
  return map && standing ? <EndScene stage={stage} standing={standing} map={map} /> : null;
}
