// The Puzzle screen's jobs for the engine's worker.
import { type Cell, type Step, sees } from "@board/position.js";
import { hardestOf } from "@board/walk.js";
import * as nonet from "nonet";
import * as internal from "nonet/internal";
import { digitsTo, hasAllMarks } from "./game";

/** A puzzle as the engine's jobs take it. */
export interface Subject {
  puzzle: string;
  size: number;
  ignoreProse?: boolean;
}

export interface Drawn extends internal.PuzzleRecord {
  backdrop: internal.Backdrop;
}

/** All that is known of a puzzle without a search. */
export interface Sheet extends Drawn, internal.Rules {
  /** For each cell, those that must differ from it. */
  peers: number[][];
}

/** The steps, and the cells and the pencil marks that they start from. */
export interface Explanation {
  givens: string;
  marks: string;
  steps: Step[];
}

/** A given, or with `index` a clue, as `check` names it. */
export interface Named {
  index?: number;
  cells: string[];
}

interface Findings {
  status: nonet.Verdict;
  reason?: string;
  conflict?: Named[];
  spare?: Named[];
}

/** For a question that waits on the answer to another: until then it has no subject. */
const ifAsked =
  <Answer>(job: (subject: Subject) => Answer) =>
  (subject?: Subject): Answer | undefined =>
    subject && job(subject);

/** The one row of a job, with the columns that it is known to have. */
function rowOf<Columns>(job: string, { puzzle, ...reading }: Subject, options = {}): Columns {
  return nonet.run(job, puzzle, { ...reading, ...options })[0] as Columns;
}

const drawn = (record: internal.PuzzleRecord): Drawn => ({
  ...record,
  backdrop: internal.backdrop(record.puzzle, { size: record.size }),
});

function recordOf(text: string): internal.PuzzleRecord {
  const { records, more, failure } = internal.read(text, 1);
  const [record] = records;
  if (record?.puzzle === undefined) throw new Error(record?.problem ?? failure);
  if (more) throw new Error("it holds more than one puzzle");
  return record;
}

function open(text: string): Sheet {
  const record = drawn(recordOf(text));
  const { puzzle, size, backdrop } = record;
  const cells = [...backdrop.regions.keys()];
  const peers = cells.map((a) => cells.filter((b) => a !== b && sees(backdrop, a, b)));
  return { ...record, ...internal.rulesOf(puzzle, { size }), peers };
}

async function readFile(file: Blob, most: number) {
  const { records, ...rest } = await internal.readFile(file, most);
  return {
    ...rest,
    records: records.map((each) => (each.puzzle === undefined ? each : drawn(each))),
  };
}

/** Of each stored puzzle that can still be read. */
const thumbnails = (puzzles: string[]): (Drawn | undefined)[] =>
  puzzles.map((puzzle) => {
    const [record] = internal.read(puzzle, 1).records;
    return record?.puzzle === undefined ? undefined : drawn(record);
  });

/** Null if the engine will not answer, since the setter's prose may hold a rule. */
function verdict({ puzzle, size, ignoreProse }: Subject, passedOver: string) {
  try {
    if (passedOver && !ignoreProse) nonet.check(puzzle, { size });
  } catch {
    return null;
  }
  return internal.diagnose(puzzle, { size });
}

/** What the player is told at each level. */
function hints(subject: Subject, cells: Cell[]) {
  type Drawable = Omit<nonet.Hint, "steps"> & { steps?: Step[] };
  const { size } = subject;
  // A filled cell has its digit, since marks that are all letters would mean another alphabet.
  const marksOf = ({ digit, marks }: Cell): string =>
    digitsTo(size)
      .map((each) => (each === digit || marks.includes(each) ? each.toString(36) : "."))
      .join("");
  const moves = {
    // As numbers, which mean the same in every alphabet.
    entries: cells.map(({ digit }) => digit).join(" "),
    marks: hasAllMarks(cells) ? cells.map(marksOf).join("").toUpperCase() : undefined,
  };
  const textAt = (level: number) => rowOf<nonet.Hint>("hint", subject, { ...moves, level }).text;
  const whole = rowOf<Drawable>("hint", subject, { ...moves, forBoard: true });
  return { ...whole, where: textAt(1), what: whole.mistakes && textAt(2) };
}

/** The hardest step by the techniques that players know by name, which the scale may lack. */
function hardestForPlayers(subject: Subject): string | undefined {
  const { steps } = rowOf<Explanation>("explain", subject, { style: "players" });
  return steps[hardestOf(steps)]?.technique;
}

/** A link has its own size, and the cells of one file are all of one size. */
function sheets(subjects: Subject[], perPage: number): string {
  const size = subjects.find(({ puzzle }) => /^[\w. ]+$/.test(puzzle))?.size;
  const puzzles = subjects.map(({ puzzle }) => puzzle);
  return nonet.convert(puzzles, { to: "html", size, perPage } as nonet.ConvertOptions);
}

/** Without cages or regions, a puzzle is made as bare cells, which do not hold its rules. */
function generate(options: nonet.GenerateOptions & { n: number }): internal.PuzzleRecord[] {
  const { size, rules = [] } = options;
  const asLink = { size, rules, to: "link" } as nonet.ConvertOptions;
  const isBare = (puzzle: string): boolean => rules.length > 0 && !puzzle.startsWith("{");
  return nonet
    .generate(options)
    .map((puzzle) => recordOf(isBare(puzzle) ? nonet.convert(puzzle, asLink) : puzzle));
}

export const puzzleJobs = {
  sheets,
  open,
  readFile,
  thumbnails,
  verdict,
  hints,
  hardestForPlayers,
  diagnoseDraft: ({ puzzle, size }: Subject, givens: number[]) =>
    internal.diagnose(internal.revise(puzzle, { size, givens, off: [] }), { size }),
  techniques: internal.techniques,
  convert: nonet.convert,
  revise: ({ puzzle, size }: Subject, givens: number[], off: number[]) =>
    open(internal.revise(puzzle, { size, givens, off })),
  /** The rule that each full grid breaks, or "". */
  faults: (grids: (Subject & { digits: number[] })[]) =>
    grids.map(({ puzzle, size, digits }) => internal.faultOf(puzzle, { size, digits })),
  /** These two answer in the puzzle's own alphabet. */
  solve: ({ puzzle, ...reading }: Subject) => nonet.solve(puzzle, reading),
  possible: ifAsked(({ puzzle, ...reading }) => nonet.possible(puzzle, reading)),
  rate: ({ puzzle, ...reading }: Subject, nested: boolean) =>
    nonet.rate(puzzle, { ...reading, nested }),
  explanation: (subject: Subject, options: nonet.ExplainOptions) =>
    rowOf<Explanation>("explain", subject, { ...options, forBoard: true }),
  estimate: (subject: Subject) =>
    rowOf<{ count?: number | bigint; estimate?: number; standard_error?: number }>(
      "count",
      subject,
      { estimate: true },
    ),
  findings: ifAsked((subject) => rowOf<Findings>("check", subject, { why: true, forBoard: true })),
  spare: ifAsked(
    (subject) => rowOf<Findings>("check", subject, { spare: true, forBoard: true }).spare ?? [],
  ),
  generate,
};
