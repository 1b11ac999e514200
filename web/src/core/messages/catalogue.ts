// A language's catalogue comes in two files: what the first screen can say, and the rest.
import { computed, type ReadonlySignal, signal } from "@preact/signals";

interface Words {
  tag: string;
  first: Wordings;
  rest?: Wordings | undefined;
}

const shown = signal<Words>({ tag: "", first: {} });
/** How often each file has been asked for in vain. */
const failures = new Map<string, number>();
let loading: Promise<void> | undefined;

/** The tag of the language that is shown. */
export const language: ReadonlySignal<string> = computed(() => shown.value.tag);

/** The locale of the language that is shown, for `Intl`. */
export function locale(): string | undefined {
  return LANGUAGES[language.value]?.locale;
}

export function showWords(words: Words): void {
  shown.value = words;
}

function countFailure(name: string): void {
  failures.set(name, (failures.get(name) ?? 0) + 1);
}

/** Fetches one of a language's scripts. With `afresh`, it does not wait for an earlier try. */
export async function importPart<Part>(tag: string, part: "first" | "rest" | "guide", afresh = false): Promise<Part> {
  const name = LANGUAGES[tag]?.[part] ?? "";
  if (afresh) countFailure(name);
  // Browsers remember a failed import by its address, so each new try needs another.
  const address = failures.has(name) ? `${name}?${failures.get(name)}` : name;
  try {
    const script = await import(new URL(address, import.meta.url).href);
    return script.default;
  } catch (error) {
    countFailure(name);
    throw error;
  }
}

/** Fetches all of a language, so that nothing on screen goes blank when it is shown. */
export async function fetchWords(tag: string): Promise<Words> {
  const [first, rest] = await Promise.all([
    importPart<Wordings>(tag, "first"),
    importPart<Wordings>(tag, "rest"),
    importPart<string>(tag, "guide"),
  ]);
  return { tag, first, rest };
}

/** Loads the rest of the catalogue. Callers share a try that is under way, unless `afresh` says that it may have stalled. */
export function loadWords({ afresh = false } = {}): Promise<void> {
  const { tag, rest } = shown.peek();
  if (rest) return Promise.resolve();
  if (loading && !afresh) return loading;
  loading = importPart<Wordings>(tag, "rest", loading !== undefined).then(
    (wordings) => {
      if (shown.peek().tag === tag) shown.value = { ...shown.peek(), rest: wordings };
    },
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

/** This signal stays the same when the rest arrives, so that the first screen is not drawn again for that. */
const first = computed(() => shown.value.first);

/** Whether the catalogue has a message. It may say no until `loadWords` is done. */
export function hasWording(id: string): boolean {
  return id in first.value || id in (shown.value.rest ?? {});
}

/**
 * Views and the worker wait for `loadWords`. Whatever else asks too early is given no text,
 * and a component is drawn again when the text arrives, as it is for another language.
 */
export function wordingOf(id: string): (values: object) => string {
  const wording = first.value[id] ?? shown.value.rest?.[id];
  if (wording) return wording;
  // A newer release may have stored a message that this one lacks.
  if (shown.peek().rest) return () => first.value["app.unknown-message"]?.({}) ?? "";
  loadWords().catch(() => {});
  return () => "";
}
