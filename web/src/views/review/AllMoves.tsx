import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import { MoveList } from "../../parts/moves/MoveList";
import { MarkSign } from "../../parts/review/marks";
import { goBack } from "./address";
import { Explanation } from "./Explanation";
import { BackButton, Frame } from "./Frame";
import { GameBoard } from "./GameBoard";
import { Graph } from "./Graph";
import { Progress } from "./Progress";
import { Report } from "./Report";
import type { ReviewSession } from "./session";

function Moves({ session }: { session: ReviewSession }): JSX.Element {
  const detour = session.detour.value;
  function sign(index: number): JSX.Element | undefined {
    // A detour along the game's own line begins with the marked move, and one along the better line replaces it.
    const ofGame = !detour || index < detour.from.ply - (detour.kind === "line" ? 0 : 1);
    const mark = ofGame && session.review.value?.moves[index]?.mistake?.mark;
    return mark ? <MarkSign mark={mark} /> : undefined;
  }
  return (
    <MoveList
      moves={session.steps.value.map(({ move }) => move)}
      start={session.game.start.fen}
      firstNumber={session.game.firstNumber}
      shown={session.shown.value}
      onShow={(plies: number): void => session.step(plies)}
      after={sign}
    />
  );
}

/** The whole game: the graph, every move with what is said of it, and the figures. */
export function AllMoves({ session }: { session: ReviewSession }): JSX.Element {
  return (
    <>
      <Frame
        session={session}
        bottom={session.bottom.value}
        times={session.detour.value ? undefined : session.game.clocks?.[session.shown.value]}
        head={
          <>
            <BackButton label={t("review.summary")} onClick={goBack} />
            <Graph session={session} />
          </>
        }
        board={<GameBoard session={session} />}
      >
        <Progress session={session} />
        <Explanation session={session} />
        {session.game.steps.length > 0 && <Moves session={session} />}
      </Frame>
      <Report session={session} />
    </>
  );
}
