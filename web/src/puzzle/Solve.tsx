import { cellsOf } from "@board/position.js";
import type { Layout, Rating } from "nonet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Job, useAnswer } from "../engine/useJob";
import { linkTo } from "../shell/route";
import { Board } from "../ui/Board";
import { Button } from "../ui/Button";
import { Select } from "../ui/Choice";
import { CopyButton } from "../ui/CopyButton";
import { CLASSIC } from "../ui/classic";
import { counted } from "../ui/text";
import { JobStatus } from "../ui/Working";
import type { Study } from "./jobs";
import { RatingCard } from "./RatingCard";
import { VerdictNotice, withDiagnosis } from "./Verdict";

const COUNT_LIMIT = 1_000_000;
const LAYOUTS: Record<Layout, string> = {
  line: "One line",
  grid: "Baekjoon 2580",
  rows: "Baekjoon 2239",
  pretty: "Drawn",
  marks: "Pencil marks",
};

export function Solutions({ puzzle }: { puzzle: string }): JSX.Element {
  const job = useAnswer("count", puzzle, COUNT_LIMIT);
  if (!job.result) return <JobStatus job={job}>Counting the solutions</JobStatus>;
  return (
    <p role="status">
      It has {job.result === COUNT_LIMIT && "at least "}
      <strong>{counted(job.result, "solution")}</strong>.
    </p>
  );
}

function Export({ puzzle, solution }: Study): JSX.Element {
  const [layout, setLayout] = useState<Layout>(puzzle.length === 81 ? "line" : "marks");
  const puzzleText = useAnswer("convert", puzzle, { to: layout }).result;
  const solutionText = useAnswer("convert", solution ?? [], { to: layout }).result;
  return (
    <div class="export">
      <Select label="Copy as" options={LAYOUTS} value={layout} onChange={setLayout} />
      <CopyButton icon="copy" text={puzzleText ?? ""} disabled={!puzzleText}>
        Puzzle
      </CopyButton>
      <CopyButton icon="copy" text={solutionText ?? ""} disabled={!solutionText}>
        Solution
      </CopyButton>
    </div>
  );
}

/** The solution, the verdict with its reason, and the rating. */
export function Solve({
  study,
  rating,
}: {
  study: Study;
  rating: Job<never, Rating>;
}): JSX.Element {
  const { puzzle, givens, solution, verdict } = study;
  const cells = withDiagnosis(cellsOf(CLASSIC, givens, solution ?? ""), study);
  return (
    <div class="desk">
      <Board
        label={solution ? "The solution" : "The puzzle"}
        cells={cells}
        axes={verdict !== "unique"}
      />
      <div class="stack side">
        <VerdictNotice {...study} />
        {verdict === "multiple" && <Solutions puzzle={puzzle} />}
        {verdict === "unique" && <JobStatus job={rating}>Rating it</JobStatus>}
        {verdict === "unique" && rating.result && <RatingCard rating={rating.result} />}
        <Export {...study} />
        <div class="row">
          <Button icon="eye" href={linkTo("watch", { puzzle })}>
            Watch backtracking
          </Button>
          <Button icon="pencil" href={linkTo("puzzle", { puzzle: givens, view: "edit" })}>
            Edit the givens
          </Button>
        </div>
      </div>
    </div>
  );
}
