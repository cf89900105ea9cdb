import type { ComponentProps, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language/translate";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

/** Copies a text. If the browser forbids that, it shows the text to be copied by hand. */
export function CopyButton(props: ComponentProps<typeof Button> & { text: string }): JSX.Element {
  const [state, setState] = useState<"copied" | "refused">();
  useEffect(() => {
    if (state !== "copied") return;
    const timer = setTimeout(() => setState(undefined), 2000);
    return () => clearTimeout(timer);
  }, [state]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(props.text);
      setState("copied");
    } catch {
      setState("refused");
    }
  };
  return (
    <>
      <Button {...props} icon={state === "copied" ? "check" : props.icon} onClick={copy} />
      <span class={state === "copied" ? "toast" : "unseen"} role="status">
        {state === "copied" && t("Copied")}
      </span>
      {state === "refused" && (
        <Dialog title={t("Copy this")} onClose={() => setState(undefined)}>
          <textarea aria-label={t("Text to copy")} rows={9} readOnly value={props.text} />
        </Dialog>
      )}
    </>
  );
}
