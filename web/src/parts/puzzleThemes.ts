import type { PuzzleTopic } from "../core/bridge/go.gen";
import { type PlainId, t } from "../core/messages/say";

/** The choices of `?theme=`, the easiest first. A tip comes before the first move, and an idea after a win. */
export const themes: Readonly<Record<PuzzleTopic, { name: PlainId; tip?: PlainId; idea?: PlainId }>> = {
  "win-in-1": { name: "puzzle.theme.win-in-1", tip: "puzzle.tip.win-in-1", idea: "puzzle.idea.win-in-1" },
  "stop-runner": { name: "puzzle.theme.stop-runner", tip: "puzzle.tip.stop-runner" },
  runner: { name: "puzzle.theme.runner", idea: "puzzle.idea.runner" },
  race: { name: "puzzle.theme.race", idea: "puzzle.idea.race" },
  sacrifice: { name: "puzzle.theme.sacrifice", idea: "puzzle.idea.sacrifice" },
  deflection: { name: "course.deflection.title", idea: "puzzle.idea.deflection" },
  "two-threats": { name: "puzzle.theme.two-threats", idea: "puzzle.idea.two-threats" },
  zugzwang: { name: "course.zugzwang.title", idea: "puzzle.idea.zugzwang" },
  defence: { name: "puzzle.theme.defence" },
};

export const topics = Object.keys(themes) as readonly PuzzleTopic[];

/** The themes as a list to choose from. Call it while drawing. */
export function themeOptions(): ReadonlyArray<readonly [PuzzleTopic | "", string]> {
  return [["", t("puzzle.theme.any")], ...topics.map((topic) => [topic, t(themes[topic].name)] as const)];
}
