import type { ComponentChildren, JSX } from "preact";
import type { Job } from "../engine/useJob";
import { t } from "../language/translate";
import { Button } from "./Button";
import { Notice } from "./Notice";

interface WorkingProps {
  children: ComponentChildren;
  /** From 0 to 1, if it is known. */
  fraction?: number;
  onCancel(): void;
}

/** Says what long work is going on, and offers to stop it. */
export function Working({ children, fraction, onCancel }: WorkingProps): JSX.Element {
  return (
    <div class="working">
      <span class="spinner" aria-hidden="true">
        {[0, 1, 2, 3, 4, 5, 6, 7, 8].map((i) => (
          <i key={i} style={{ "--i": i }} />
        ))}
      </span>
      <p>
        {children}
        {fraction !== undefined && <progress aria-label={t("Progress")} value={fraction} />}
      </p>
      <Button onClick={onCancel}>{t("Cancel")}</Button>
    </div>
  );
}

interface JobStatusProps extends Omit<WorkingProps, "onCancel"> {
  job: Job<never, unknown>;
}

/** All that there is to say of a job that has no result: it is running, failed or was cancelled. */
export function JobStatus({ job, ...working }: JobStatusProps): JSX.Element | null {
  if (job.busy) return <Working {...working} onCancel={job.cancel} />;
  if (job.error) return <Notice tone="bad">{job.error}</Notice>;
  if (!job.cancelled) return null;
  return (
    <div class="row spread">
      <p class="muted" role="status">
        {t("Cancelled.")}
      </p>
      <Button icon="restart" onClick={job.retry}>
        {t("Try again")}
      </Button>
    </div>
  );
}
