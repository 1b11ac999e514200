import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { navigate, route } from "../../core/route";
import { Loading, OpenFailure } from "../../parts/loading";
import { Button } from "../../ui/controls";
import { AllMoves } from "./AllMoves";
import { Question } from "./Question";
import { Summary } from "./Summary";
import { ReviewScreen } from "./screen";
import type { ReviewSession } from "./session";
import "./layout.css";
import "./review.css";
import "./summary.css";

function OpenedReview({ session }: { session: ReviewSession }): JSX.Element {
  const exercise = session.practice.exercise.value;
  const listed = route.value.query.has("moves") ? "moves" : "summary";
  const screen = exercise ? "question" : listed;
  const root = useRef<HTMLDivElement>(null);
  // The button that leads to another screen disappears with the old one, so the new screen takes the focus.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    const focus = (): void => root.current?.querySelector<HTMLElement>(".round-panel")?.focus({ preventScroll: true });
    return (): void => queueMicrotask(focus);
  }, [screen, exercise]);

  return (
    <div class="play review" data-screen={screen} ref={root}>
      {exercise && <Question session={session} exercise={exercise} />}
      {screen === "moves" && <AllMoves session={session} />}
      {screen === "summary" && <Summary session={session} />}
    </div>
  );
}

export function ReviewView(): JSX.Element {
  const screen = useModel(() => new ReviewScreen());
  const { value: session, problem, fresh } = screen.opened.value;
  if (!fresh) return <Loading />;
  if (session) return <OpenedReview session={session} />;
  return (
    <OpenFailure reason={problem}>
      <Button onClick={(): void => screen.tryAgain()}>{t("common.try-again")}</Button>
      <Button onClick={(): void => navigate("#/games")}>{t("review.my-games")}</Button>
    </OpenFailure>
  );
}
