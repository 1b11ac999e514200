import type { RecordInk } from "../../core/bridge/go.gen";
import type { Tone } from "./Arrows";

/** How the board shows the colours of what is drawn in a study. */
export const INK_TONES: Readonly<Record<RecordInk, Tone>> = { G: "good", R: "bad", Y: "warning", B: "blue" };
