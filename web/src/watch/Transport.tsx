import type { ComponentChildren, JSX } from "preact";
import { Button } from "../ui/Button";
import { counted } from "../ui/text";
import { useKeys } from "../ui/useKeys";
import { type Playback, SPEEDS } from "./usePlayback";

interface TransportProps {
  playback: Playback;
  children: ComponentChildren;
}

export function Transport({ playback, children }: TransportProps): JSX.Element {
  const { at, length, playing, gear, setGear, toggle, seek } = playback;
  const speed = `${counted(SPEEDS[gear] ?? 1, "move")} a second`;

  useKeys((event) => {
    const places: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      Home: 0,
      End: length,
    };
    const place = places[event.key];
    // On a button, the space bar is that button's.
    const space = event.key === " " && !(event.target as Element).closest("button");
    if (event.altKey || event.ctrlKey || event.metaKey || (place === undefined && !space)) return;
    event.preventDefault();
    if (place === undefined) toggle();
    else seek(place);
  });

  return (
    <section class="card transport" aria-label="Playback">
      <div class="transport-buttons">
        <Button icon="restart" label="To the start" onClick={() => seek(0)} />
        <Button icon="back" label="One move back" onClick={() => seek(at - 1)} />
        <Button
          kind="primary"
          icon={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Play"}
          onClick={toggle}
        />
        <Button icon="step" label="One move on" onClick={() => seek(at + 1)} />
        <Button icon="end" label="To the end" onClick={() => seek(length)} />
      </div>
      <label class="slider">
        <span>{length > 0 && at === length ? "The end" : counted(at, "move")}</span>
        <input
          type="range"
          aria-label="Moves made"
          max={length}
          value={at}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </label>
      <label class="slider">
        <span>{speed}</span>
        <input
          type="range"
          aria-label="Speed"
          aria-valuetext={speed}
          max={SPEEDS.length - 1}
          value={gear}
          onInput={(event) => setGear(event.currentTarget.valueAsNumber)}
        />
      </label>
      <div class="transport-buttons">{children}</div>
    </section>
  );
}
