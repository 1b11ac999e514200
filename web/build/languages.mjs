// What each language adds to the site: three scripts, of which a reader fetches only their own, and a page.
import { fileURLToPath } from "node:url";
import { catalogueSource, wordsOf } from "./catalogue.mjs";
import { guideExercises, guideParts } from "./guide.mjs";
import { renderHtml } from "./html.mjs";

/** @typedef {import("./catalogue.mjs").Language} Language */

/**
 * @param {Language[]} languages the first is that of index.html
 * @param {{first: string[], rest: string[]}} ids as `splitCatalogue` shares them out
 * @param {(name: string, stdin: import("esbuild").StdinOptions) => Promise<string>} addScript returns the hashed name
 * @returns {Promise<Array<Language & {files: object, guide: string, words: import("./catalogue.mjs").Words}>>}
 *   `files` is a `LanguageFiles` of src/globals.d.ts
 */
export async function addLanguages(languages, ids, addScript) {
  const exercises = await guideExercises();
  const resolveDir = fileURLToPath(new URL(".", import.meta.url));
  /** @param {Language} language @param {number} index */
  async function add(language, index) {
    const { tag, locale, texts } = language;
    const missing = Object.keys(languages[0].texts).filter((id) => !(id in texts));
    if (missing.length > 0) throw new Error(`${tag}.json lacks ${missing.join(", ")}`);
    const words = wordsOf(language);
    const guide = renderHtml("views/guide/guide.html", guideParts(words, exercises), words);
    // The service worker recognises a language's files by the start of these names.
    const script = (part, contents) => addScript(`words.${tag}.${part}.js`, { contents, resolveDir });
    const files = {
      name: words.say("language.name"),
      locale,
      page: index === 0 ? "index.html" : `${tag}.html`,
      first: await script("first", catalogueSource(language, ids.first)),
      rest: await script("rest", catalogueSource(language, ids.rest)),
      guide: await script("guide", `export default ${JSON.stringify(guide)}`),
    };
    return { ...language, words, guide, files };
  }
  return Promise.all(languages.map(add));
}

/** @param {Array<{tag: string, files: {name: string, page: string}}>} languages @returns {string} for readers without scripts */
export function languageLinks(languages) {
  return languages.map(({ tag, files }) => `<a href="${files.page}" lang="${tag}">${files.name}</a>`).join(" ");
}
