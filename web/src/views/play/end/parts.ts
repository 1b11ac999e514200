// The end of a round is no part of the first screen, so its code comes later, as one file.
import { lazy } from "../../../parts/loading";

export const Ending = lazy(async () => (await import("./Ending")).Ending);
export const Celebration = lazy(async () => (await import("./Ending")).Celebration);
