import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/useJob";
import { linkTo, type Params, replace } from "../shell/route";
import { Button } from "../ui/Button";
import { Choice, optionOf } from "../ui/Choice";
import { CopyButton } from "../ui/CopyButton";
import { capitalised } from "../ui/text";
import { Explain, STYLES } from "./Explain";
import { Play } from "./Play";
import { PrintDialog } from "./PrintDialog";
import { figureOf } from "./RatingCard";
import { Solve, type Study } from "./Solve";
import { useGame } from "./useGame";

const VIEWS = { play: "Play", solve: "Solve", explain: "Explain" };

/** One classic puzzle, and all that can be done with it. */
export function Desk({ study, params }: { study: Study; params: Params }): JSX.Element {
  const { puzzle, givens, verdict } = study;
  const table = useGame(puzzle, givens);
  const rating = useAnswer("rate", puzzle);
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
        <div class="actions">
          <CopyButton
            icon="link"
            label="Copy a link to this puzzle"
            text={new URL(linkTo("puzzle", { puzzle }), location.href).href}
          />
          <Button
            icon="print"
            label="Print"
            disabled={puzzle !== givens}
            onClick={() => setPrinting(true)}
          />
          <Button icon="plus" href={linkTo("puzzle", { view: "new" })}>
            New
          </Button>
        </div>
      </div>
      {view === "play" && <Play table={table} />}
      {view === "solve" && <Solve study={study} rating={rating} />}
      {view === "explain" && <Explain puzzle={puzzle} style={style} />}
      {printing && <PrintDialog puzzles={[puzzle]} onClose={() => setPrinting(false)} />}
    </>
  );
}
