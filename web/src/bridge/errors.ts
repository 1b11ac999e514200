import type { Square } from "./types";

/** The JSON with which Go answers. At most one field is set. */
export interface Answer {
  reply?: unknown;
  progress?: unknown;
  error?: { code: string; message: string; squares?: readonly Square[] };
}

/** A refusal from Go, or a failure to reach it. Its message starts with a capital, ready to show. */
export class BridgeError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly squares: readonly Square[] = [],
  ) {
    super(message.charAt(0).toUpperCase() + message.slice(1));
  }
}

/** Returns the reply in a final answer, or throws its error. */
export function replyOf(answer: Answer): unknown {
  if (answer.error) throw new BridgeError(answer.error.code, answer.error.message, answer.error.squares);
  return answer.reply;
}

/** Whether a request failed only because its caller cancelled it. */
export function wasCancelled(error: unknown): boolean {
  return error instanceof BridgeError && error.code === "cancelled";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
