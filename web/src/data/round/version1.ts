// Takes over what version 1 left in localStorage.
import { wasRefused } from "../../core/bridge/errors";
import { logVersion1Puzzles, roundLoad, type Update } from "../../core/bridge/go.gen";
import { OLD_PUZZLES_KEY, OLD_SAVE_KEY } from "../keys";
import { setAside, writeSave } from "./storage";

/** Version 2 left this in the place of a save that it had taken over. */
const TAKEN_OVER = '{"version":2}';

function takeOver(key: string, take: (text: string) => Update): Update | undefined {
  let text: string | null;
  try {
    text = localStorage.getItem(key);
  } catch {
    return undefined;
  }
  if (text === null || (key === OLD_SAVE_KEY && text === TAKEN_OVER)) return undefined;
  try {
    const update = take(text);
    // Until the session is stored the old text stays, so that the next visit can take it over.
    if (writeSave(update.save)) localStorage.removeItem(key);
    return update;
  } catch (error) {
    if (!wasRefused(error)) throw error;
    setAside(key, text, error.reason);
    return undefined;
  }
}

/** Opens version 1's save as the session, if there is one. */
export function takeOverOldSave(): Update | undefined {
  return takeOver(OLD_SAVE_KEY, (save) => roundLoad({ save }));
}

/** Adds version 1's progress at puzzles to the open session, if there is any. */
export function takeOverOldPuzzles(): Update | undefined {
  return takeOver(OLD_PUZZLES_KEY, logVersion1Puzzles);
}
