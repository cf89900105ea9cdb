import "./source.css";
import { cellsOf } from "@board/position.js";
import type { PuzzleRecord } from "nonet/internal";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ResultOf } from "../engine/jobs";
import { useJob } from "../engine/useJob";
import { t } from "../language/translate";
import { save, useStored } from "../shell/storage";
import { Button, FileButton } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { JobStatus } from "../ui/Working";
import { PrintDialog } from "./PrintDialog";
import { PASTED } from "./pasted";
import { Thumbnail } from "./Thumbnail";

const MOST_RECORDS = 120;
const MOST_PROBLEMS = 5;
const EXAMPLE = "0 3 5 4 6 9 2 7 8\n7 8 2 1 0 5 6 0 9\n0 6 0 2 7 8 1 3 5\n…";

type Records = ResultOf<"readFile">;

interface SourceProps {
  onPick(puzzle: string, record: PuzzleRecord): void;
  /** The text to begin with. */
  text?: string;
  /** Further buttons. */
  children?: ComponentChildren;
}

function Problems({ found, file }: { found: Records; file: string }): JSX.Element | null {
  const problems = found.records
    .filter((record) => record.problem)
    .map(
      ({ line, problem }) =>
        `${file ? `${file}:${line}` : t("Line {line}", { line: `${line}` })}: ${problem}`,
    );
  if (found.failure) problems.unshift(file ? `${file}: ${found.failure}` : found.failure);
  if (problems.length === 0) return null;
  return (
    <Notice tone="bad">
      {problems.slice(0, MOST_PROBLEMS).map((problem) => (
        <p key={problem}>{problem}</p>
      ))}
      {problems.length > MOST_PROBLEMS && (
        <p>{t("And {count} more.", { count: problems.length - MOST_PROBLEMS })}</p>
      )}
    </Notice>
  );
}

function Choices({ found, onPick }: { found: Records } & SourceProps): JSX.Element | null {
  const [printing, setPrinting] = useState(false);
  const records = found.records.filter((record) => record.puzzle !== undefined);
  const count = records.length;
  if (records.length === 0) return null;
  return (
    <>
      <div class="row spread">
        <p role="status">
          {found.more
            ? t("These are the first {count}. Pick one.", { count })
            : t("Puzzles found: {count}. Pick one.", { count })}
        </p>
        <Button icon="print" onClick={() => setPrinting(true)}>
          {t("Print these")}
        </Button>
      </div>
      <ul class="gallery found">
        {records.map((record, i) => (
          <Thumbnail
            key={i}
            backdrop={record.backdrop}
            cells={cellsOf(record.backdrop, record.givens, record.entries)}
            caption={record.label || record.title || t("Line {line}", { line: `${record.line}` })}
            onClick={() => onPick(record.puzzle, record)}
          />
        ))}
      </ul>
      {printing && <PrintDialog records={records} onClose={() => setPrinting(false)} />}
    </>
  );
}

/** Takes puzzles that are pasted, or in a file that is chosen or dropped, in any layout. */
export function Source({ onPick, text: initial = "", children }: SourceProps): JSX.Element {
  const [linked, setLinked] = useState(initial);
  const [pasted, setPasted] = useStored(PASTED);
  const text = linked || pasted;
  const setText = (next: string): void => {
    // A link's text stood in front of what was pasted earlier, so it is added to that.
    if (linked) save(PASTED, next);
    else setPasted(next);
    setLinked("");
  };
  const file = useRef("");
  const job = useJob("readFile", ({ records, failure }) => {
    const [only, another] = records;
    if (only?.puzzle === undefined || another || failure) return;
    if (!file.current && !linked) setPasted("");
    onPick(only.puzzle, only);
  });
  const read = (content: File): void => {
    file.current = content.name;
    job.start(content, MOST_RECORDS);
  };
  const drop = (event: DragEvent): void => {
    const dropped = event.dataTransfer?.files[0];
    if (!dropped) return;
    event.preventDefault();
    read(dropped);
  };
  return (
    <div class="stack source">
      <textarea
        aria-label={t("Puzzle text")}
        rows={6}
        spellcheck={false}
        autocapitalize="off"
        placeholder={EXAMPLE}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onDrop={drop}
      />
      <div class="row">
        <Button kind="primary" disabled={!text.trim()} onClick={() => read(new File([text], ""))}>
          {t("Read it")}
        </Button>
        <FileButton onFile={read}>{t("Open a file")}</FileButton>
        {children}
      </div>
      <JobStatus job={job}>{t("Reading")}</JobStatus>
      {job.result && <Problems found={job.result} file={file.current} />}
      {job.result && <Choices found={job.result} onPick={onPick} />}
    </div>
  );
}
