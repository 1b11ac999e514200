// Small boards with a caption, for galleries.
import type { ComponentChildren, JSX } from "preact";
import type { LibraryDrawnMove, LibraryMoment, RecordInk, ShapeView } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { Picture, type PictureProps } from "../board/Picture";
import { gameLink } from "./links";
import { titleOf } from "./words";
import "./games.css";

export function arrowOf({ from, to }: LibraryDrawnMove, ink: RecordInk): ShapeView {
  return { from, to, ink };
}

/** The position before a mistake, with the move played in red and the better one in green. */
export function pictureOf({ game, side, played, better }: LibraryMoment): PictureProps {
  const target: ShapeView = { from: better.to, to: better.to, ink: "G" };
  return { pieces: game.pieces, orientation: side, shapes: [target, arrowOf(played, "R"), arrowOf(better, "G")] };
}

interface Props {
  href: string;
  picture: PictureProps;
  children: ComponentChildren;
}

export function BoardCard({ href, picture, children }: Props): JSX.Element {
  return (
    <li>
      <a class="card board-card" href={href}>
        <Picture {...picture} />
        <div class="stack">{children}</div>
      </a>
    </li>
  );
}

/** One mistake, which opens in its game. */
export function MomentCard({ moment }: { moment: LibraryMoment }): JSX.Element {
  const { game, ply, number, played, better } = moment;
  return (
    <BoardCard href={gameLink(game.id, ply)} picture={pictureOf(moment)}>
      <p class="row wrap">
        <span class="pill toned-red">{t("insights.moment.played", { move: played.text })}</span>{" "}
        <span class="pill toned-green">{t("insights.moment.better", { move: better.text })}</span>
      </p>
      <p class="small soft">{t("insights.moment.where", { number, game: titleOf(game) })}</p>
    </BoardCard>
  );
}
