import { useLayoutEffect } from "preact/hooks";

/** Hears the keys that are pressed anywhere on the screen, but for those in a field or a dialog. */
export function useKeys(press: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      const typing = target.closest(
        'dialog, textarea, select, input:not([type="radio"], [type="checkbox"])',
      );
      const choosing = event.key.startsWith("Arrow") && target.matches('[type="radio"]');
      if (!typing && !choosing) press(event);
    };
    document.addEventListener("keydown", hear);
    return () => document.removeEventListener("keydown", hear);
  });
}
