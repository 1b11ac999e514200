// Models and storage hold messages. Only what draws turns one into words.
import { wordingOf } from "./catalogue";
import type { Catalogue } from "./catalogue.gen";

export type MessageId = keyof Catalogue;

/** The IDs of the messages that need no values. */
export type PlainId = { [Id in MessageId]: Catalogue[Id] extends undefined ? Id : never }[MessageId];

/** One whole sentence: an ID of the catalogue, and its values. */
export interface Message {
  readonly id: MessageId;
  readonly values?: object | undefined;
}

export type ValuesFor<Id extends MessageId> = Catalogue[Id] extends undefined ? [] : [values: Catalogue[Id]];

/** This mark stands on both sides of a tag's name. It is a noncharacter, which Unicode reserves for a program's own use. */
const TAG_MARK = "\uFDD0";
const TAGS = /\uFDD0[^\uFDD0]*\uFDD0/g;

export function message<Id extends MessageId>(id: Id, ...[values]: ValuesFor<Id>): Message {
  return { id, values };
}

/** Words a value that is itself a message, and removes from text whatever could pass for a tag. */
function plainValue(value: unknown): unknown {
  if (typeof value === "string") return value.replaceAll(TAG_MARK, "");
  if (Array.isArray(value)) return value.map(plainValue);
  return typeof value === "object" && value ? say(value as Message) : value;
}

/** Words a message, with its tags between marks. */
function marked({ id, values }: Message): string {
  const given: Record<string, unknown> = { ...values };
  for (const name in given) given[name] = plainValue(given[name]);
  return wordingOf(id)(given);
}

/** A message's text and tags in turn: ["Read ", "a", "the guide", "/a", "."]. */
export function partsOf(said: Message): string[] {
  return marked(said).split(TAG_MARK);
}

/** Words a message, as plain text. */
export function say(said: Message): string {
  return marked(said).replace(TAGS, "");
}

/** Words a message to stand alone. Go's reasons start in lower case, since they are also parts of others. */
export function sentence(said: Message): string {
  const text = say(said);
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Short for `say(message(id, values))`. */
export function t<Id extends MessageId>(id: Id, ...values: ValuesFor<Id>): string {
  return say(message(id, ...values));
}

/** Runs sentences together as the language does: not all put a space between two. */
export function paragraph(sentences: readonly string[]): string {
  return sentences.filter(Boolean).reduce((first, next) => (first ? t("common.sentences", { first, next }) : next), "");
}
