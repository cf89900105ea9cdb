// Whole sentences in the reader's language. CONTRIBUTING.md says how to add one.
import type { ComponentChild } from "preact";
import { agree } from "./particles";

export type Lang = "en" | "ko";

let current: { lang: Lang; catalogue: Record<string, string> } = { lang: "en", catalogue: {} };

export const lang = (): Lang => current.lang;

/** Fetches a language's catalogue, and translates with it from then on. */
export async function speak(lang: Lang): Promise<void> {
  current = { lang, catalogue: lang === "ko" ? (await import("./korean")).korean : {} };
}

/** Marks a sentence in a table that is built before the language is known. Show it with `t`. */
export const phrase = (sentence: string): string => sentence;

/** Like `t`, for a sentence that holds elements such as links. */
export function tx(sentence: string, values: Record<string, ComponentChild>): ComponentChild[] {
  const english = sentence.replace(/^\w+\|/, "");
  const translated = Object.hasOwn(current.catalogue, sentence) && current.catalogue[sentence];
  // Text and the names of arguments alternate.
  const parts = (translated || english).split(/\{(\w+)\}/);
  const argument = (name = ""): ComponentChild => {
    const value = values[name] ?? `{${name}}`;
    return typeof value === "number" ? value.toLocaleString("en") : value;
  };
  return parts.map((part, index) => {
    if (index % 2 === 1) return argument(part);
    const before = index > 0 && argument(parts[index - 1]);
    return typeof before === "string" ? agree(before, part) : part;
  });
}

/** `t("Put {digit} in {cell}.", { digit: 3, cell: "r1c2" })`. Numbers get their commas. */
export function t(sentence: string, values: Record<string, string | number> = {}): string {
  return tx(sentence, values).join("");
}

/** A table of phrases, such as the options of a list, in the reader's language. */
export function translated<Key extends string>(table: Record<Key, string>): Record<Key, string> {
  const entries = Object.entries<string>(table).map(([key, sentence]) => [key, t(sentence)]);
  return Object.fromEntries(entries);
}
