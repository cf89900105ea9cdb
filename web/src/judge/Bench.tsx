// The editor, and beside it the report on its code.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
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
import { Report } from "./report/Report";
import { RUNTIMES } from "./run/runtimes";
import { useJudging } from "./useJudging";

interface BenchProps {
  desk: Desk;
  language: Runnable;
  onChange(desk: Desk): void;
}

export function Bench({ desk, language, onChange }: BenchProps): JSX.Element {
  const { judging, start, cancel } = useJudging();
  const [refusal, setRefusal] = useState("");
  const [jump, setJump] = useState<{ line: number }>();
  const results = useRef<HTMLDivElement>(null);
  const stale = judging?.entry.code !== desk.code;

  const put = (next: Desk): Desk => {
    setRefusal("");
    onChange(next);
    return next;
  };
  const judge = ({ code, problem, limit }: Desk): void => {
    const why = whyRefused(code);
    setRefusal(why);
    if (why) return;
    start({ runtime: RUNTIMES[language], code, problem, seconds: Number(limit) });
    // The page is long enough only once the report is on it.
    requestAnimationFrame(() => reveal(results.current));
  };
  const attempt = (name: ExampleName): void => judge(put(withDraft(desk, example(name, desk))));

  return (
    <div class="judge">
      <section class="card code-card" aria-label="Code">
        <Toolbar desk={desk} language={language} onChange={put} onRefusal={setRefusal} />
        {desk.origin === "link" && stale && (
          <Notice tone="warn" title="This code came from a link">
            It has not been run. Read it before you judge it.
          </Notice>
        )}
        <Editor
          code={desk.code}
          language={language}
          faultyLine={stale ? undefined : judging?.judgement?.line}
          jump={jump}
          onChange={(code) => put({ ...desk, code, origin: undefined })}
          onSubmit={() => judge(desk)}
        />
        {refusal && <Notice tone="bad">{refusal}</Notice>}
        <div class="row spread code-foot">
          <p id="editor-keys" class="keys">
            <kbd>Ctrl</kbd> <kbd>Enter</kbd> judges. <kbd>Esc</kbd> <kbd>Tab</kbd> leaves the
            editor.
          </p>
          <Button kind="primary" icon="play" onClick={() => judge(desk)}>
            Judge my code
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
  if (code.length > MOST_CODE) return `The code is over ${MOST_CODE >> 10} KB.`;
  return code.trim() === "" ? "There is no code to judge yet." : "";
}

/** Scrolls to an element, unless its top is well in view. */
function reveal(element: HTMLElement | null): void {
  const top = element?.getBoundingClientRect().top ?? 0;
  if (top < 0 || top > innerHeight * 0.6) element?.scrollIntoView();
}

function Toolbar(props: BenchProps & { onRefusal(why: string): void }): JSX.Element {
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
        <span class="tag info">Example: {EXAMPLES[origin].title}</span>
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
          New
        </Button>
        <FileButton
          kind="quiet"
          onFile={(file) => open(file).catch((error) => onRefusal(error.message))}
        >
          Open
        </FileButton>
        <CopyButton kind="quiet" icon="link" label="Copy a link to this code" text={link} />
      </div>
    </div>
  );
}
