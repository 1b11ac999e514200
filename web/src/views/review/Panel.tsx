import { BadgeCheck, BookOpen, Hourglass, Lightbulb, Star, Target } from "lucide-static";
import type { JSX } from "preact";
import { say, t } from "../../core/messages/say";
import { namesOf } from "../../parts/games/words";
import { MarkSign, moveLabel } from "../../parts/review/marks";
import { ReviewFigures } from "../../parts/review/ReviewFigures";
import { Pressable, Segmented } from "../../ui/controls";
import { type Page, turnTo } from "./pages";
import type { ReviewSession } from "./session";

const ENTRIES = {
  story: [BookOpen, "review.page.story"],
  sequel: [Hourglass, "review.page.sequel"],
  proof: [BadgeCheck, "review.page.proof"],
  praise: [Star, "review.page.praise"],
  end: [Lightbulb, "review.page.idea"],
} as const;

/** What a beginner's moment is called, by the code of its cause. */
const TOPICS: Readonly<Record<string, string>> = {
  "missed-win": "win",
  "missed-capture": "capture",
  "spared-piece": "capture",
  "lost-piece": "piece",
  "lost-exchange": "piece",
  "allowed-win": "attack",
  "lost-race": "attack",
  "left-defence": "attack",
  "let-piece-in": "attack",
};

function Entry({ session, page }: { session: ReviewSession; page: Page }): JSX.Element {
  const shared = { pressed: page === session.page.value, onClick: (): void => session.open(page) };
  if (page.kind === "moment" && session.debrief.value?.skill === "beginner") {
    return (
      <Pressable icon={Target} {...shared}>
        {t("review.page.moment", { topic: TOPICS[page.move.mistake.cause.code ?? ""] ?? "other" })}{" "}
        <small class="soft">{t("review.ply", { ply: page.move.number })}</small>
      </Pressable>
    );
  }
  if (page.kind === "moment") {
    return (
      <Pressable icon={Target} {...shared}>
        {say(moveLabel(page.move))} <MarkSign mark={page.move.mistake.mark} />
      </Pressable>
    );
  }
  const [icon, label] = ENTRIES[page.kind];
  return (
    <Pressable icon={icon} {...shared}>
      {t(label)}
    </Pressable>
  );
}

/** Whose review it is, its pages and, unless a beginner reads it, its figures. */
export function Panel({ session }: { session: ReviewSession }): JSX.Element | null {
  const review = session.review.value;
  const debrief = session.debrief.value;
  if (!review || !debrief || !session.page.value) return null;
  const names = namesOf(session.game.summary);
  return (
    <>
      {session.debriefs.value.length > 1 && (
        <Segmented
          legend={t("review.summary.for")}
          hideLegend
          options={(["blue", "red"] as const).map((side) => ({
            value: side,
            label: <bdi class="own-text">{names[side]}</bdi>,
          }))}
          value={debrief.side}
          onChange={(side): void => turnTo("", side)}
        />
      )}
      <div class="card menu review-pages">
        {session.pages.value.map((page) => (
          <Entry key={page.query} session={session} page={page} />
        ))}
      </div>
      {debrief.skill !== "beginner" && (
        <div class="card">
          <ReviewFigures review={review} names={names} />
        </div>
      )}
    </>
  );
}
