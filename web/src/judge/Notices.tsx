// What is worth saying of the code before it is judged.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language/translate";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { type Desk, LANGUAGES } from "./draft";
import type { Runtime } from "./run/runtimes";
import { bytesOf, isKept } from "./run/tools";
import { otherLanguage, withPlainSpaces } from "./slips";

export const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

/** Offers to mend a slip in pasting. */
export function Slip(props: { desk: Desk; onMend(desk: Desk): void }): JSX.Element | null {
  const { desk, onMend } = props;
  const language = otherLanguage(desk.code, desk.language);
  if (language) {
    const name = LANGUAGES[language];
    return (
      <Notice tone="warn">
        {t("This looks like {name}, but {chosen} is chosen.", {
          name,
          chosen: LANGUAGES[desk.language],
        })}
        <Button onClick={() => onMend({ ...desk, language })}>
          {t("Switch to {name}", { name })}
        </Button>
      </Notice>
    );
  }
  const code = withPlainSpaces(desk.code);
  if (code === desk.code) return null;
  return (
    <Notice tone="warn">
      {t(
        "This code has special spaces, as code copied from a blog often does. A compiler may refuse them.",
      )}
      <Button onClick={() => onMend({ ...desk, code })}>{t("Make them plain spaces")}</Button>
    </Notice>
  );
}

/** Says what pressing the button will fetch. It looks again whenever `stage` changes. */
export function Cost(props: { runtime: Runtime; stage?: string }): JSX.Element | null {
  const { tool, sandbox } = props.runtime;
  const [missing, setMissing] = useState<typeof tool>();
  useEffect(() => {
    if (tool) isKept(tool).then((kept) => setMissing(kept ? undefined : tool));
  }, [tool, props.stage]);
  if (!tool || missing !== tool || sandbox.files) return null;
  return (
    <p class="muted small">
      {t("The first time, this fetches {size} MB.", { size: megabytes(bytesOf(tool)) })}
    </p>
  );
}
