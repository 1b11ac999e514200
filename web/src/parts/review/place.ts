import { signal } from "@preact/signals";

/** Whether the open review is of a round that was played here. It is not known until the game has been read. */
export const reviewsRound = signal<boolean | undefined>(undefined);
