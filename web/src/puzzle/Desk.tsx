import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/useJob";
import { type Params, replace } from "../shell/route";
import { Button } from "../ui/Button";
import { Choice, optionOf } from "../ui/Choice";
import { Notice } from "../ui/Notice";
import { capitalised } from "../ui/text";
import { Actions } from "./Actions";
import { Explain, STYLES } from "./Explain";
import type { Study } from "./jobs";
import { Play } from "./Play";
import { PrintDialog } from "./PrintDialog";
import { figureOf } from "./RatingCard";
import { Solve } from "./Solve";
import { useGame } from "./useGame";

const VIEWS = { play: "Play", solve: "Solve", explain: "Explain" };

/** One classic puzzle, and all that can be done with it. */
export function Desk({ study, params }: { study: Study; params: Params }): JSX.Element {
  const { puzzle, givens, verdict } = study;
  const table = useGame(puzzle, givens);
  const [nested, setNested] = useState(false);
  const rating = useAnswer("rate", puzzle, nested);
  const [printing, setPrinting] = useState(false);

  // Of a puzzle that is at fault, the reason is the first thing to see, and it has no steps.
  const asked = optionOf(VIEWS, params.view);
  const view = verdict === "unique" ? (asked ?? "play") : asked === "play" ? asked : "solve";
  const style = optionOf(STYLES, params.style) ?? "players";
  const show = (change: Params): void => replace("puzzle", { ...params, puzzle, ...change });
  const { explain: _, ...withoutSteps } = VIEWS;
  const rated = rating.result?.rating ? rating.result : undefined;
  return (
    <>
      <div class="desk-top">
        <h1>{rated ? capitalised(rated.band ?? "") : "Puzzle"}</h1>
        {rated && (
          <span class="tag info" title="Its rating">
            {figureOf(rated)}
          </span>
        )}
        <div class="views">
          <Choice<string>
            label="View"
            options={verdict === "unique" ? VIEWS : withoutSteps}
            value={view}
            onChange={(next) => show({ view: next })}
          />
          {view === "explain" && (
            <Choice
              label="Style"
              options={STYLES}
              value={style}
              onChange={(next) => show({ style: next })}
            />
          )}
        </div>
        <Actions puzzle={puzzle}>
          <Button
            icon="print"
            label="Print"
            disabled={puzzle !== givens}
            onClick={() => setPrinting(true)}
          />
        </Actions>
      </div>
      {view !== "play" && rated?.at_least && !nested && (
        <Notice tone="info">
          <div class="row spread">
            This puzzle needs nested chains, which can take minutes to find.
            <Button onClick={() => setNested(true)}>Find them</Button>
          </div>
        </Notice>
      )}
      {view === "play" && <Play table={table} />}
      {view === "solve" && <Solve study={study} rating={rating} />}
      {view === "explain" && <Explain puzzle={puzzle} style={style} nested={nested} />}
      {printing && <PrintDialog puzzles={[puzzle]} onClose={() => setPrinting(false)} />}
    </>
  );
}
