import type { JSX } from "preact";
import type { ScreenProps } from "../shell/route";

export function Judge(_: ScreenProps): JSX.Element {
  return (
    <div class="intro">
      <h1>Judge</h1>
    </div>
  );
}
