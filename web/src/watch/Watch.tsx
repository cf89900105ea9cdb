import type { JSX } from "preact";
import type { ScreenProps } from "../shell/route";

export function Watch(_: ScreenProps): JSX.Element {
  return (
    <div class="intro">
      <h1>Watch</h1>
    </div>
  );
}
