// The end of a round is no part of the first screen, so its code comes later, as one file.
import { lazy } from "../../../parts/loading";

export const Footnotes = lazy(async () => (await import("./Ending")).Footnotes);
export const Celebration = lazy(async () => (await import("./Ending")).Celebration);
export const Medal = lazy(async () => (await import("./Ending")).Medal);
export const BesideResult = lazy(async () => (await import("./Ending")).BesideResult);

export function preloadEnding(): void {
  for (const part of [Footnotes, Celebration, Medal, BesideResult]) part.preload();
}
