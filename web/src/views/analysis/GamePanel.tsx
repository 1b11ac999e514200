import { ArchiveRestore, ArrowUpToLine, GraduationCap, Share2, Trash2 } from "lucide-static";
import { h, type JSX } from "preact";
import type { Side } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { message, type PlainId, say, t } from "../../core/messages/say";
import { Piece } from "../../parts/board/Piece";
import { PastClock } from "../../parts/clock/PastClock";
import { namesOf } from "../../parts/games/words";
import { numberText } from "../../parts/moves/text";
import { ChancesGraph } from "../../parts/review/ChancesGraph";
import { Button } from "../../ui/controls";
import type { Keeping } from "./game";
import { MoveTree } from "./MoveTree";
import type { Study } from "./study";
import { titleOf } from "./words";

/** Within what Go keeps of a name, even at three bytes a letter. */
const LONGEST_NAME = 66;
/** A browser takes seconds to wrap a box of several times this many characters. */
const LONGEST_WRAPPED = 50_000;

const KEEPING: Readonly<Record<Exclude<Keeping, "unkept">, PlainId>> = {
  saving: "analysis.kept.saving",
  failing: "analysis.kept.waiting",
  saved: "analysis.kept.saved",
};

interface Props {
  study: Study;
}

function NameField({ study }: Props): JSX.Element {
  const field = study.nameField();
  return (
    <input
      class="field grow"
      dir="auto"
      aria-label={t("analysis.name")}
      placeholder={t("analysis.name")}
      maxLength={LONGEST_NAME}
      value={study.typing.textOf(field)}
      onInput={({ currentTarget }): void => study.typing.type(field, currentTarget.value)}
      onBlur={(): void => study.typing.finish()}
    />
  );
}

function Player({ study, side }: Props & { side: Side }): JSX.Element {
  const { summary, clocks } = study.view.value;
  const count = Object.values(study.position.value.pieces).filter((owner) => owner === side).length;
  return (
    <p class="analysis-player row">
      <Piece side={side} />
      <bdi>{namesOf(summary)[side]}</bdi>
      <small class="grow soft">{t("analysis.player.pieces", { count })}</small>
      <PastClock times={clocks?.[study.at.value]} side={side} />
    </p>
  );
}

function Heading({ study }: Props): JSX.Element {
  const { summary, plies } = study.view.value;
  const reviewable = study.game.stored.value && !study.fairPlay.inPlay.value && plies > 0;
  return (
    <header class="row">
      <h2 id="analysis-title" class="visually-hidden">
        {say(titleOf(summary))}
      </h2>
      {summary.kind === "study" ? (
        <NameField study={study} />
      ) : (
        <div class="grow small">
          <Player study={study} side="blue" />
          <Player study={study} side="red" />
        </div>
      )}
      {reviewable && (
        <Button kind="quiet" icon={GraduationCap} href={`#/review/${summary.id}`}>
          {t("analysis.review")}
        </Button>
      )}
      <Button kind="quiet" icon={Share2} onClick={(): void => study.showSheet("share")}>
        {t("analysis.share")}
      </Button>
    </header>
  );
}

function Graph({ study }: Props): JSX.Element | null {
  const { review, plies } = study.view.value;
  if (!review) return null;
  // In a variation, the graph shows where that left the game.
  let at = study.at.value;
  while (at > plies) at = study.nodeAt(at).parent;
  return <ChancesGraph review={review} plies={plies} at={at} onGo={(ply: number): void => study.goTo(ply)} />;
}

/** The comment on the move that is shown, and other changes to it. */
function Notes({ study }: Props): JSX.Element {
  const { move, number } = study.node.value;
  const { fixed, plies, summary } = study.view.value;
  const inVariation = study.at.value > plies;
  const field = study.commentField();
  const label = move
    ? t("analysis.comment.on-move", { move: `${numberText(number, move)} ${move.text}` })
    : t("analysis.comment.on-start");
  return (
    <div class="row">
      {/* Each move has a box of its own, so that the browser's undo brings no other's words into it. */}
      <textarea
        key={field.key}
        class="field grow"
        rows={1}
        dir="auto"
        aria-label={label}
        placeholder={t("analysis.comment.add")}
        wrap={field.text.length > LONGEST_WRAPPED ? "off" : "soft"}
        value={study.typing.textOf(field)}
        onInput={({ currentTarget }): void => study.typing.type(field, currentTarget.value)}
        onBlur={(): void => study.typing.finish()}
      />
      {summary.kind === "study" && inVariation && (
        <Button icon={ArrowUpToLine} label={t("analysis.promote")} onClick={(): void => study.promote()} />
      )}
      {study.deletion.value && (
        <Button icon={ArchiveRestore} label={t("analysis.put-back")} onClick={(): void => study.undoDeletion()} />
      )}
      <Button
        kind="quiet"
        icon={Trash2}
        label={t("analysis.delete")}
        disabled={!move || (fixed && !inVariation)}
        onClick={(): void => study.remove()}
      />
    </div>
  );
}

/** Says where the player's changes are, once they have made one. */
function Kept({ study }: Props): JSX.Element | null {
  const keeping = study.game.keeping.value;
  if (keeping === "unkept" || !study.game.edited.value) return null;
  return (
    <small class={keeping === "failing" ? "analysis-problem" : "soft"}>
      <Rich of={message(KEEPING[keeping])} tags={{ a: h("a", { href: "#/games" }) }} />
    </small>
  );
}

/** The game: who played it, its review's graph, its moves and the notes on them. */
export function GamePanel({ study }: Props): JSX.Element {
  // The openings need the room, so beside them only the moves are shown.
  if (study.subject.value === "openings") {
    return (
      <div class="card game-panel">
        <MoveTree study={study} />
      </div>
    );
  }
  return (
    <section class="card game-panel" aria-labelledby="analysis-title">
      <Heading study={study} />
      <Graph study={study} />
      <MoveTree study={study} />
      <Notes study={study} />
      <Kept study={study} />
    </section>
  );
}
