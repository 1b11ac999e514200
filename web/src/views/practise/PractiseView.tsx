import { ArrowLeftRight, Lightbulb, RotateCcw, Undo2 } from "lucide-static";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PracticeOverview, PracticePlace, PracticeTally, Side } from "../../core/bridge/go.gen";
import { type Message, message, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { route } from "../../core/route";
import { Arrows } from "../../parts/board/Arrows";
import { Board } from "../../parts/board/Board";
import { INK_TONES } from "../../parts/board/inks";
import { Piece } from "../../parts/board/Piece";
import { AttemptBoard } from "../../parts/exercise/AttemptBoard";
import { Coach } from "../../parts/exercise/Coach";
import { namesOf } from "../../parts/games/words";
import { Loading, OpenFailure } from "../../parts/loading";
import { SinglePresses } from "../../parts/solving/SinglePresses";
import { Said } from "../../parts/stage/Said";
import { Speaker } from "../../parts/stage/Speaker";
import { Stage } from "../../parts/stage/Stage";
import { StageHeading } from "../../parts/stage/StageHeading";
import { Button, Meter } from "../../ui/controls";
import type { Line } from "./line";
import { Practice } from "./practice";
import "./practise.css";

interface Props {
  practice: Practice;
  overview: PracticeOverview;
}

const SIDES = ["blue", "red"] as const;
const NOTHING: PracticeTally = { lines: 0, done: 0, drills: 0 };

function linkTo({ id }: Practice, side: Side): string {
  return `#/practise/${id}?side=${side}`;
}

function Heading({ practice, overview: { summary } }: Props): JSX.Element {
  const title =
    summary.name || (summary.kind === "study" ? t("game.study") : Object.values(namesOf(summary)).join(" – "));
  return <StageHeading title={title} back={{ href: `#/analysis/${practice.id}`, label: t("practise.back") }} />;
}

function Progress({ tally: { done, lines } }: { tally: PracticeTally }): JSX.Element {
  return (
    <div class="row grow practise-progress">
      <Meter label={t("practise.lines")} value={done} max={lines} />
      <strong role="status">{t("practise.progress", { done, lines })}</strong>
    </div>
  );
}

function OtherSide({ practice, overview }: Props): JSX.Element | null {
  const other = practice.side === "blue" ? "red" : "blue";
  if (!overview.sides[other]?.lines) return null;
  return (
    <Button icon={ArrowLeftRight} href={linkTo(practice, other)}>
      {t("practise.other-side")}
    </Button>
  );
}

/** The moves so far, with all that the study says of them. */
function Notes({ place: { opening, steps } }: { place: PracticePlace }): JSX.Element | null {
  if (!opening && steps.length === 0) return null;
  return (
    <section class="card practise-notes" aria-label={t("practise.this-line")}>
      {opening && <p>{opening}</p>}
      {steps.map(({ move, number, comment }, index) => {
        const afterBreak = index === 0 || steps[index - 1]?.comment;
        const numbered = move.side === "blue" ? `${number}. ` : afterBreak && `${number}… `;
        return [<b key="move">{`${numbered || ""}${move.text}`}</b>, comment ? <p key="comment">{comment}</p> : " "];
      })}
    </section>
  );
}

/** One button whose job changes, so that the keyboard's focus stays on it. */
function LineAction({
  practice,
  line: { attempt },
  isLast,
}: {
  practice: Practice;
  line: Line;
  isLast: boolean;
}): JSX.Element {
  const { phase } = attempt.state.value;
  const disabled = attempt.busy || !practice.line.value.fresh;
  if (phase === "solved") {
    return (
      <Button kind="primary" disabled={disabled} onClick={practice.next}>
        {t(isLast ? "practise.finish" : "practise.next")}
      </Button>
    );
  }
  if (phase === "wrong") {
    return (
      <Button kind="primary" icon={Undo2} disabled={disabled} onClick={(): void => attempt.takeBack()}>
        {t("common.try-again")}
      </Button>
    );
  }
  return (
    <Button icon={Lightbulb} disabled={disabled} onClick={(): void => void attempt.hint()}>
      {t("exercise.hint")}
    </Button>
  );
}

function LineOnStage({ practice, overview, line }: Props & { line: Line }): JSX.Element {
  const { attempt, side } = line;
  const place = line.place.value;
  const tally = overview.sides[side] ?? NOTHING;
  useLayoutEffect(() => scrollTo(0, 0), [line]);
  const shapes = attempt.state.value.phase === "solved" ? (place.shapes ?? []) : [];
  const drawn = shapes.map(({ ink, from, to }) => ({ from, to, square: from, tone: INK_TONES[ink] }));
  return (
    <Stage
      class="practise"
      heading={<Heading practice={practice} overview={overview} />}
      speaker={<Coach remark={attempt.remark}>{place.turn && <Said of={place.turn.prompt.messages} />}</Coach>}
      board={
        <AttemptBoard
          name={t("practise.board")}
          attempt={attempt}
          lastMove={line.start.steps.at(-1)?.move}
          lasting={drawn.filter(({ from, to }) => from === to)}
        >
          <Arrows arrows={drawn.filter(({ from, to }) => from !== to)} orientation={side} />
        </AttemptBoard>
      }
      status={<Progress tally={tally} />}
      actions={<LineAction practice={practice} line={line} isLast={tally.done === tally.lines} />}
    >
      <Notes place={place} />
      <div class="button-row">
        {tally.done > 0 && (
          <Button icon={RotateCcw} onClick={(): void => practice.startAgain(side)}>
            {t("practise.again")}
          </Button>
        )}
        <OtherSide practice={practice} overview={overview} />
      </div>
    </Stage>
  );
}

/** What the coach says and offers while no line is on the board. */
function restOf({ practice, overview }: Props): { says: Message[]; status?: JSX.Element; actions: JSX.Element } {
  const { side, id } = practice;
  const tally = (side && overview.sides[side]) || NOTHING;
  if (side && tally.lines > 0) {
    const drills = tally.drills > 0 ? [message("practise.drills", { count: tally.drills })] : [];
    const actions = (
      <>
        <Button kind="primary" onClick={(): void => practice.startAgain(side)}>
          {t("practise.again")}
        </Button>
        <OtherSide practice={practice} overview={overview} />
      </>
    );
    return { says: [message("practise.all-done"), ...drills], status: <Progress tally={tally} />, actions };
  }
  const choices = SIDES.filter((each) => overview.sides[each]?.lines).map((each) => (
    <Button key={each} kind={each === (side ?? "blue") ? "primary" : undefined} href={linkTo(practice, each)}>
      <Piece side={each} />
      {t("practise.side", { side: each })}
    </Button>
  ));
  if (choices.length > 0) return { says: [message("practise.choose")], actions: <>{choices}</> };
  const back = (
    <Button kind="primary" href={`#/analysis/${id}`}>
      {t("practise.back")}
    </Button>
  );
  return { says: [message("practise.empty")], actions: back };
}

function Rest(props: Props): JSX.Element {
  const { says, status, actions } = restOf(props);
  return (
    <Stage
      class="practise"
      heading={<Heading {...props} />}
      speaker={
        <Speaker>
          <Said of={says} />
        </Speaker>
      }
      board={
        <Board
          name={t("practise.board")}
          pieces={props.overview.start.pieces}
          orientation={props.practice.side ?? "blue"}
        />
      }
      status={status}
      actions={actions}
    />
  );
}

function PractiseScreen({ id, side }: { id: string; side: Side | undefined }): JSX.Element {
  const practice = useModel(() => new Practice(id, side));
  const { value: overview, problem } = practice.overview.value;
  const line = practice.line.value;
  if (problem ?? line.problem) {
    return (
      <OpenFailure reason={problem ?? line.problem}>
        <Button href="#/games">{t("app.view.games")}</Button>
      </OpenFailure>
    );
  }
  if (!overview) return <Loading />;
  const props = { practice, overview };
  return (
    <SinglePresses>
      {line.value ? <LineOnStage {...props} line={line.value} /> : line.fresh && <Rest {...props} />}
    </SinglePresses>
  );
}

export function PractiseView(): JSX.Element {
  const { path, query } = route.value;
  const id = path[0] ?? "";
  const side = SIDES.find((each) => each === query.get("side"));
  return <PractiseScreen key={`${id} ${side}`} id={id} side={side} />;
}
