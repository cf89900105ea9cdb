import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { readCatalogue } from "../../web/catalogues/plugin";
import { agree } from "../../web/src/language/particles";
import { t } from "../../web/src/language/translate";

const ROOT = fileURLToPath(new URL("../../web/src/", import.meta.url));
const FOLDERS = readdirSync(ROOT).filter((name) => !name.includes(".") && name !== "language");
const MESSAGE = /\b(?:t|tx|phrase)\(\s*(["'])((?:\\.|(?!\1).)*)\1/g;

function messagesOf(folder) {
  return readdirSync(ROOT + folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .flatMap((name) => [...readFileSync(`${ROOT}${folder}/${name}`, "utf8").matchAll(MESSAGE)])
    .map((match) => match[2].replace(/\\(.)/g, (_, letter) => (letter === "n" ? "\n" : letter)));
}

function catalogueOf(folder) {
  const path = `${ROOT}${folder}/ko.po`;
  return existsSync(path) ? readCatalogue(readFileSync(path, "utf8")) : {};
}

const argumentsOf = (sentence) => new Set(sentence.match(/\{\w+\}/g));

test.each(FOLDERS)("%s/ko.po translates exactly the messages of its folder", (folder) => {
  const catalogue = catalogueOf(folder);
  const messages = new Set(messagesOf(folder));
  expect([...messages].filter((message) => !catalogue[message])).toEqual([]);
  expect(Object.keys(catalogue).filter((message) => !messages.has(message))).toEqual([]);
  for (const [english, korean] of Object.entries(catalogue)) {
    expect(argumentsOf(korean), korean).toEqual(argumentsOf(english));
    expect(korean, "a particle after an argument needs both forms").not.toMatch(
      /\}([은는이가을를과와]|으?로)(\s|$)/,
    );
  }
});

test("catalogues agree on a message that they share", () => {
  const entries = FOLDERS.flatMap((folder) => Object.entries(catalogueOf(folder)));
  const merged = Object.fromEntries(entries);
  expect(entries.filter(([english, korean]) => merged[english] !== korean)).toEqual([]);
});

test("a sentence takes named arguments, which stay text", () => {
  expect(t("{count} calls in {file}", { count: 1200, file: "{count}" })).toBe(
    "1,200 calls in {count}",
  );
  expect(t("playback|Play")).toBe("Play");
});

test("particles follow the sound of a number or a name", () => {
  const after = (words, particle) => words.map((word) => word + agree(word, particle)).join(" ");
  expect(after([..."123456789", "10"], "을(를)")).toBe("1을 2를 3을 4를 5를 6을 7을 8을 9를 10을");
  expect(after([..."1236", "파일"], "(으)로")).toBe("1로 2로 3으로 6으로 파일로");
  expect(after(["Python", "C++", "Java", "3행", "박스", "r1c7"], "은(는)")).toBe(
    "Python은 C++는 Java는 3행은 박스는 r1c7은",
  );
});
