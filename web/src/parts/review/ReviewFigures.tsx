import type { JSX } from "preact";
import type { Review, Side } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { MarkSign } from "./marks";

const SIDES: readonly Side[] = ["blue", "red"];
const COUNTS = [
  ["inaccuracy", "inaccuracies"],
  ["mistake", "mistakes"],
  ["blunder", "blunders"],
] as const;

interface Props {
  review: Review;
  names: Readonly<Record<Side, string>>;
}

/** Each player's accuracy, and their count of each mark that the game has. */
export function ReviewFigures({ review, names }: Props): JSX.Element {
  return (
    <table class="review-figures">
      <thead>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side} scope="col">
              <bdi>{names[side]}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{t("review.accuracy")}</th>
          {SIDES.map((side) => {
            const percent = review[side].accuracy;
            return <td key={side}>{typeof percent === "number" ? t("review.percent", { percent }) : "–"}</td>;
          })}
        </tr>
        {COUNTS.filter(([, field]) => review.blue[field] + review.red[field] > 0).map(([mark, field]) => (
          <tr key={mark}>
            <th scope="row">
              <MarkSign mark={mark} named /> {t("review.marks", { mark })}
            </th>
            {SIDES.map((side) => (
              <td key={side}>{review[side][field]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
