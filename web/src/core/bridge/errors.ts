import { type Message, type MessageId, message } from "../messages/say";
import type { Square } from "./go.gen";

/** The JSON with which Go answers. At most one field is set. */
export interface Envelope {
  reply?: unknown;
  progress?: unknown;
  error?: { cause: Message; squares?: readonly Square[] };
}

/** A refusal from Go, or any other failure that the player can be told of. */
export class Refusal extends Error {
  /** The ID of the reason. Code compares this, and never the words. */
  readonly code: MessageId;

  constructor(
    readonly reason: Message,
    readonly squares: readonly Square[] = [],
  ) {
    super(reason.id);
    this.code = reason.id;
  }
}

/** Returns the reply in a final answer, or throws its error. */
export function replyOf(answer: Envelope): unknown {
  if (answer.error) throw new Refusal(answer.error.cause, answer.error.squares);
  return answer.reply;
}

/** Whether a request failed only because its caller cancelled it. */
export function wasCancelled(error: unknown): boolean {
  return error instanceof Refusal && error.code === "error.cancelled";
}

/** Whether Go refused a request, so that asking again is pointless. A failure of the worker itself may be temporary. */
export function wasRefused(error: unknown): error is Refusal {
  return error instanceof Refusal && !error.code.startsWith("worker.") && !wasCancelled(error);
}

export function reasonOf(error: unknown): Message {
  if (error instanceof Refusal) return error.reason;
  return message("error.unexpected", { detail: error instanceof Error ? error.message : String(error) });
}
