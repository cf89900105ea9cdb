import "./source.css";
import { cellsOf } from "@board/position.js";
import type { PuzzleRecord, Records } from "nonet/internal";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useJob } from "../engine/useJob";
import { Button, FileButton } from "../ui/Button";
import { CLASSIC } from "../ui/classic";
import { Notice } from "../ui/Notice";
import { counted } from "../ui/text";
import { JobStatus } from "../ui/Working";
import { PrintDialog } from "./PrintDialog";
import { Thumbnail } from "./Thumbnail";

const MOST_RECORDS = 120;
const MOST_PROBLEMS = 5;
const EXAMPLE = "0 3 5 4 6 9 2 7 8\n7 8 2 1 0 5 6 0 9\n0 6 0 2 7 8 1 3 5\n…";

interface SourceProps {
  onPick(puzzle: string, record?: PuzzleRecord): void;
  /** The text to begin with. */
  text?: string;
  /** Further buttons. */
  children?: ComponentChildren;
}

function Problems({ found, file }: { found: Records; file: string }): JSX.Element | null {
  const problems = found.records
    .filter((record) => record.problem)
    .map(({ line, problem }) => `${file ? `${file}:` : "Line "}${line}: ${problem}`);
  if (found.failure) problems.unshift(file ? `${file}: ${found.failure}` : found.failure);
  if (problems.length === 0) return null;
  return (
    <Notice tone="bad">
      {problems.slice(0, MOST_PROBLEMS).map((problem) => (
        <p key={problem}>{problem}</p>
      ))}
      {problems.length > MOST_PROBLEMS && <p>And {problems.length - MOST_PROBLEMS} more.</p>}
    </Notice>
  );
}

function Choices({ found, onPick }: { found: Records } & SourceProps): JSX.Element | null {
  const [printing, setPrinting] = useState(false);
  const records = found.records.filter((record) => record.puzzle !== undefined);
  const printable = records.every(({ classic, givens }) => !classic || classic === givens);
  if (records.length === 0) return null;
  return (
    <>
      <div class="row spread">
        <p role="status">
          {found.more && "The first "}
          {counted(records.length, "puzzle")}. Pick one.
        </p>
        <Button icon="print" disabled={!printable} onClick={() => setPrinting(true)}>
          Print these
        </Button>
      </div>
      <ul class="gallery found">
        {records.map((record, i) => (
          <Thumbnail
            key={i}
            cells={cellsOf(CLASSIC, record.classic ? record.givens : "", record.entries)}
            caption={record.label || record.title || `Line ${record.line}`}
            onClick={() => onPick(record.puzzle, record)}
          />
        ))}
      </ul>
      {printing && (
        <PrintDialog
          puzzles={records.map((record) => record.puzzle)}
          onClose={() => setPrinting(false)}
        />
      )}
    </>
  );
}

/** Takes puzzles that are pasted, or in a file that is chosen or dropped, in any layout. */
export function Source({ onPick, text: initial = "", children }: SourceProps): JSX.Element {
  const [text, setText] = useState(initial);
  const [file, setFile] = useState("");
  const job = useJob("readFile", ({ records, failure }) => {
    const [only, another] = records;
    if (only?.puzzle && !another && !failure) onPick(only.puzzle, only);
  });
  const read = (content: File): void => {
    setFile(content.name);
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
        aria-label="Puzzle text"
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
          Read it
        </Button>
        <FileButton onFile={read}>Open a file</FileButton>
        {children}
      </div>
      <JobStatus job={job}>Reading</JobStatus>
      {job.result && <Problems found={job.result} file={file} />}
      {job.result && <Choices found={job.result} onPick={onPick} />}
    </div>
  );
}
