import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, type EditorState, type Extension } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lang, t } from "../language/translate";
import type { Runnable } from "./draft";

interface EditorProps {
  code: string;
  language: Runnable;
  /** The line that an error blames, from 1. */
  faultyLine?: number;
  warnedLines: number[];
  /** Each new object puts the cursor on its line. */
  jump?: { line: number };
  onChange(code: string): void;
  onSubmit(): void;
}

const nativeGrammar = async (): Promise<Extension> => [
  (await import("@codemirror/lang-cpp")).cpp(),
  indentUnit.of("    "),
];

// A grammar is fetched when it is first wanted.
const GRAMMARS: Record<Runnable, () => Promise<Extension>> = {
  python: async () => [(await import("@codemirror/lang-python")).python(), indentUnit.of("    ")],
  cpp: nativeGrammar,
  c: nativeGrammar,
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
};

const grammar = new Compartment();
const blame = new Compartment();
const words = new Compartment();

const wording = (): Extension => [
  placeholder(t("Paste your solution here.")),
  EditorView.contentAttributes.of({
    "aria-label": t("Your code"),
    "aria-describedby": "editor-keys",
    tabindex: "0",
  }),
];

const BASICS = [
  lineNumbers(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  history(),
  indentOnInput(),
  bracketMatching(),
  syntaxHighlighting(classHighlighter),
  keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
  words.of([]),
  grammar.of([]),
  blame.of([]),
];

function makeView(parent: HTMLElement, latest: { current: EditorProps }): EditorView {
  const submit = (): boolean => {
    latest.current.onSubmit();
    return true;
  };
  const listener = EditorView.updateListener.of(({ docChanged, state }) => {
    const typed = docChanged ? state.doc.toString() : latest.current.code;
    if (typed !== latest.current.code) latest.current.onChange(typed);
  });
  const extensions = [keymap.of([{ key: "Mod-Enter", run: submit }]), BASICS, listener];
  return new EditorView({ parent, doc: latest.current.code, extensions });
}

const startOf = ({ doc }: EditorState, line: number): number =>
  doc.line(Math.min(line, doc.lines)).from;

function markLines(view: EditorView, faulty: number | undefined, warned: number[]): void {
  // The text may change before the marks are withdrawn, and they must not be left beyond its end.
  const decorations = EditorView.decorations.compute(["doc"], (state) => {
    const mark = (line: number, kind: string) =>
      Decoration.line({ class: kind }).range(startOf(state, line));
    const marks = warned.map((line) => mark(line, "warned-line"));
    if (faulty) marks.push(mark(faulty, "faulty-line"));
    return Decoration.set(marks, true);
  });
  view.dispatch({ effects: blame.reconfigure(decorations) });
  if (!faulty) return;
  const start = startOf(view.state, faulty);
  // Only the editor scrolls: the page stays at the report.
  view.scrollDOM.scrollTop = view.lineBlockAt(start).top - view.scrollDOM.clientHeight / 2;
}

export function Editor(props: EditorProps): JSX.Element {
  const { code, language, faultyLine, warnedLines, jump } = props;
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    editor.current = makeView(parent.current as HTMLElement, latest);
    return () => editor.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.toString() === code) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
  }, [code]);

  useLayoutEffect(() => {
    const use = (found: Extension): void => {
      if (language !== latest.current.language) return;
      editor.current?.dispatch({ effects: grammar.reconfigure(found) });
    };
    GRAMMARS[language]().then(use, () => use([]));
  }, [language]);

  useLayoutEffect(() => {
    editor.current?.dispatch({ effects: words.reconfigure(wording()) });
  }, [lang()]);

  useLayoutEffect(() => {
    if (editor.current) markLines(editor.current, faultyLine, warnedLines);
  }, [faultyLine, warnedLines.join()]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || !jump) return;
    const anchor = startOf(view.state, jump.line);
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    view.focus();
  }, [jump]);

  return <div ref={parent} class="code" />;
}
