import { signal } from "@preact/signals";
import { compile } from "./compile";
import { BridgeError, replyOf } from "./errors";
import { startProgram } from "./program";

const host: { request?: (name: string, args: string) => string } = {};
let announceReady: () => void;

/** How far the page thread's Go program has come. */
export const pageState = signal<"loading" | "ready" | "failed" | "unsupported">("loading");

/** Resolves once page requests can be made, however many tries that takes. */
export const pageReady = new Promise<void>((resolve) => {
  announceReady = resolve;
});

/** Loads the page thread's Go program. After a failure it can be called again. */
export async function loadPage(): Promise<void> {
  if (typeof WebAssembly === "undefined") {
    pageState.value = "unsupported";
    return;
  }
  const retry = pageState.peek() === "failed";
  pageState.value = "loading";
  try {
    const program = await (retry ? compile(new URL(PAGE_WASM, import.meta.url)) : headStart.program);
    await startProgram(program, host);
  } catch {
    pageState.value = "failed";
    return;
  }
  pageState.value = "ready";
  announceReady();
}

/**
 * Declares a request of internal/bridge/page. The function that it returns may be
 * called once `pageReady` has resolved; it answers at once or throws a BridgeError.
 */
export function pageRequest<Args, Reply>(name: string): (args: Args) => Reply {
  return (args: Args): Reply => {
    if (!host.request) throw new BridgeError("not-loaded", "the game has not loaded yet");
    return replyOf(JSON.parse(host.request(name, JSON.stringify(args ?? {})))) as Reply;
  };
}

/** Runs the code of a move on a spare round, so that the player's first is as quick as the rest. */
export const rehearse = pageRequest<void, unknown>("rehearse");
