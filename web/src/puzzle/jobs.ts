// The Puzzle screen's jobs for the engine's worker.
import * as nonet from "nonet";
import * as internal from "nonet/internal";

/** No one puzzle is larger, with all its rules. */
const MOST_VARIANT_BYTES = 1 << 20;

const hasPuzzle = ({ records }: internal.Records): boolean => records.some(({ puzzle }) => puzzle);

/** The classic puzzles of a file or, if it has none, its one puzzle of another kind as a link. */
async function readFile(file: Blob, most: number): Promise<internal.Records & { link?: string }> {
  const found = await internal.readFile(file, most);
  if (hasPuzzle(found) || file.size > MOST_VARIANT_BYTES) return found;
  const text = await file.text();
  const variant = text.includes("\0") ? null : internal.openVariant(text);
  return variant ? { records: [], more: false, link: variant.classic ?? variant.link } : found;
}

/** Reads the one puzzle of a text. A classic one is solved as well. */
function open(text: string): { study: Study } | { variant: internal.OpenedVariant } {
  const variant = hasPuzzle(internal.read(text, 1)) ? null : internal.openVariant(text);
  return variant && !variant.classic ? { variant } : { study: study(variant?.classic ?? text) };
}

export type Study = ReturnType<typeof study>;

function study(text: string) {
  const { records, more, failure } = internal.read(text, 1);
  const [record] = records;
  if (!record?.puzzle) throw new Error(record?.problem ?? failure);
  if (more) throw new Error("it holds more than one puzzle");
  const { puzzle, givens } = record;
  return { puzzle, givens, solution: nonet.solve(puzzle), ...internal.diagnose(puzzle) };
}

/** What the player is told at each level. */
function hints(position: nonet.Position) {
  const [where, what] = ([1, 2] as const).map((level) => nonet.hint(position, { level }).text);
  return { ...nonet.hint(position), where, what };
}

function drawVariant(link: string, view: "puzzle" | "solve" | "possible") {
  const found = view === "puzzle" ? undefined : internal.respond(view, link).text;
  return { found, svg: internal.drawVariant(link, found) };
}

export const puzzleJobs = {
  readFile,
  open,
  hints,
  drawVariant,
  diagnoseVariant: (link: string) => ({
    verdict: nonet.check(link),
    reason: internal.respond("why", link).text,
  }),
  diagnose: internal.diagnose,
  explanation: internal.explanation,
  techniques: internal.techniques,
  sheets: internal.sheets,
  rate: (puzzle: string, nested: boolean) => nonet.rate(puzzle, { nested }),
  count: (puzzle: string, limit: number) => nonet.count(puzzle, { limit }),
  generate: (options: nonet.GenerateOptions & { n: number }) => nonet.generate(options),
  write: (puzzles: string[], layout: internal.Layout) =>
    puzzles.map((puzzle) => internal.write(puzzle, layout)),
};
