// Holds every catalogue to the English one. `LANGUAGE_TAG=de` checks just one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "@messageformat/parser";
import { allLanguages, catalogueSource, readLanguage } from "./catalogue.mjs";

const english = readLanguage("en");

/** What a translation must keep of a message, and its plurals. */
function shapeOf(text) {
  const shape = { values: new Set(), lists: new Set(), choices: new Set(), plurals: [] };
  function walk(tokens) {
    for (const token of tokens.filter(({ arg }) => arg)) {
      const keys = token.cases?.map(({ key }) => key) ?? [];
      shape.values.add(token.arg);
      if (token.key === "list" || token.key === "month") shape.lists.add(`${token.arg} as a ${token.key}`);
      if (token.type === "select") for (const key of keys) shape.choices.add(`${token.arg} = ${key}`);
      // A plural that only picks out some numbers, such as =0, needs none of the language's forms.
      if (token.type === "plural" && !/^(=\d+,)+other$/.test(String(keys))) shape.plurals.push(keys);
      for (const choice of token.cases ?? []) walk(choice.tokens);
    }
  }
  walk(parse(text));
  return { ...shape, tags: new Set(text.match(/<\/?[a-z]+>/g)) };
}

function problemsOf(source, text, categories) {
  const wanted = shapeOf(source);
  const found = shapeOf(text);
  const lacking = (kind) => [...wanted[kind]].filter((each) => !found[kind].has(each));
  const added = (kind) => [...found[kind]].filter((each) => !wanted[kind].has(each));
  return [
    ...["values", "lists", "choices", "tags"].flatMap(lacking).map((each) => `lacks ${each}`),
    ...["values", "lists", "tags"].flatMap(added).map((each) => `adds ${each}`),
    ...found.plurals.flatMap((keys) =>
      categories.filter((each) => !keys.includes(each)).map((each) => `a plural lacks ${each}`),
    ),
    ...(text.trim() ? [] : ["is empty"]),
    // In ICU MessageFormat a straight apostrophe would quote what follows.
    ...(text.includes("'") && !source.includes("'") ? ["has a straight apostrophe"] : []),
  ];
}

for (const language of process.env.LANGUAGE_TAG ? [readLanguage(process.env.LANGUAGE_TAG)] : allLanguages()) {
  test(`${language.tag} has every message, with the same values and its own plurals`, () => {
    const ids = Object.keys(english.texts);
    assert.deepEqual(
      Object.keys(language.texts).filter((id) => !(id in english.texts)),
      [],
    );
    const rules = new Intl.PluralRules(language.locale);
    const categories = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
    const problems = ids.flatMap((id) => {
      try {
        const problems = problemsOf(english.texts[id], language.texts[id] ?? "", categories);
        catalogueSource(language, [id]);
        return problems.map((problem) => `${id} ${problem}`);
      } catch (error) {
        return `${id}: ${error.message}`;
      }
    });
    assert.deepEqual(problems, []);
  });
}

test("the check finds each kind of fault", () => {
  const source = "{side, select, blue {<b>{count, plural, one {#} other {#}}</b>} other {{squares, list}}}";
  assert.deepEqual(
    problemsOf(source, "l'a {side, select, other {{squares} {count, plural, other {#}} {more}}}", ["one"]),
    [
      "lacks squares as a list",
      "lacks side = blue",
      "lacks <b>",
      "lacks </b>",
      "adds more",
      "a plural lacks one",
      "has a straight apostrophe",
    ],
  );
});
