import type { JSX } from "preact";
import type { ScreenProps } from "../shell/route";

export function Puzzle(_: ScreenProps): JSX.Element {
  return (
    <div class="intro">
      <h1>Puzzle</h1>
    </div>
  );
}
