import type { ComponentChildren, JSX } from "preact";
import { linkTo } from "../shell/route";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";

/** The buttons above any puzzle. */
export function Actions(props: { puzzle: string; children: ComponentChildren }): JSX.Element {
  const link = new URL(linkTo("puzzle", { puzzle: props.puzzle }), location.href);
  return (
    <div class="actions">
      <CopyButton icon="link" label="Copy a link to this puzzle" text={link.href} />
      {props.children}
      <Button icon="plus" href={linkTo("puzzle", { view: "new" })}>
        New
      </Button>
    </div>
  );
}
