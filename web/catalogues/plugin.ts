import { po } from "gettext-parser";
import type { Plugin } from "vite";

/** The translation of each English sentence of a gettext catalogue. */
export function readCatalogue(text: string): Record<string, string> {
  const entries = Object.values(po.parse(text).translations[""] ?? {});
  const sentences = entries.filter(({ msgid }) => msgid !== "");
  return Object.fromEntries(sentences.map(({ msgid, msgstr }) => [msgid, msgstr.join("")]));
}

/** Lets a `.po` file be imported. */
export function catalogues(): Plugin {
  return {
    name: "catalogues",
    transform: (text, id) =>
      id.endsWith(".po") ? `export default ${JSON.stringify(readCatalogue(text))};` : null,
  };
}
