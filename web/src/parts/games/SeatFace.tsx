import nobody from "art:bust-in-silhouette";
import books from "art:open-book";
import { Check, Minus } from "lucide-static";
import type { ComponentChildren, JSX } from "preact";
import type { RecordSeat } from "../../core/bridge/go.gen";
import { playerOf } from "../../data/players";
import { Art, Icon } from "../../ui/icons";
import { faceNamed } from "../faces";
import { animalOf, MATCHED } from "../opponents/opponents";
import { PLAYER_FACES } from "../players/roster";
import "./games.css";

const TONES = ["blue", "green", "gold", "red"];

/** The same name always gives the same number, in any letter case. */
function numberOf(name: string): number {
  return [...name.toLowerCase()].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 65_521, 0);
}

/** Imported games have no pictures, so a stranger's name picks a face and a colour by which to know them again. */
function looksOf({ who, name, level = 0, matched, player }: RecordSeat): { picture: string; tone: string } {
  if (who === "computer") return { picture: faceNamed(animalOf(matched ? MATCHED : level)), tone: "red" };
  if (who === "local") {
    const { face } = playerOf(player);
    return { picture: face ? faceNamed(face) : nobody, tone: "blue" };
  }
  if (!who) return { picture: books, tone: "gold" };
  if (!name) return { picture: nobody, tone: "blue" };
  const number = numberOf(name);
  const tone = TONES[Math.floor(number / PLAYER_FACES.length) % TONES.length] ?? "blue";
  return { picture: faceNamed(PLAYER_FACES[number % PLAYER_FACES.length]), tone };
}

/** Whoever has a seat, or a book for a study's empty one. The children are a badge on its edge. `--face` sets its size. */
export function SeatFace({ seat, children }: { seat: RecordSeat; children?: ComponentChildren }): JSX.Element {
  const { picture, tone } = looksOf(seat);
  return (
    <span class={`seat-face toned-${tone}`}>
      <Art src={picture} />
      {children}
    </span>
  );
}

/** A tick for a win, or a dash for a loss. It stands beside words that say the same. */
export function ResultMark({ won }: { won: boolean }): JSX.Element {
  return (
    <span class={`result-mark ${won ? "toned-green" : ""}`}>
      <Icon svg={won ? Check : Minus} />
    </span>
  );
}
