// The shape of every view: a model of signals that loads, changes and disposes, and components that only draw it.
import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { reasonOf } from "./bridge/errors";
import type { Message } from "./messages/say";

/** Where a question stands. */
export interface Answer<T> {
  value?: T | undefined;
  /** Why the present question failed. An earlier one's failure is no longer news. */
  problem?: Message | undefined;
  /** False while `value` still answers an earlier question. */
  fresh: boolean;
}

export class Model {
  private readonly life = new AbortController();
  private readonly retries = signal(0);

  /** Aborts when the model is disposed. Give it to requests and event listeners. */
  protected get lifetime(): AbortSignal {
    return this.life.signal;
  }

  /** Runs an effect until the model is disposed. */
  protected watch(run: Parameters<typeof effect>[0]): void {
    if (!this.lifetime.aborted) this.lifetime.addEventListener("abort", effect(run));
  }

  /**
   * Asks now, and again whenever a signal changes that `question` read before its first await.
   * A question that is overtaken is aborted, and its answer is dropped. A dropped answer that is a model is disposed of.
   */
  protected ask<T>(question: (abort: AbortSignal) => Promise<T>): ReadonlySignal<Answer<T>> {
    const answer = signal<Answer<T>>({ fresh: false });
    function settle(abort: AbortSignal, next: Answer<T>): void {
      if (abort.aborted) {
        drop(next.value);
        return;
      }
      const earlier = answer.peek().value;
      answer.value = next;
      drop(earlier);
    }
    /** Disposes of a model that is not the answer, or no longer is. */
    function drop(value: T | undefined): void {
      if (value instanceof Model && value !== answer.peek().value) value.dispose();
    }
    this.watch(() => {
      this.retries.value;
      const asking = new AbortController();
      answer.value = { value: answer.peek().value, fresh: false };
      question(asking.signal).then(
        (value) => settle(asking.signal, { value, fresh: true }),
        (error: unknown) => settle(asking.signal, { problem: reasonOf(error), fresh: true }),
      );
      return (): void => asking.abort();
    });
    this.lifetime.addEventListener("abort", () => {
      const { value } = answer.peek();
      if (value instanceof Model) value.dispose();
    });
    return answer;
  }

  /** Asks all of its questions again, as after a failure. */
  retry(): void {
    this.retries.value++;
  }

  dispose(): void {
    this.life.abort();
  }
}

/** Makes a model as a component appears, and disposes of it as the component goes. */
export function useModel<M extends Model>(make: () => M): M {
  const model = useMemo(() => untracked(make), []);
  useLayoutEffect(() => (): void => model.dispose(), []);
  return model;
}
