import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { run } from "./client";
import type { ArgumentsOf, JobName, Progress, ResultOf } from "./jobs";

interface State<Result> {
  busy?: boolean;
  progress?: Progress;
  result?: Result;
  error?: string;
  cancelled?: boolean;
}

export interface Job<Args extends unknown[], Result> extends State<Result> {
  /** Takes the place of a run that is going on. */
  start(...args: Args): void;
  /** Starts again with the same arguments. */
  retry(): void;
  cancel(): void;
  /** Cancels, and forgets all about it. */
  clear(): void;
}

type NamedJob<Name extends JobName> = Job<ArgumentsOf<Name>, ResultOf<Name>>;

/** A job of the engine as the state of a component. It is cancelled when the component goes. */
export function useJob<Name extends JobName>(
  name: Name,
  onResult?: (result: ResultOf<Name>) => void,
): NamedJob<Name> {
  const [state, setState] = useState<State<ResultOf<Name>>>({});
  const last = useRef<{ args: ArgumentsOf<Name>; control: AbortController } | null>(null);
  useLayoutEffect(() => () => last.current?.control.abort(), []);

  const stop = (next: typeof state): void => {
    last.current?.control.abort();
    setState(next);
  };
  const start = (...args: ArgumentsOf<Name>): void => {
    stop({ busy: true });
    last.current = { args, control: new AbortController() };
    const { signal } = last.current.control;
    const onProgress = (progress: Progress): void => setState({ busy: true, progress });
    run(name, args, { signal, onProgress }).then(
      (result) => {
        setState({ result });
        onResult?.(result);
      },
      (error: Error) => signal.aborted || setState({ error: error.message }),
    );
  };
  return {
    ...state,
    start,
    retry: () => last.current && start(...last.current.args),
    cancel: () => stop({ cancelled: true }),
    clear: () => stop({}),
  };
}

/** A job that starts by itself, and again whenever its arguments change. */
export function useAnswer<Name extends JobName>(
  name: Name,
  ...args: ArgumentsOf<Name>
): NamedJob<Name> {
  const job = useJob(name);
  const question = JSON.stringify(args);
  const asked = useRef("");
  useLayoutEffect(() => {
    asked.current = question;
    job.start(...args);
  }, [question]);
  // The answer to the question before must not be seen beside this one.
  return asked.current === question ? job : { ...job, result: undefined, busy: true };
}
