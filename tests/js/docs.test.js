import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ROOT, run } from "./support.js";

const read = (path) => readFileSync(ROOT + path, "utf8");

test("each line of the manual's example gives what its comment says", async () => {
  const [, example] = read("docs/javascript.md").match(/```js\n(.*?)```/s);
  const code = example.replace(
    /^(.*); \/\/ (.*)$/gm,
    "assert.deepEqual($1, $2); console.log('ok');",
  );
  const script = `import assert from "node:assert/strict";\n${code}`;
  const printed = await run(ROOT, "node", "--input-type=module", "-e", script);
  expect(printed.split("\n")).toEqual(Array(5).fill("ok"));
});

test("the package has the project's version", () => {
  const { version } = JSON.parse(read("package.json"));
  expect(read("CMakeLists.txt")).toContain(`project(nonet VERSION ${version} `);
});
