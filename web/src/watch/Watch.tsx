import "./watch.css";
import type { Method } from "nonet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Source } from "../puzzle/Source";
import { go, linkTo, replace, type ScreenProps } from "../shell/route";
import { Button } from "../ui/Button";
import { Choice, optionOf } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { withCommas } from "../ui/text";
import { METHODS, SAMPLES } from "./methods";
import { frameOf, Pane } from "./Pane";
import { Transport } from "./Transport";
import { usePlayback } from "./usePlayback";
import { useRun } from "./useRun";

const SAMPLE_NAMES = Object.fromEntries(
  Object.entries(SAMPLES).map(([name, cells]) => [cells, name]),
);

function PuzzleChooser(props: { puzzle: string; onPick(puzzle: string): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const pick = (puzzle: string): void => {
    setAsking(false);
    props.onPick(puzzle);
  };
  return (
    <div class="row chooser">
      <Choice label="Sample puzzle" options={SAMPLE_NAMES} value={props.puzzle} onChange={pick} />
      <Button icon="plus" onClick={() => setAsking(true)}>
        Your puzzle
      </Button>
      {asking && (
        <Dialog title="Watch your own puzzle" onClose={() => setAsking(false)}>
          <Source onPick={(puzzle, record) => pick(record?.classic ?? puzzle)} />
        </Dialog>
      )}
    </div>
  );
}

/** The link holds `puzzle`, and the methods `left` and `right`. With only `left`, it is alone. */
export function Watch({ params }: ScreenProps): JSX.Element {
  const { puzzle = SAMPLES.Typical } = params;
  const first = optionOf(METHODS, params.left) ?? "scan";
  const second = params.left ? optionOf(METHODS, params.right) : "fewest";
  const runs = [useRun(puzzle, first), useRun(puzzle, second)].filter((run) => !!run);
  const length = runs.some((run) => run.filming.busy)
    ? 0
    : Math.max(...runs.map((run) => run.reel?.length ?? 0));
  const playback = usePlayback(puzzle, length);
  const [heated, setHeated] = useState(true);

  const frames = runs.map((run) => frameOf(run, playback.at));
  // Both boards have one scale. Its least top keeps the first few tries pale.
  const hottest = Math.max(20, ...frames.flatMap((frame) => frame?.heat ?? []));
  const chosen = runs.map((run) => run.method);
  const choose = ([left, right]: Method[]): void => replace("watch", { ...params, left, right });
  const rival = first === "fewest" ? "scan" : "fewest";
  const error = runs[0]?.filming.error;

  return (
    <>
      <div class="row spread watch-top">
        <div class="intro">
          <h1>
            Watch it <em>backtrack</em>
          </h1>
          <p>Every digit that a solver tries, and every one that it takes back.</p>
        </div>
        <PuzzleChooser
          puzzle={puzzle}
          onPick={(next) => go("watch", { ...params, puzzle: next })}
        />
      </div>
      {error ? (
        <Notice tone="bad" title="The puzzle of this link cannot be watched">
          {error}
        </Notice>
      ) : (
        <>
          <div class="panes">
            {runs.map((run, i) => (
              <Pane
                key={i}
                label={i === 0 ? "Method" : "Second method"}
                run={run}
                frame={frames[i]}
                hottest={heated ? hottest : undefined}
                playing={playback.playing}
                onMethod={(method) => choose(chosen.with(i, method))}
              />
            ))}
          </div>
          <Transport playback={playback}>
            <Button icon="flame" pressed={heated} onClick={() => setHeated(!heated)}>
              Heat
            </Button>
            <Button
              icon="copy"
              pressed={!!second}
              onClick={() => choose(second ? [first] : [first, rival])}
            >
              Compare
            </Button>
          </Transport>
          <div class="row spread small">
            <p class="heat-key muted" hidden={!heated}>
              Tries in a cell: 0 <i /> {withCommas(hottest)}
            </p>
            <p class="keys">
              <kbd>Space</kbd> pauses · <kbd>←</kbd> <kbd>→</kbd> step
            </p>
            <a href={linkTo("puzzle", { puzzle, view: "explain" })}>
              See how a person would solve it
            </a>
          </div>
        </>
      )}
    </>
  );
}
