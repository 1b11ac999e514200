import { signal } from "@preact/signals";
import { message } from "../messages/say";
import { Refusal, replyOf } from "./errors";
import { compile } from "./fetching";
import { startProgram } from "./program";

const host: { request?: (name: string, args: string, data?: Uint8Array) => string } = {};
const SLOW_MS = 20_000;
let announceReady: () => void;

/** How far the page thread's Go program has come. */
export const pageState = signal<"loading" | "slow" | "ready" | "failed" | "unsupported">("loading");

/** Resolves once page requests can be made, however many tries that takes. */
export const pageReady = new Promise<void>((resolve) => {
  announceReady = resolve;
});

/** Compiles an empty module. Safari 15 has WebAssembly, but refuses to compile it under the page's security policy. */
function runsWebAssembly(): boolean {
  try {
    new WebAssembly.Module(new TextEncoder().encode("\0asm\x01\0\0\0"));
    return true;
  } catch {
    return false;
  }
}

/** Loads the page thread's Go program. After a failure it can be called again. */
export async function loadPage(): Promise<void> {
  if (!runsWebAssembly()) {
    pageState.value = "unsupported";
    return;
  }
  const retry = pageState.peek() === "failed";
  pageState.value = "loading";
  // A slow download is reported, but it goes on and may still succeed.
  const slow = setTimeout(() => {
    pageState.value = "slow";
  }, SLOW_MS);
  try {
    const program = await (retry ? compile(new URL(PAGE_WASM, import.meta.url)) : headStart.program);
    await startProgram(program, host);
  } catch {
    pageState.value = "failed";
    return;
  } finally {
    clearTimeout(slow);
  }
  pageState.value = "ready";
  announceReady();
}

/**
 * Makes the function with which go.gen.ts sends a request to internal/bridge/page. That function may be
 * called once `pageReady` has resolved; it answers at once or throws a Refusal.
 */
export function pageRequest<Args, Reply>(name: string): (args: Args, options?: { data: Uint8Array }) => Reply {
  return (args: Args, options?: { data: Uint8Array }): Reply => {
    if (!host.request) throw new Refusal(message("error.not-loaded"));
    const answer = host.request(name, JSON.stringify(args ?? {}), options?.data);
    return replyOf(JSON.parse(answer)) as Reply;
  };
}
