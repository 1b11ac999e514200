import { DataFile } from "../core/bridge/file";
import { bookLoad, puzzleLoad, quickLoad, wideLoad } from "../core/bridge/go.gen";
import { message } from "../core/messages/say";

export const puzzleFile = new DataFile(PUZZLE_FILE, message("puzzle.not-loaded"), puzzleLoad);
export const bookFile = new DataFile(BOOK_FILE, message("book.not-loaded"), bookLoad);
export const networkFile = new DataFile(NETWORK_FILE, message("worker.not-loaded"), quickLoad);
/** The network of the top level, analysis and the solver. */
export const wideNetworkFile = new DataFile(WIDE_NETWORK_FILE, message("worker.no-network"), wideLoad);
