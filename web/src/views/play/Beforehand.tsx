// What fills the panel of a wide screen until there are moves to list.
import type { JSX } from "preact";
import type { ProgressPlan } from "../../core/bridge/go.gen";
import type { Pieces } from "../../core/bridge/types";
import { type PlainId, t } from "../../core/messages/say";
import { Picture } from "../../parts/board/Picture";
import { PlanLine } from "../../parts/today/PlanLine";
import "./beforehand.css";

interface Rule {
  title: PlainId;
  /** The picture shows three files of two rows, and leaves out so many rows above them. */
  rowsAbove: number;
  pieces: Pieces;
  from: string;
  to: readonly string[];
}

const RULES: readonly Rule[] = [
  { title: "play.rule.step", rowsAbove: 2, pieces: { b5: "blue" }, from: "b5", to: ["a6", "b6", "c6"] },
  { title: "play.rule.capture", rowsAbove: 2, pieces: { b5: "blue", b6: "red", c6: "red" }, from: "b5", to: ["c6"] },
  { title: "play.rule.far-row", rowsAbove: 0, pieces: { b7: "blue" }, from: "b7", to: ["b8"] },
];

function PicturedRule({ title, rowsAbove, pieces, from, to }: Rule): JSX.Element {
  return (
    <li class="row">
      <span class="excerpt" style={{ "--rows-above": rowsAbove }}>
        <Picture pieces={pieces} orientation="blue" shapes={to.map((square) => ({ from, to: square, ink: "G" }))} />
      </span>
      {t(title)}
    </li>
  );
}

/** The day's plan for a player who has one, and otherwise the rules in three pictures. */
export function Beforehand({ plan }: { plan: ProgressPlan | undefined }): JSX.Element {
  if (plan) {
    return (
      <div class="beforehand card">
        <PlanLine plan={plan} roomy />
      </div>
    );
  }
  return (
    <ul class="beforehand card">
      {RULES.map((rule) => (
        <PicturedRule key={rule.title} {...rule} />
      ))}
    </ul>
  );
}
