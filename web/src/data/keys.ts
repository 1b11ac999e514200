// The names under which things are stored. docs/developers/formats.md describes each.
export const SAVE_KEY = "breakthrough.session";
export const ASIDE_KEY = "breakthrough.set-aside";
export const EARLY_KEY = "breakthrough.early-move";
export const PICTURE_KEY = "breakthrough.picture";

/** Version 1's keys. */
export const OLD_SAVE_KEY = "breakthrough.save";
export const OLD_PUZZLES_KEY = "breakthrough.puzzles";

/** The IndexedDB database, which holds the log too. */
export const DATABASE = "breakthrough-games";

/** These start the keys of edits on their way to the database, and of version 1's unsaved analysis. */
export const EDIT_PREFIX = "breakthrough.edit.";
export const OLD_DRAFT_PREFIX = "breakthrough.draft.";

/** There while many games are being reviewed. */
export const REVIEWING_KEY = "breakthrough.reviewing";

/** This starts the keys of the notes on how safe the database is. */
export const SAFEKEEPING_PREFIX = "breakthrough.safekeeping.";

/** This starts the keys of the Sprints and Climbs that are under way. */
export const RUN_PREFIX = "breakthrough.run.";
