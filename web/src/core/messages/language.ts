// Which language to show. app/boot.ts asks this too, before anything is painted, so it imports nothing.

const TAGS = Object.keys(LANGUAGES);

/** The language of index.html, for a browser that asks for none of the page's. */
export const DEFAULT_LANGUAGE = TAGS[0] ?? "";

/** The language that the document's HTML came in. A script may since have changed `lang`. */
export function languageOfHtml(): string {
  return document.documentElement.dataset.written ?? "";
}

/** Reads an address such as pt-BR.html. Some hosts redirect that to pt-BR, or to pt-br. */
function languageOfAddress(): string | undefined {
  const path = location.pathname.toLowerCase().replace(/\.html$/, "");
  return TAGS.find((tag) => path.endsWith(`/${tag.toLowerCase()}`));
}

/** Drops a tag's region or script: "pt" for "pt-BR". */
function baseOf(tag: string): string {
  return tag.toLowerCase().replace(/-.*/, "");
}

/** The first of the browser's languages that the page has. */
export function languageOfBrowser(): string {
  const known = navigator.languages.flatMap((wanted) => TAGS.filter((tag) => baseOf(tag) === baseOf(wanted)));
  return known[0] ?? DEFAULT_LANGUAGE;
}

/** `chosen` is the player's setting, which may be empty or name a language that this release lacks. */
export function languageFor(chosen = ""): string {
  if (TAGS.includes(chosen)) return chosen;
  return languageOfAddress() ?? languageOfBrowser();
}
