import { cellsOf } from "@board/position.js";
import type { Format, Rating } from "nonet";
import type { Diagnosis } from "nonet/internal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Job, useAnswer, useJob } from "../engine/useJob";
import { phrase, t, translated } from "../language/translate";
import { linkTo } from "../shell/route";
import { Board } from "../ui/Board";
import { Button } from "../ui/Button";
import { Select } from "../ui/Choice";
import { CopyButton } from "../ui/CopyButton";
import { download } from "../ui/download";
import { JobStatus } from "../ui/Working";
import type { Sheet, Subject } from "./jobs";
import { inUsualSymbols } from "./names";
import { RatingCard } from "./RatingCard";
import { deskShape } from "./shape";
import { Solutions, VerdictNotice, withDiagnosis } from "./Verdict";

const LAYOUTS = {
  line: phrase("One line"),
  grid: phrase("Rows with spaces (Baekjoon 2580)"),
  rows: phrase("Rows (Baekjoon 2239)"),
  pretty: phrase("Drawn"),
  marks: phrase("Pencil marks"),
};

/** The forms that hold rules. */
const FORMS = {
  link: phrase("A link to f-puzzles"),
  sudokupad: phrase("A link to SudokuPad"),
  iss: phrase("Interactive Sudoku Solver"),
};

function Export({ sheet, solution }: { sheet: Sheet; solution?: string | null }): JSX.Element {
  const { puzzle, size, rules, candidates } = sheet;
  const plain = rules.length === 0;
  const [to, setTo] = useState(plain ? (candidates ? "marks" : "line") : "link");
  const layout = (Object.hasOwn(LAYOUTS, to) ? to : "line") as Format;
  const written = useAnswer("convert", puzzle, { to: to as Format, size });
  const solutionText = useAnswer("convert", solution ?? [], { to: layout, size }).result;
  const options = translated<string>(plain ? { ...LAYOUTS, ...FORMS } : FORMS);
  return (
    <>
      <div class="export">
        <Select label={t("Copy as")} options={options} value={to} onChange={setTo} />
        <CopyButton icon="copy" text={written.result ?? ""} disabled={!written.result}>
          {t("Puzzle")}
        </CopyButton>
        <CopyButton icon="copy" text={solutionText ?? ""} disabled={!solutionText}>
          {t("Solution")}
        </CopyButton>
      </div>
      {written.error && <JobStatus job={written}>{t("Writing it")}</JobStatus>}
    </>
  );
}

interface SolveProps {
  sheet: Sheet;
  subject: Subject;
  diagnosis: Diagnosis;
  rating: Job<never, Rating>;
}

/** The solution, the verdict with its reason, and the rating. */
export function Solve({ sheet, subject, diagnosis, rating }: SolveProps): JSX.Element {
  const { backdrop, puzzle, size, givens, classic } = sheet;
  const { verdict, reason } = diagnosis;
  const solving = useAnswer("solve", subject);
  const picture = useJob("convert", (svg) => download("sudoku.svg", svg));
  const solution = solving.result;
  const cells = cellsOf(backdrop, givens, inUsualSymbols(backdrop, solution ?? ""));
  return (
    <div class="desk" style={deskShape(backdrop)}>
      <Board
        label={solution ? t("The solution") : t("The puzzle")}
        backdrop={backdrop}
        cells={withDiagnosis(cells, diagnosis)}
        axes={verdict !== "unique"}
      />
      <div class="stack side">
        <VerdictNotice verdict={verdict}>{reason}</VerdictNotice>
        <JobStatus job={solving}>{t("Solving it")}</JobStatus>
        {verdict === "multiple" && <Solutions subject={subject} />}
        {verdict === "unique" && <JobStatus job={rating}>{t("Rating it")}</JobStatus>}
        {rating.result?.rating && <RatingCard subject={subject} rating={rating.result} />}
        <Export sheet={sheet} solution={solution} />
        <div class="row">
          {classic && (
            <Button icon="eye" href={linkTo("watch", { puzzle: classic })}>
              {t("Watch backtracking")}
            </Button>
          )}
          <Button icon="download" onClick={() => picture.start(puzzle, { to: "svg", size })}>
            {t("Save the picture")}
          </Button>
        </div>
        <JobStatus job={picture}>{t("Writing it")}</JobStatus>
      </div>
    </div>
  );
}
