import { readdirSync, readFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/compile-module.js";

const folder = new URL("../../internal/words/", import.meta.url);

/**
 * @typedef {object} Language
 * @property {string} tag names its file and its page
 * @property {string} locale decides plurals, lists and numbers
 * @property {Record<string, string>} texts each message in ICU MessageFormat
 */

const MARKED_TAG = /\uFDD0(\/?)([a-z]+)\uFDD0/g;

/** `{squares, list}` or `{squares, list, or}`. Its source is copied into the page. */
function list(items, locale, style) {
  return new Intl.ListFormat(locale, { type: style === "or" ? "disjunction" : "conjunction" }).format(items);
}

/** `{when, month}`, for a value such as "2026-03". Its source is copied into the page. */
function month(value, locale) {
  return new Date(`${value}-01T12:00`).toLocaleDateString(locale, { year: "numeric", month: "long" });
}

/** @param {string} tag @returns {Language} */
export function readLanguage(tag) {
  // The English is British, so that a list has no comma before its "and".
  const locale = tag === "en" ? "en-GB" : tag;
  return { tag, locale, texts: JSON.parse(readFileSync(new URL(`${tag}.json`, folder), "utf8")) };
}

/** @returns {Language[]} one for each catalogue, English first */
export function allLanguages() {
  const tags = readdirSync(folder).flatMap((name) => name.match(/^(?!en\.).+(?=\.json$)/) ?? []);
  return ["en", ...tags.sort()].map(readLanguage);
}

/** @param {string} locale @returns {MessageFormat} */
function messageFormat(locale) {
  return new MessageFormat(locale, { customFormatters: { list, month }, localeCodeFromKey: () => null });
}

/**
 * Swaps `<b>` and `</b>` for marks that no value may hold, so that a player's text is never markup.
 * src/core/messages/say.ts reads them.
 * @param {string} text
 * @returns {string}
 */
function markTags(text) {
  return text.replace(/<(\/?[a-z]+)>/g, "\uFDD0$1\uFDD0");
}

/** @param {string} text @returns {string} */
function escaped(text) {
  return text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * @typedef {object} Words
 * @property {Record<string, (values: object) => string>} wordings as the page has them
 * @property {(id: string, values?: object) => string} say words a message as plain text
 * @property {(id: string, values?: object, links?: Record<string, string>) => string} html words it for an element
 *   or an attribute. A tag that `links` names becomes a link to that address; any other is the element of its name.
 */

/**
 * Words messages during the build.
 * @param {Language} language
 * @returns {Words}
 */
export function wordsOf({ locale, texts }) {
  const format = messageFormat(locale);
  /** @param {string} id @param {object} values @returns {string} */
  function marked(id, values) {
    if (!(id in texts)) throw new Error(`there is no message named ${id}`);
    return format.compile(markTags(texts[id]))(values);
  }
  return {
    wordings: Object.fromEntries(Object.keys(texts).map((id) => [id, (values) => marked(id, values)])),
    say: (id, values = {}) => marked(id, values).replace(MARKED_TAG, ""),
    html: (id, values = {}, links = {}) =>
      escaped(marked(id, values)).replace(MARKED_TAG, (_, end, name) => {
        if (!(name in links)) return `<${end}${name}>`;
        return end ? "</a>" : `<a href="${escaped(links[name])}">`;
      }),
  };
}

/**
 * Shares out the messages that scripts can word. Those under `guide.text.` are only ever HTML.
 * @param {string[]} ids
 * @param {string} script the code that loads before the first move
 * @param {Buffer} program the page's Go program
 * @returns {{first: string[], rest: string[]}} what those two name, and the others
 */
export function splitCatalogue(ids, script, program) {
  const worded = ids.filter((id) => !id.startsWith("guide.text."));
  // The rules' IDs are put together from their codes as the program runs, so no search of it finds them.
  const first = worded.filter((id) => script.includes(`"${id}"`) || program.includes(id) || id.startsWith("rules."));
  return { first, rest: worded.filter((id) => !first.includes(id)) };
}

/**
 * @param {Language} language
 * @param {string[]} ids
 * @returns {string} the source of a module whose default export has each message as a function of its values
 */
export function catalogueSource({ locale, texts }, ids) {
  return compileModule(messageFormat(locale), Object.fromEntries(ids.map((id) => [id, markTags(texts[id])])));
}
