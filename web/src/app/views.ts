import type { ComponentType } from "preact";
import type { PlainId } from "../core/messages/say";
import { route } from "../core/route";
import { reviewsRound } from "../parts/review/place";

export type Place = "play" | "learn" | "puzzles" | "study" | "me";

export interface View {
  /** The view answers to `#/name`, `#/name/…` and `#/name?…`. */
  name: string;
  /** Its part of the tab's title. */
  title: PlainId;
  /** The place that it belongs to, which the navigation marks. */
  place: Place;
  /** The view that this one is another tab of. A change between the two keeps what is open. */
  tabOf?: string;
  /** For example `async () => (await import("../views/games/GamesView")).GamesView`. */
  load(): Promise<ComponentType>;
}

/** The views beside the round. Each one's code loads on first use. */
export const views: readonly View[] = [
  {
    name: "learn",
    title: "app.view.learn",
    place: "learn",
    load: async () => (await import("../views/learn/LearnView")).LearnView,
  },
  {
    name: "puzzles",
    title: "app.view.puzzles",
    place: "puzzles",
    load: async () => (await import("../views/puzzles/PuzzlesView")).PuzzlesView,
  },
  {
    name: "drills",
    title: "app.view.drills",
    place: "puzzles",
    load: async () => (await import("../views/drills/DrillsView")).DrillsView,
  },
  {
    name: "analysis",
    title: "app.view.analysis",
    place: "study",
    load: async () => (await import("../views/analysis/AnalysisView")).AnalysisView,
  },
  {
    name: "openings",
    title: "app.study.openings",
    place: "study",
    tabOf: "analysis",
    load: async () => (await import("../views/analysis/AnalysisView")).AnalysisView,
  },
  {
    name: "practise",
    title: "practise.title",
    place: "study",
    load: async () => (await import("../views/practise/PractiseView")).PractiseView,
  },
  {
    name: "games",
    title: "app.view.games",
    place: "study",
    load: async () => (await import("../views/games/GamesView")).GamesView,
  },
  {
    name: "insights",
    title: "app.view.insights",
    place: "study",
    load: async () => (await import("../views/insights/InsightsView")).InsightsView,
  },
  {
    name: "opponent",
    title: "prepare.title",
    place: "study",
    load: async () => (await import("../views/opponent/OpponentView")).OpponentView,
  },
  {
    name: "worksheet",
    title: "app.view.worksheet",
    place: "puzzles",
    load: async () => (await import("../views/worksheet/WorksheetView")).WorksheetView,
  },
  {
    name: "progress",
    title: "app.view.progress",
    place: "me",
    load: async () => (await import("../views/progress/ProgressView")).ProgressView,
  },
  {
    name: "review",
    title: "app.view.review",
    // An address with no ID is the round just played.
    get place(): Place {
      return (reviewsRound.value ?? !route.value.path[0]) ? "play" : "study";
    },
    load: async () => (await import("../views/review/ReviewView")).ReviewView,
  },
];
