// The editor, and beside it the report on its code.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t, tx } from "../language/translate";
import { linkTo } from "../shell/route";
import { Button, FileButton } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Notice } from "../ui/Notice";
import { type Desk, example, MOST_CODE, type Runnable, withDraft } from "./draft";
import { Editor } from "./Editor";
import { EXAMPLES, type ExampleName } from "./examples";
import { languageOf, textOf } from "./files";
import { Mistakes } from "./Mistakes";
import { MyCode } from "./MyCode";
import { Cost, Slip } from "./Notices";
import { Report } from "./report/Report";
import { warnedLines } from "./report/words";
import { RUNTIMES } from "./run/runtimes";
import { useJudging } from "./useJudging";

interface BenchProps {
  desk: Desk;
  language: Runnable;
  /** The time limit. */
  seconds: number;
  onChange(desk: Desk): void;
}

export function Bench({ desk, language, seconds, onChange }: BenchProps): JSX.Element {
  const { judging, start, cancel } = useJudging();
  const [refusal, setRefusal] = useState("");
  const [jump, setJump] = useState<{ line: number }>();
  const results = useRef<HTMLDivElement>(null);
  const stale = judging?.entry.code !== desk.code || judging.entry.runtime !== RUNTIMES[language];
  const warned = warnedLines(judging?.judgement?.warnings);
  if (judging?.overrun) warned.push(judging.overrun.line);

  const put = (next: Desk): Desk => {
    setRefusal("");
    onChange(next);
    return next;
  };
  const judge = ({ code, problem }: Desk): void => {
    const why = whyRefused(code);
    setRefusal(why);
    if (why) return;
    start({ runtime: RUNTIMES[language], code, problem, seconds });
    // The page is long enough only once the report is on it.
    requestAnimationFrame(() => reveal(results.current));
  };
  const attempt = (name: ExampleName): void => judge(put(withDraft(desk, example(name, desk))));

  return (
    <div class="judge">
      <section class="card code-card" aria-label={t("Code")}>
        <Toolbar desk={desk} language={language} onChange={put} onRefusal={setRefusal} />
        {desk.origin === "link" && stale && (
          <Notice tone="warn" title={t("This code came from a link")}>
            {t("It has not been run. Read it before you judge it.")}
          </Notice>
        )}
        <Slip desk={desk} onMend={put} />
        <Editor
          code={desk.code}
          language={language}
          faultyLine={stale ? undefined : judging?.judgement?.line}
          warnedLines={stale ? [] : warned}
          jump={jump}
          onChange={(code) => put({ ...desk, code, origin: undefined })}
          onSubmit={() => judge(desk)}
        />
        {refusal && <Notice tone="bad">{refusal}</Notice>}
        <div class="row spread code-foot">
          <div>
            <p id="editor-keys" class="keys">
              {tx("{judge} judges. {leave} leaves the editor.", {
                judge: <kbd>Ctrl+Enter</kbd>,
                leave: <kbd>Esc, Tab</kbd>,
              })}
            </p>
            <Cost runtime={RUNTIMES[language]} stage={judging?.stage} />
          </div>
          <Button kind="primary" icon="play" onClick={() => judge(desk)}>
            {t("Judge my code")}
          </Button>
        </div>
      </section>
      <div ref={results} class="stack judge-results">
        {judging && (
          <Report
            judging={judging}
            stale={stale}
            onCancel={cancel}
            onLine={(line) => setJump({ line })}
          />
        )}
        <Mistakes chosen={desk.origin} onChoose={attempt} />
      </div>
    </div>
  );
}

function whyRefused(code: string): string {
  if (code.length > MOST_CODE) return t("The code is over {size} KB.", { size: MOST_CODE >> 10 });
  return code.trim() === "" ? t("There is no code to judge yet.") : "";
}

/** Scrolls to an element, unless its top is well in view. */
function reveal(element: HTMLElement | null): void {
  const top = element?.getBoundingClientRect().top ?? 0;
  if (top < 0 || top > innerHeight * 0.6) element?.scrollIntoView();
}

function Toolbar(
  props: Omit<BenchProps, "seconds"> & { onRefusal(why: string): void },
): JSX.Element {
  const { desk, language, onChange, onRefusal } = props;
  const { code, problem, origin } = desk;
  const link = new URL(linkTo("judge", { language, problem, code }), location.href).href;
  const open = async (file: File): Promise<void> => {
    const found = languageOf(file) ?? language;
    if (found === "other") return onChange({ ...desk, language: found });
    onChange(withDraft(desk, { language: found, problem, code: await textOf(file) }));
  };
  return (
    <div class="row code-bar">
      {origin && origin !== "link" ? (
        <span class="tag info">{t("Example: {title}", { title: t(EXAMPLES[origin].title) })}</span>
      ) : (
        <code>main.{RUNTIMES[language].suffix}</code>
      )}
      <div class="row">
        <MyCode desk={desk} onChange={onChange} />
        <Button
          kind="quiet"
          icon="plus"
          onClick={() => onChange(withDraft(desk, { language, problem, code: "" }))}
        >
          {t("New")}
        </Button>
        <FileButton
          kind="quiet"
          onFile={(file) => open(file).catch((error) => onRefusal(error.message))}
        >
          {t("Open")}
        </FileButton>
        <CopyButton kind="quiet" icon="link" label={t("Copy a link to this code")} text={link} />
      </div>
    </div>
  );
}
