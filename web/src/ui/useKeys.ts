import { useLayoutEffect } from "preact/hooks";

/** Hears the keys that are pressed anywhere on the screen, but for those in a field or a dialog. */
export function useKeys(press: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const busy = 'dialog, textarea, select, input:not([type="radio"])';
      if (!(event.target as Element).closest(busy)) press(event);
    };
    document.addEventListener("keydown", hear);
    return () => document.removeEventListener("keydown", hear);
  });
}
