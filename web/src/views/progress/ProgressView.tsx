import fire from "art:fire";
import puzzle from "art:puzzle-piece";
import star from "art:star";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type ProgressOverview, progressOverview } from "../../core/bridge/go.gen";
import { sentence, t } from "../../core/messages/say";
import { Model, useModel } from "../../core/model";
import { route } from "../../core/route";
import { followDate } from "../../core/today";
import { askProgress } from "../../data/log";
import { presentPlayers } from "../../data/players";
import { snapshot } from "../../data/round/store";
import { Art } from "../../ui/icons";
import { Backups } from "./Backups";
import { Badges } from "./Badges";
import { Beaten } from "./Beaten";
import { Everyone, EveryoneCard } from "./Everyone";
import { Profile } from "./Profile";
import { Strength } from "./Strength";
import { Tally } from "./Tally";
import { Welcome } from "./Welcome";
import "./progress.css";

class Standing extends Model {
  readonly overview = this.ask(() => {
    const date = followDate().value;
    return askProgress(() => progressOverview(date));
  });
}

function Figures({ overview: { days, stars, puzzleRating } }: { overview: ProgressOverview }): JSX.Element | null {
  const figures = [
    { picture: fire, figure: days, name: t("me.days", { count: days }), href: "#/" },
    { picture: star, figure: stars, name: t("me.stars", { count: stars }), href: "#/learn" },
    { picture: puzzle, figure: puzzleRating, name: t("me.puzzle-rating"), href: "#/puzzles/home" },
  ].filter(({ figure }) => figure > 0);
  if (figures.length === 0) return null;
  return (
    <div class="tiles me-figures">
      {figures.map(({ picture, figure, name, href }) => (
        <a key={href} class="card centred" href={href}>
          <b class="title">
            <Art src={picture} /> {figure}
          </b>{" "}
          <span class="small soft">{name}</span>
        </a>
      ))}
    </div>
  );
}

/** An empty log needs no answer from the worker, so a first visit is welcomed at once. */
function hasNothingToShow(overview: ProgressOverview | undefined): boolean {
  if (!overview) return snapshot.value.log.events === 0;
  return overview.lastDay === 0 && overview.puzzleRating === 0 && !overview.badges.some(({ earned }) => earned);
}

function Me(): JSX.Element {
  const { value: overview, problem } = useModel(() => new Standing()).overview.value;
  // An offer to back up or restore leads here, and what it promised must be in sight.
  const isAboutBackups = route.value.query.has("backup");
  return (
    <div class="view me headed">
      <Profile />
      {problem && (
        <p class="card toned-red" role="alert">
          {sentence(problem)}
        </p>
      )}
      {isAboutBackups && <Backups />}
      {hasNothingToShow(overview) && <Welcome />}
      {overview && <Figures overview={overview} />}
      <div class="me-cards">
        <Strength gain={overview?.gain ?? 0} />
        {!hasNothingToShow(overview) && <Beaten />}
        {overview && <Badges badges={overview.badges} />}
        <Tally />
        {presentPlayers().length > 1 && <EveryoneCard />}
        {!isAboutBackups && <Backups />}
      </div>
    </div>
  );
}

export function ProgressView(): JSX.Element {
  const showsEveryone = route.value.path[0] === "everyone";
  useLayoutEffect(() => void scrollTo(0, 0), [showsEveryone]);
  return showsEveryone ? <Everyone /> : <Me />;
}
