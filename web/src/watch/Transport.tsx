import type { ComponentChildren, JSX } from "preact";
import { t } from "../language/translate";
import { Button } from "../ui/Button";
import { useKeys } from "../ui/useKeys";
import { useSpace } from "../ui/useSpace";
import { type Playback, SPEEDS } from "./usePlayback";

interface TransportProps {
  playback: Playback;
  children: ComponentChildren;
}

export function Transport({ playback, children }: TransportProps): JSX.Element {
  const { at, length, playing, gear, setGear, toggle, seek } = playback;
  const rate = SPEEDS[gear] ?? 1;
  const speed = rate === 1 ? t("1 move a second") : t("{rate} moves a second", { rate });
  const made = at === 1 ? t("1 move") : t("{moves} moves", { moves: at });

  useKeys((event) => {
    const places: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      Home: 0,
      End: length,
    };
    const place = places[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || place === undefined) return;
    event.preventDefault();
    seek(place);
  });
  useSpace(toggle);

  return (
    <section class="card transport" aria-label={t("Playback")}>
      <div class="transport-buttons">
        <Button icon="restart" label={t("To the start")} onClick={() => seek(0)} />
        <Button icon="back" label={t("One move back")} onClick={() => seek(at - 1)} />
        <Button
          kind="primary"
          icon={playing ? "pause" : "play"}
          label={playing ? t("playback|Pause") : t("playback|Play")}
          onClick={toggle}
        />
        <Button icon="step" label={t("One move on")} onClick={() => seek(at + 1)} />
        <Button icon="end" label={t("To the end")} onClick={() => seek(length)} />
      </div>
      <label class="slider">
        <span>{length > 0 && at === length ? t("The end") : made}</span>
        <input
          type="range"
          aria-label={t("Moves made")}
          max={length}
          value={at}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </label>
      <label class="slider">
        <span>{speed}</span>
        <input
          type="range"
          aria-label={t("Speed")}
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
