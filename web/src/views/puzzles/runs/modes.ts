import heart from "art:red-heart";
import stopwatch from "art:stopwatch";
import type { PuzzleMode } from "../../../core/bridge/go.gen";
import type { PlainId } from "../../../core/messages/say";

interface Look {
  name: PlainId;
  /** When a run ends, in a few words, and the rules as the coach tells them. */
  limit: PlainId;
  rules: PlainId;
  picture: string;
  tone: "gold" | "red";
}

export const MODES: Readonly<Record<PuzzleMode, Look>> = {
  sprint: {
    name: "run.sprint",
    limit: "run.sprint.limit",
    rules: "run.sprint.rules",
    picture: stopwatch,
    tone: "gold",
  },
  climb: { name: "run.climb", limit: "run.climb.limit", rules: "run.climb.rules", picture: heart, tone: "red" },
};
