import type { PuzzleRecord } from "nonet/internal";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Progress } from "../engine/jobs";
import { useAnswer } from "../engine/useJob";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { CopyButton } from "../ui/CopyButton";
import { download } from "../ui/download";
import { Notice } from "../ui/Notice";
import { withCommas } from "../ui/text";
import { JobStatus } from "../ui/Working";
import { Actions } from "./Actions";
import { Solutions } from "./Solve";
import { VerdictNotice } from "./Verdict";

const VIEWS = { puzzle: "Puzzle", solve: "Solution", possible: "Possible digits" };

const guesses = (progress?: Progress): string =>
  progress ? `: ${withCommas(progress.done)} guesses` : "";

/** As an image, in which nothing that a setter wrote can be more than text. */
function Picture({ svg, label }: { svg?: string; label: string }): JSX.Element {
  const [source, setSource] = useState<string>();
  useLayoutEffect(() => {
    if (!svg) return;
    const url = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    setSource(url);
    return () => URL.revokeObjectURL(url);
  }, [svg]);
  return <div class="picture">{source && <img src={source} alt={label} />}</div>;
}

/** A puzzle of another size, or with other rules. It can be solved and counted, but not played. */
export function VariantDesk({ variant }: { variant: PuzzleRecord }): JSX.Element {
  const { size, rules, title, passedOver, puzzle: link } = variant;
  const [view, setView] = useState<keyof typeof VIEWS>("puzzle");
  const [ignoreProse, setIgnoreProse] = useState(false);
  const diagnosis = useAnswer("diagnoseVariant", link, ignoreProse);
  const refused = !!passedOver && !ignoreProse && !!diagnosis.error;
  const drawing = useAnswer("drawVariant", link, refused ? "puzzle" : view, ignoreProse);
  const { svg, found = "" } = drawing.result ?? {};
  return (
    <>
      <div class="desk-top">
        <h1>
          {size} × {size}
        </h1>
        <div class="views">
          <Choice label="View" options={VIEWS} value={view} onChange={(next) => setView(next)} />
        </div>
        <Actions puzzle={link}>
          <Button
            icon="download"
            label="Save the picture"
            disabled={!svg}
            onClick={() => download("sudoku.svg", svg ?? "")}
          />
        </Actions>
      </div>
      <div class="desk">
        <Picture svg={svg} label={`${VIEWS[refused ? "puzzle" : view]}. ${found}`} />
        <div class="stack side">
          <JobStatus job={drawing}>Searching{guesses(drawing.progress)}</JobStatus>
          <section class="card stack">
            <h2 class="title">
              {title || (rules.length > 0 ? "Its further rules" : "Classic rules")}
            </h2>
            <ul class="counts" aria-label="Rules">
              {rules.map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
            </ul>
            <p class="muted small">Play, hints and ratings are for classic 9 × 9 puzzles only.</p>
          </section>
          {refused ? (
            <Notice tone="bad" title="It may have a rule that no solver can read">
              <p>
                The rules that were read do not lead to the setter’s one solution. Not read:{" "}
                {passedOver}
              </p>
              <Button onClick={() => setIgnoreProse(true)}>
                Answer by the rules that were read
              </Button>
            </Notice>
          ) : (
            <JobStatus job={diagnosis}>Checking it{guesses(diagnosis.progress)}</JobStatus>
          )}
          {diagnosis.result && <VerdictNotice {...diagnosis.result} />}
          {diagnosis.result?.verdict === "multiple" && <Solutions puzzle={link} />}
          {ignoreProse && (
            <Notice tone="info" title="This is by the rules that were read">
              Not read: {passedOver}
            </Notice>
          )}
          {found && (
            <CopyButton icon="copy" text={found}>
              Copy the digits
            </CopyButton>
          )}
        </div>
      </div>
    </>
  );
}
