import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { route } from "../../core/route";
import { puzzleFile } from "../../data/files";
import { screenOf } from "./address";
import { HomeScreen } from "./HomeScreen";
import { PuzzleScreen } from "./PuzzleScreen";
import { MissedScreen } from "./runs/MissedScreen";
import { RunScreen } from "./runs/RunScreen";
import "./puzzles.css";

export function PuzzlesView(): JSX.Element {
  const screen = screenOf(route.value);
  useEffect(() => void puzzleFile.fetch(), []);
  useEffect(() => scrollTo(0, 0), [screen.name]);
  switch (screen.name) {
    case "home":
      return <HomeScreen />;
    case "run":
      return <RunScreen key={screen.mode} mode={screen.mode} showsResult={screen.showsResult} />;
    case "missed":
      return <MissedScreen key={screen.mode} mode={screen.mode} />;
    case "puzzle":
      return <PuzzleScreen />;
  }
}
