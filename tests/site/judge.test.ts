// The Judge screen around the run: code that is kept, links, files, and the route for Java.
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { RIGHT } from "../../web/src/judge/solvers";
import { button, overflows, PHONE, textOf, visit } from "./harness";
import { editor, judge, openJudge, outcome, paste, report, SLOW, tryExample } from "./judging";

test("code survives a reload, an example and a link, which never runs unasked", SLOW, async () => {
  const page = await openJudge("JavaScript");
  await paste(page, "// 내 코드");
  await page.reload();
  await textOf(page, ".cm-content").toBe("// 내 코드");
  await button(page, /^Runs off the end/).click();
  await textOf(page, ".cm-content").toContain("function solve");
  await page.reload();
  await button(page, "My code").click();
  await button(page, "Bring it back").click();
  await textOf(page, ".cm-content").toBe("// 내 코드");

  await page.getByRole("radio", { name: "Python" }).check();
  await paste(page, "mine = 1");
  const code = "console.log('<b>linked</b>')";
  await page.goto(`#/judge?${new URLSearchParams({ language: "javascript", code })}`);
  await page.getByText("This code came from a link").waitFor();
  await page.reload({ waitUntil: "networkidle" });
  await textOf(page, ".cm-content").toBe(code);
  expect([page.workers().length, await report(page).count()]).toEqual([0, 0]);
  await editor(page).press("ControlOrMeta+Enter");
  expect(await outcome(page)).toContain("<b>linked</b>");
  await button(page, "My code").click();
  await button(page, "Bring it back").first().click();
  await textOf(page, ".cm-content").toBe("mine = 1");
});

test("code with a marked line can be replaced faster than the page is drawn", SLOW, async () => {
  const page = await openJudge("JavaScript");
  expect(await judge(page, "// A comment\n// Another\nlet let;")).toContain("Go to line 3");
  await editor(page).press("ControlOrMeta+a");
  await editor(page).evaluate((content) => {
    for (const key of ["Backspace", "Enter"]) {
      content.dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
  });
  await textOf(page, ".cm-line").toBe("\n");
});

test("a text file opens in its own language, and slips in pasting are mended with a click", async () => {
  const page = await openJudge("Python");
  const open = (name: string, buffer: Buffer) =>
    page.locator("main input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await open("스도쿠.js", Buffer.from("\ufeff// 한글\r\nf();", "utf16le"));
  await textOf(page, ".cm-line").toBe("// 한글\nf();");
  expect(await page.getByRole("radio", { name: "JavaScript" }).isChecked()).toBe(true);
  await open("main.exe", Buffer.from("MZ\0\0"));
  await textOf(page, "[role=alert]").toContain("main.exe is not plain text");
  await textOf(page, ".cm-line").toBe("// 한글\nf();");

  await paste(page, "#include <iostream>\nint\u00a0main() {}");
  await button(page, "Switch to C++").click();
  await button(page, "Make them plain spaces").click();
  await textOf(page, ".cm-line").toBe("#include <iostream>\nint main() {}");
  expect(await page.getByRole("combobox", { name: "Time limit" }).inputValue()).toBe("1");
});

test("Korean follows the browser, a link or the switch, and the choice is kept", SLOW, async () => {
  const page = await openJudge("JavaScript", { locale: "ko-KR" });
  await textOf(page, "html[lang=ko] h1").toContain("틀렸을까");
  await page.getByRole("textbox", { name: "내 코드" }).fill("export const a = 1;");
  await button(page, "채점하기").click();
  await page.getByRole("heading", { name: "컴파일 에러" }).waitFor(SLOW);
  await textOf(page, ".errors").toContain("require를 쓰세요");
  await textOf(page, ".ruling p").toBe("테스트를 실행하지 않았습니다.");
  await button(page, "English").click();
  await page.reload();
  await textOf(page, "html[lang=en] h1").toContain("fail");
  await page.goto("#/watch?lang=ko");
  await textOf(page, "html[lang=ko] h1").toContain("백트래킹");
});

test("judging names the other problem, can be cancelled, and needs code", SLOW, async () => {
  const page = await openJudge("JavaScript");
  expect(await judge(page, RIGHT.javascript[2239])).toContain("choose Baekjoon 2239 above");

  await paste(page, "for (;;);");
  await button(page, "Judge my code").click();
  await page.getByText("Test 1 of").waitFor(SLOW);
  await button(page, "Cancel").click();
  expect(await outcome(page)).toMatch(/^Cancelled/);
  expect(await judge(page, "fetch('./')")).toContain("fetch is not defined");
  await button(page, "New").click();
  await button(page, "Judge my code").click();
  await page.getByText("There is no code to judge yet.").waitFor();
});

test("on a phone, a counterexample comes into view and opens in Watch", SLOW, async () => {
  const page = await openJudge("JavaScript", PHONE);
  await tryExample(page, "Does not back up");
  expect((await report(page).boundingBox())?.y).toBeLessThan(400);
  expect(await overflows(page)).toBe(false);
  await page.getByRole("link", { name: "Watch it being solved" }).tap();
  await page.getByRole("main", { name: "Watch" }).waitFor();
  expect(page.url()).toMatch(/puzzle=[1-9.]{81}&/);
  await page.goBack();
  expect(await outcome(page)).toMatch(/^Wrong answer/);
});

test("for Java there are tests to download, and outputs are checked and kept", SLOW, async () => {
  const page = await visit("#/judge");
  await page.getByRole("radio", { name: "Java", exact: true }).check();
  const saving = page.waitForEvent("download", SLOW);
  await button(page, /^Download \d+ tests/).click(SLOW);
  const files = unzipSync(readFileSync(await (await saving).path()));
  const [input, answer] = [strFromU8(files["01.in"]), strFromU8(files["01.out"])];
  expect(await page.getByRole("textbox", { name: "Input" }).inputValue()).toBe(input.trimEnd());
  const output = page.getByRole("textbox", { name: "Your program's output" });
  await output.fill(answer.replace(/^\d/, "9"));
  await textOf(page, ".notice").toContain("Wrong answer");
  expect(await page.locator(".ground.fault").count()).toBeGreaterThan(0);
  await output.fill(answer);
  await textOf(page, ".notice").toBe("Right answer");
  await button(page, "Next test").click();
  await page.getByRole("img", { name: /^1 of \d+ tests passed/ }).waitFor(SLOW);
  expect(await output.inputValue()).toBe("");
  await page.reload();
  await page.getByRole("img", { name: /^1 of \d+ tests passed/ }).waitFor(SLOW);
  expect(await page.getByRole("combobox", { name: "Test" }).inputValue()).toBe("1");
});
