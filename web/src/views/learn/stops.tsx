// The stops of the trail, and the button that leads to the player's next one.
import type { JSX } from "preact";
import type { ChapterView, MapView } from "../../core/bridge/go.gen";
import { type Message, t } from "../../core/messages/say";
import { faceNamed } from "../../parts/faces";
import { animalOf } from "../../parts/opponents/opponents";
import { NextStepButton } from "../../parts/today/NextStep";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";
import { addressOf } from "./course";
import { stagePicture } from "./pictures";

/** A stage, or the round that ends a chapter. */
export interface Stop {
  address: string;
  title: Message;
  picture: string;
  done: number;
  total: number;
  stars: number;
}

export function stopsOf({ stages, round, level, stars }: ChapterView): Stop[] {
  const stops = stages.map(
    (stage): Stop => ({
      ...stage,
      address: addressOf(stage.id),
      picture: stagePicture(stage.id),
      total: stage.exercises.length,
    }),
  );
  return [...stops, { ...round, picture: faceNamed(animalOf(level)), done: Math.min(stars, 1), total: 1, stars }];
}

/** Where the player is. With nothing left to do, that is the top. */
export function currentStop({ chapters, next }: MapView): Stop | undefined {
  const stops = chapters.flatMap(stopsOf);
  return next ? stops.find(({ address }) => `${next.address}/`.startsWith(`${address}/`)) : stops.at(-1);
}

/** The one tap that leads on: through the course while it has something for the player, and then to their next round. */
export function Continue({ map }: { map: MapView }): JSX.Element {
  const { next, begun } = map;
  const stop = currentStop(map);
  if (!next || !stop) return <NextStepButton />;
  return (
    <Button kind="primary" href={next.address}>
      <Art src={stop.picture} class="on-white" />
      {begun ? t("course.continue", { title: next.title }) : t("course.start")}
    </Button>
  );
}
