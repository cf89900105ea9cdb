import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language/translate";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { type Desk, type Draft, LANGUAGES, PROBLEMS, withDraft } from "./draft";

/** The learner's earlier code, newest first, to bring back or to delete. */
export function MyCode(props: { desk: Desk; onChange(desk: Desk): void }): JSX.Element | null {
  const { desk, onChange } = props;
  const [open, setOpen] = useState(false);
  if (desk.shelf.length === 0 && !open) return null;
  const take = (draft: Draft): void => {
    setOpen(false);
    onChange(withDraft(desk, draft));
  };
  const discard = (draft: Draft): void => {
    if (!confirm(t("Delete this code for good?"))) return;
    onChange({ ...desk, shelf: desk.shelf.filter((other) => other !== draft) });
  };
  return (
    <>
      <Button kind="quiet" icon="undo" onClick={() => setOpen(true)}>
        {t("My code")}
      </Button>
      {open && (
        <Dialog title={t("My code")} onClose={() => setOpen(false)}>
          {desk.shelf.map((draft) => (
            <div key={draft.code} class="stack">
              <textarea aria-label={t("Earlier code")} rows={5} readOnly value={draft.code} />
              <div class="row spread">
                <p class="muted small">
                  {LANGUAGES[draft.language]} · {t(PROBLEMS[draft.problem])}
                </p>
                <div class="row">
                  <Button onClick={() => discard(draft)}>{t("Delete")}</Button>
                  <Button onClick={() => take(draft)}>{t("Bring it back")}</Button>
                </div>
              </div>
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
